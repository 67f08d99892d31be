"""The files that Exercism keeps beside its canonical data."""

import os
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from polykata.files import read_text, shown
from polykata.model.errors import BadInput
from polykata.spec import MAX_FILE_BYTES

CREDIT = (
    "Imported from Exercism's"
    " [problem-specifications](https://github.com/exercism/problem-specifications),"
    " which is under the MIT licence."
)
_TITLE = re.compile(r"\A\s*(?:# [^\n]*|[^\n]+\n=+[ \t]*)(?:\n|\Z)")


@dataclass(frozen=True)
class Prose:
    title: str
    blurb: str
    introduction: str
    source: str


def read_tests_toml(data: Path) -> tuple[set[str], dict[str, str]]:
    """The uuids that it leaves out, and the one that each of its cases reimplements."""
    path = _beside(data, "tests.toml", ".meta")
    tables = _toml(path)
    # Its first layout was one table of `uuid = true`.
    flags = tables.get("canonical-tests")
    excluded = {x for x, flag in flags.items() if flag is False} if type(flags) is dict else set()
    replaced = {}
    for uuid, table in tables.items():
        if not isinstance(table, dict):
            continue
        if not isinstance(include := table.get("include", True), bool):
            raise BadInput(
                f"{shown(path or data)}: `include` of {uuid} is not a boolean; write true or false"
            )
        if not include:
            excluded.add(uuid)
        if isinstance(older := table.get("reimplements"), str):
            replaced[uuid] = older
    return excluded, replaced


def read_prose(data: Path, slug: str) -> Prose:
    given = _toml(_beside(data, "metadata.toml")).items()
    metadata = {key: " ".join(text.split()) for key, text in given if isinstance(text, str)}
    story = _beside(data, "introduction.md", ".docs")
    task = _beside(data, "instructions.md", ".docs") or _beside(data, "description.md")
    texts = (_TITLE.sub("", read_text(x, MAX_FILE_BYTES)) for x in (story, task) if x)
    introduction = "\n\n".join(x.strip("\n").rstrip() for x in texts if x.strip())
    origin = " ".join(filter(None, (metadata.get("source"), metadata.get("source_url"))))
    return Prose(
        metadata.get("title") or slug.replace("-", " ").title(),
        metadata.get("blurb", ""),
        introduction and f"{introduction}\n",
        f"{CREDIT} Its own source: {origin}" if origin else CREDIT,
    )


def _beside(data: Path, name: str, *folders: str) -> Path | None:
    for folder in (data.parent, *(data.parent / x for x in folders)):
        if (folder / name).is_file():
            return folder / name
        for entry in sorted(os.listdir(folder)) if folder.is_dir() else ():
            if entry.lower() == name:
                return folder / entry
    return None


def _toml(path: Path | None) -> dict[str, Any]:
    if path is None:
        return {}
    try:
        return tomllib.loads(read_text(path, MAX_FILE_BYTES))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{shown(path)}: this is not valid TOML ({error}); mend it there") from None
