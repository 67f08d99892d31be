"""Tells a helper from a rival solution, by whether another source imports it."""

import re
from collections.abc import Iterable
from contextlib import suppress

from polykata.batch.intake.tree import File, Refusal
from polykata.checking.solutions import MAX_SOURCE_BYTES, bare_name
from polykata.files import decode_text
from polykata.model.errors import BadInput

_IMPORT = re.compile(r"^[ \t]*+(?:import|from|open|alias|require|use)[ \t]([^#\n]*)", re.M)


def imported_by(files: Iterable[File]) -> set[str]:
    """Bare names. A file that names itself does not count."""
    names: set[str] = set()
    for file in files:
        with suppress(Refusal, BadInput):
            lines = _IMPORT.findall(decode_text(file.head(MAX_SOURCE_BYTES), ""))
            words = re.findall(r"\w+", " ".join(lines))
            names |= set(map(bare_name, words)) - {bare_name(file.name)}
    return names
