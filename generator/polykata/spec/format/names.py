"""Names of the data format: their styles, and how to make one from any text."""

import re
import unicodedata
from collections.abc import Iterable

SNAKE_CASE = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
KEBAB_CASE = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
CAMEL_CASE = re.compile(r"[A-Z][A-Za-z0-9]*")


def words(text: str) -> list[str]:
    """Its ASCII words in lower case, however they were joined."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return [x.lower() for x in re.findall(r"[A-Z]+(?![a-z])[0-9]*|[A-Z]?[a-z0-9]+", letters)]


def snake_names(texts: Iterable[str], noun: str, taken: Iterable[str] = ()) -> dict[str, str]:
    """A snake_case name for each text. No two are alike, even with their underscores left out.

    `noun` begins a name that has no letter to begin with.
    """
    stems = {}
    for text in texts:
        parts = words(text)
        stems[text] = "_".join(parts if parts and parts[0][0].isalpha() else [noun, *parts])
    used = {name.replace("_", "") for name in taken}
    names, counts = {}, dict.fromkeys(stems.values(), 1)
    # A text that is a name already has the first claim to it.
    for text, stem in sorted(stems.items(), key=lambda pair: pair[0] != pair[1]):
        name = stem
        while name.replace("_", "") in used:
            counts[stem] += 1
            name = f"{stem}_{counts[stem]}"
        used.add(name.replace("_", ""))
        names[text] = name
    return {text: names[text] for text in stems}
