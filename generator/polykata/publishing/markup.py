"""Markdown to HTML that the page can insert as it is, and that asks nothing of another host."""

from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Any

import pygments
from markdown_it import MarkdownIt
from markdown_it.token import Token
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

_ELSEWHERE = ("http://", "https://", "mailto:")


def html_of(markdown: str, top_heading: int = 2) -> str:
    """No heading ranks above `top_heading`, since the page has headings of its own."""
    parser, env = _parser(), dict[str, Any]()
    tokens = parser.parse(markdown, env)
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = f"h{max(int(token.tag[1]), top_heading)}"
        if token.children:
            token.children = _without_requests(token.children)
    return str(parser.renderer.render(tokens, parser.options, env))


def _without_requests(tokens: Sequence[Token]) -> list[Token]:
    """An image becomes a link. A link to a file becomes its text, since a site holds none."""
    kept: list[Token] = []
    links: list[str] = []
    for token in tokens:
        address = str(token.attrs.get("href") or token.attrs.get("src") or "")
        is_link = address.lower().startswith(_ELSEWHERE)
        if token.type == "link_open":
            links.append("</a>" * is_link)
            kept.append(_html(_opening(address) * is_link))
        elif token.type == "link_close":
            kept.append(_html(links.pop()))
        elif token.type == "image":
            words = "".join(x.content for x in token.children or ())
            if is_link and not any(links):
                kept.append(_html(f"{_opening(address)}{escape(words or address)}</a>"))
            else:
                kept.append(_html(escape(words or "(a picture)")))
        else:
            kept.append(token)
    return kept


def _opening(address: str) -> str:
    return f'<a href="{escape(address)}" target="_blank" rel="noopener">'


def _html(content: str) -> Token:
    return Token("html_inline", "", 0, content=content)


@cache
def _parser() -> MarkdownIt:
    options = {"html": False, "highlight": _highlighted}
    return MarkdownIt("commonmark", options).enable(["table", "strikethrough"])


def _highlighted(code: str, language: str, attributes: str) -> str:
    """If it is empty, the parser shows the code plainly."""
    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return ""
    return str(pygments.highlight(code, lexer, HtmlFormatter(nowrap=True)))
