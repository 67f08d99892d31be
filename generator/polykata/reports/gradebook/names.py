"""Students choose their names, so none is shown or made a file's name as it stands."""

import re
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from unicodedata import category, normalize

from polykata.model.file_names import windows_refuses

_STEM_BYTES = 100
# Joiners and wide spaces stay, unlike in `printable`: names in some scripts need them.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_UNUSUAL = re.compile(r"[^\w .(),'@+-]")


def spelt_out(text: str) -> str:
    """Spells out what could end a line, reorder it or fail to encode."""
    return _UNSHOWABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def file_names(names: Iterable[str]) -> dict[str, str]:
    """A name that had to change, or that a file system would take for another, gets a digest."""
    stems = {name: _stem(name) for name in names}
    uses = Counter(map(_folded, stems.values()))
    for name, stem in stems.items():
        if stem != normalize("NFC", name) or uses[_folded(stem)] > 1:
            stems[name] += "~" + sha256(name.encode(errors="surrogatepass")).hexdigest()[:12]
    return stems


def feedback_paths(students: Iterable[str]) -> dict[str, str]:
    return {student: f"feedback/{stem}.txt" for student, stem in file_names(students).items()}


def _stem(student: str) -> str:
    kept = _UNUSUAL.sub(
        lambda match: match[0] if category(match[0])[0] == "M" else "_", normalize("NFC", student)
    )
    stem = kept.encode()[:_STEM_BYTES].decode(errors="ignore").lstrip(" .-").rstrip(" ")
    return f"_{stem}" if not stem or windows_refuses(stem) else stem


def _folded(stem: str) -> str:
    # Windows compares in upper case, and macOS folded and decomposed.
    return normalize("NFKD", normalize("NFKD", stem).upper().casefold())
