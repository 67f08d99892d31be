"""Each bundled example has a note, which speaks of that very code and links to the manual."""

import re

import pytest

from courses import ROOT
from polykata.languages import language_named

MANUALS = {
    "python": ("https://docs.python.org/3/",),
    "gleam": ("https://tour.gleam.run/", "https://hexdocs.pm/gleam_stdlib/"),
    "elixir": ("https://hexdocs.pm/elixir/",),
    "fsharp": (
        "https://learn.microsoft.com/dotnet/fsharp/",
        "https://fsharp.github.io/fsharp-core-docs/",
    ),
}


@pytest.mark.parametrize("language", sorted(x.name for x in (ROOT / "exercises").iterdir()))
def test_each_note_quotes_its_example_and_links_to_the_manual(language):
    for folder in (ROOT / "exercises" / language).glob("*/.meta"):
        note = (folder / "example.md").read_text("utf-8")
        example = (folder / f"example{language_named(language).suffix}").read_text("utf-8")
        assert re.fullmatch(r"(- .+\n){2,4}", note), folder
        links = re.findall(r"\]\((.*?)\)", note)
        assert links and all(x.startswith(MANUALS[language]) for x in links), folder
        # A single plain word may be one that the example does without, such as `else`.
        quoted = [x for x in re.findall(r"`(.+?)`", note) if re.search(r"\w[_.(]|[a-z][A-Z]", x)]
        assert [x for x in quoted if x not in example] == [], folder
