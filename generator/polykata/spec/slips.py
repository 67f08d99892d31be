"""The slips that one line may hold, each with the line as it was perhaps meant."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from polykata.model.wording import counted
from polykata.spec.keys import EXERCISE, OBJECT_TASK, TASK
from polykata.spec.nodes import Node, excerpt

_ODD_SPACE = re.compile(r"[^\S \t]|\u200b")
_HEAD = re.compile(r"[\s\u200b-]*(?:\w+:[\s\u200b]*(?:[\[{].*)?)?")
_MARGIN = re.compile(r" *(?:- +)*")
_KEY = re.compile(r"(?:\w+|<<):(?: |$)")
_BLOCK_JOINT = re.compile(r" *(?:- +)*(\w+)( *= *|:(?=\S)|;? +(?![ :])|;?$)")
_FLOW_JOINT = re.compile(r"([{,] *)(\w+)( *= *|:(?=[^\s,}])| +(?=[^\s:,}]))")
_OPEN_QUOTE = re.compile(r"""[:-] +(?:(")[^"]*|(')[^']*)$""")
_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")
_COMMENT = re.compile(r"(?:^| )#.*")
_OPENS_BLOCK = re.compile(r"(?::|[|>][-+]?)(?: +#.*| *)$")
_OPENS_TEXT = re.compile(r": +[|>][-+]? *(?:#.*)?$")
_FORMAT_KEYS = {x for own in (EXERCISE, TASK, OBJECT_TASK) for x in (*own.required, *own.optional)}
_FARTHEST = 200
NO_DASH = ("a new item of the list begins here, but has no dash", "begin it with `- `")


class Slip(NamedTuple):
    row: int
    column: int
    """Both are counted from 0."""
    meant: str
    problem: str
    remedy: str


def odd_spaces(row: int, line: str) -> Iterator[Slip]:
    head = _HEAD.match(line)
    if head and (odd := _ODD_SPACE.search(head[0])):
        plain = _ODD_SPACE.sub(" ", head[0].replace("\u200b", ""))
        problem = f"U+{ord(odd[0]):04X} only looks like a space"
        remedy = "type a plain one"
        if odd[0] == "\u200b":
            problem, remedy = "there is an invisible character here, U+200B", "delete it"
        yield Slip(row, odd.start(), plain + line[head.end() :], problem, remedy)


def in_braces(row: int, line: str) -> Iterator[Slip]:
    if "{" in line and (found := _FLOW_JOINT.search(line, line.index("{"))):
        meant = line[: found.start()] + _FLOW_JOINT.sub(r"\1\2: ", line[found.start() :])
        yield Slip(row, found.start(2), meant, *_joint(found[2], found[3]))


def punctuation(row: int, line: str) -> Iterator[Slip]:
    if found := _BLOCK_JOINT.match(line):
        meant = f"{line[: found.end(1)]}: {line[found.end() :]}"
        yield Slip(row, found.end(1), meant, *_joint(found[1], found[2]))
    at = _indent(line)
    if re.match(r"-[^\s-]", line[at:]):
        meant = f"{line[:at]}- {line[at + 1 :]}"
        yield Slip(row, at, meant, "this dash touches what follows it", "put a space after it")


def unclosed(row: int, line: str) -> Iterator[Slip]:
    if found := _OPEN_QUOTE.search(line):
        group = 1 if found[1] else 2
        meant = line[: found.start(group)] + line[found.end(group) :]
        remedy = "close the quote that opens here"
        yield Slip(row, found.start(group), meant, "this quote runs on into later lines", remedy)
    code = _COMMENT.sub("", _QUOTED.sub(lambda text: "x" * len(text[0]), line))
    opened: list[int] = []
    for bracket in re.finditer(r"[][{}]", code):
        opened[-1:] = [*opened[-1:], bracket.start()] if bracket[0] in "[{" else []
    if opened:
        ends = "".join("]" if code[at] == "[" else "}" for at in reversed(opened))
        meant = line[: len(code)] + ends
        yield Slip(row, opened[0], meant, "this bracket is never closed", f"add `{excerpt(ends)}`")


def layout(row: int, lines: Sequence[str]) -> Iterator[Slip]:
    """Its indentation or its dash, if it were to line up with a line around it."""
    above = outline(row, lines)
    below = next((x for x in lines[row + 1 :] if _has_content(x)), "")
    near = [*(lines[x] for x in above), below]
    columns = [x for line in near for x in (_margin(line), _indent(line))]
    if above and _OPENS_BLOCK.search(near[0]):
        columns.insert(0, _margin(near[0]) + 2)
    elif above and not _KEY.match(near[0], _margin(near[0])):
        # Below a text, a line that looks like a key is more likely one than more of the text.
        columns = [*columns[2:], *columns[:2]]
    at, words = _indent(lines[row]), lines[row].lstrip(" ")
    if words.startswith("- "):
        columns.insert(0, _margin(below) - 2)
    if _KEY.match(words) and words.partition(":")[0] in _FORMAT_KEYS:
        # Any error would go away if all that follows a text became part of it.
        for text in (lines[x] for x in above if _OPENS_TEXT.search(lines[x])):
            columns = [x for x in columns if x <= _margin(text)]
    for column in dict.fromkeys(x for x in columns if x >= 0 and x != at):
        yield _moved(row, lines[row], column)
    if not words.startswith("-"):
        for column in dict.fromkeys(x for x in (at - 2, at) if x >= 0):
            yield Slip(row, at, f"{' ' * column}- {words}", *NO_DASH)


def misplaced(mapping: Node, keys: Collection[str], lines: Sequence[str]) -> Iterator[Slip]:
    """The next line with a key that the mapping lacks, if that stands at another depth."""
    for row in range(mapping.line, min(mapping.line + _FARTHEST, len(lines))):
        key, colon, _ = lines[row].lstrip(" ").partition(":")
        if colon and key in keys:
            if _indent(lines[row]) != mapping.column - 1:
                yield _moved(row, lines[row], mapping.column - 1)
            return


def is_unusual(slip: Slip, lines: Sequence[str]) -> bool:
    """Whether the line would be indented by other than the usual two spaces from its parent."""
    column = _indent(slip.meant)
    parents = (lines[x] for x in outline(slip.row, lines) if _depth(lines[x]) < _depth(slip.meant))
    return column > 0 and column != _indent(next(parents, "")) + 2


def is_prose(line: str) -> bool:
    return not re.match(r" *(?:- |\w+(?:[:=]| [\[{]))", line)


def outline(row: int, lines: Sequence[str]) -> list[int]:
    """The row above, and those that it is nested in, nearest first."""
    rows: list[int] = []
    for above in reversed(range(row)):
        line = lines[above]
        if _has_content(line) and (not rows or _depth(line) < _depth(lines[rows[-1]])):
            rows.append(above)
    return rows


def following(row: int, lines: Sequence[str]) -> int:
    return next((x for x in range(row + 1, len(lines)) if _has_content(lines[x])), row)


def _moved(row: int, line: str, column: int) -> Slip:
    problem = "this line's indentation does not fit the lines around it"
    remedy = "remove its indentation"
    if column:
        remedy = f"indent it by {counted(column, 'space')}, not {_indent(line)}"
    return Slip(row, _indent(line), " " * column + line.lstrip(" "), problem, remedy)


def _joint(key: str, joint: str) -> tuple[str, str]:
    if joint == ":":
        return f"the colon after `{excerpt(key)}` touches its value", "put a space after the colon"
    instead = f" in place of `{joint.strip()}`" if joint.strip() else " after it"
    return f"`{excerpt(key)}` has no colon", f"write a colon and a space{instead}"


def _has_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _margin(line: str) -> int:
    """Where its words begin, past any dashes."""
    return len(line) - len(_MARGIN.sub("", line, count=1))


def _depth(line: str) -> tuple[int, int]:
    return _indent(line), _margin(line)
