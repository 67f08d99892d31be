import pytest

from polykata.publishing.markup import html_of

LINK = '<a href="https://example.org/a" target="_blank" rel="noopener">'


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("<script>go()</script>", "&lt;script&gt;go()&lt;/script&gt;"),
        ("a <img src=x> b", "a &lt;img src=x&gt; b"),
        ("[a *b*](https://example.org/a)", f"{LINK}a <em>b</em></a>"),
        ("![a <b>](https://example.org/a)", f"{LINK}a &lt;b&gt;</a>"),
        ("![](https://example.org/a)", f"{LINK}https://example.org/a</a>"),
        ("[![a](https://example.org/b)](https://example.org/a)", f"{LINK}a</a>"),
        ("![a map](map.png) ![](//example.org/a)", "a map (a picture)"),
        ("[the notes](notes.md)", "the notes"),
        ("[a](javascript:go())", "[a](javascript:go())"),
    ],
)
def test_text_stays_text_and_nothing_is_loaded(markdown, html):
    assert html_of(markdown) == f"<p>{html}</p>\n"


def test_no_heading_ranks_with_the_pages_own():
    assert html_of("# a\n### b") == "<h2>a</h2>\n<h3>b</h3>\n"
    assert html_of("## a", top_heading=4) == "<h4>a</h4>\n"


def test_code_is_coloured_if_its_language_is_known():
    assert '<span class="k">if</span>' in html_of("```python\nif a < b: pass\n```")
    assert ">&lt;b&gt;\n</code>" in html_of("```no-such\n<b>\n```")


def test_a_table_is_drawn():
    assert "<td>1</td>" in html_of("| a |\n| --- |\n| 1 |")
