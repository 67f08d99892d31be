"""Tells F# code from its comments and strings."""

import re

IN_STRING = "\0"
"""Begins each masked line that begins within a string."""

_MARKS = (
    r'(?s)""".*?"""|@\$?"(?:""|[^"])*+"|"(?:\\.|[^"\\])*+"'
    r"|'(?:\\.|[^\\'])'|\(\*\)|\(\*|\*\)"
)
# A block comment may hold strings and other block comments, but `//` means nothing there.
_IN_COMMENT = re.compile(_MARKS)
_IN_CODE = re.compile(rf"{_MARKS}|//[^\n]*|(?m:^[ \t]*#[^\n]*)")


def masked(source: str) -> str:
    """Line for line, with spaces for comments and directives, and quotes for a string's text."""
    kept, depth, start = [], 0, 0
    while mark := (_IN_COMMENT if depth else _IN_CODE).search(source, start):
        between, token = source[start : mark.start()], mark[0]
        kept.append(_blank(between) if depth else between)
        was_inside, start = depth > 0, mark.end()
        depth = max(0, depth + {"(*": 1, "*)": -1}.get(token, 0))
        if was_inside or depth or token.lstrip().startswith(("//", "#")):
            kept.append(_blank(token))
        elif token[0] in "\"'@":
            kept.append(re.sub(r"[^\n]", '"', token).replace("\n", f"\n{IN_STRING}"))
        else:
            kept.append(token)
    return "".join([*kept, source[start:]])


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)
