"""A workspace's own files. docs/students.md describes them."""

import binascii
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from polykata.checking.kinds import suite_from_text
from polykata.checking.offered import AnySuite
from polykata.checking.solutions import SolutionFiles
from polykata.course.config import is_inside
from polykata.course.paths import MAX_FILE_BYTES, slug_among
from polykata.files import read_text, shown
from polykata.languages import language_named
from polykata.languages.contract.language import Language
from polykata.model.errors import BadInput, Fault
from polykata.model.solution import Solution

FORMAT = 2
OWN = ".polykata"
INDEX = f"{OWN}/workspace.json"


class Damaged(Fault):
    pass


class Entry(NamedTuple):
    slug: str
    title: str
    concepts: list[str]
    points: float
    tasks: int
    order: float | None
    solution_files: SolutionFiles

    def to_json(self) -> dict[str, Any]:
        return {
            "slug": self.slug,
            "title": self.title,
            "concepts": self.concepts,
            "points": self.points,
            "tasks": self.tasks,
            "order": self.order,
            "solution_files": self.solution_files.declared,
            "given_files": self.solution_files.given,
            "modules": dict(self.solution_files.modules),
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Entry":
        """Format 1 names no files."""
        slug, declared = data["slug"], tuple(data.get("solution_files", ()))
        modules = dict(data.get("modules", {}))
        files = SolutionFiles(slug, declared, tuple(data.get("given_files", ())), modules)
        _require_inside(slug, *declared, *filter(None, modules.values()))
        about = data["title"], data["concepts"], data["points"], data["tasks"], data["order"]
        return Entry(slug, *about, files)


class Example(NamedTuple):
    """What a student may see after passing."""

    main: str
    files: dict[str, str]
    """By the solution file that each stands for."""
    note: str

    def to_text(self) -> str:
        """In Base64, so that an editor's search does not give it away. That keeps no secret."""
        data = json.dumps({"files": self.files, "note": self.note}).encode()
        return binascii.b2a_base64(data, newline=False).decode()

    @staticmethod
    def from_text(text: str, main: str) -> "Example":
        data = json.loads(binascii.a2b_base64(text, strict_mode=True))
        if not all(isinstance(x, str) for x in (data["note"], *data["files"].values())):
            raise ValueError
        return Example(main, data["files"], data["note"])


class Guide(NamedTuple):
    """What the loop tells a student about an exercise."""

    stubs: dict[str, str]
    """By path, the main file first."""
    instructions: dict[int, str]
    """For each task, its part of the README."""
    hints: dict[int, list[str]]
    advice: dict[str, str]
    partial: bool
    """Whether the grader has cases or probes that the workspace lacks."""
    example: Example | None = None
    """Only if the course shows its examples."""

    def is_stub(self, solution: Solution) -> bool:
        (_, main), *others = self.stubs.items()
        same = (solution.neighbours.get(name) == stub.encode() for name, stub in others)
        return solution.source == main and all(same)

    def to_json(self) -> dict[str, Any]:
        return {
            "stubs": self.stubs,
            "tasks": list(self.hints),
            "instructions": [self.instructions[number] for number in self.hints],
            "hints": list(self.hints.values()),
            "advice": self.advice,
            "partial": self.partial,
            **({"example": self.example.to_text()} if self.example else {}),
        }

    @staticmethod
    def from_json(data: dict[str, Any], main: str) -> "Guide":
        """Format 1 has one stub, and its tasks count from 1."""
        stubs = {main: data["stub"]} if data["format"] == 1 else data["stubs"]
        numbers = range(1, len(data["hints"]) + 1) if data["format"] == 1 else data["tasks"]
        _require_inside(*stubs)
        return Guide(
            {main: stubs[main], **stubs},
            dict(zip(numbers, data["instructions"], strict=True)),
            dict(zip(numbers, data["hints"], strict=True)),
            data["advice"],
            data["partial"],
            Example.from_text(data["example"], main) if "example" in data else None,
        )


def _require_inside(*names: str) -> None:
    """These come from somebody's repository, and `reset` writes to them. None may be in .git/."""
    if not all(is_inside(name) and not re.search(r"(^|[/\\])\.", name) for name in names):
        raise ValueError


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root = root

    def must_exist(self) -> None:
        if not os.path.isdir(self.root / OWN):
            raise BadInput(
                f"{self.root}: this workspace was moved or deleted;"
                " run polykata again where it is now, or make another with `polykata init`"
            )

    def read_again(self) -> "Workspace":
        """Raises now if the index cannot be used, so that the caller can keep this one."""
        again = Workspace(self.root)
        _ = again.entries, again.language
        return again

    @cached_property
    def _index(self) -> dict[str, Any]:
        return self._json(self.root / INDEX)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """In the course's order."""
        with self._reading(self.root / INDEX):
            if not (entries := list(map(Entry.from_json, self._index["exercises"]))):
                raise ValueError
        return {entry.slug: entry for entry in entries}

    @property
    def language(self) -> Language:
        return language_named(str(self._index.get("language")))

    @property
    def written(self) -> dict[str, str]:
        """The digest of each file as `init` wrote it."""
        return dict(self._index.get("written", {}))

    @property
    def sources(self) -> dict[str, str]:
        """For each exercise, the digest of the course's files that `init` made it from."""
        return dict(self._index.get("sources", {}))

    @property
    def slugs(self) -> list[str]:
        return list(self.entries)

    def slug(self, name: str) -> str:
        return slug_among(self.entries, name, self.root)

    def slug_around(self, path: Path) -> str | None:
        """The exercise in whose folder the path lies."""
        path, root = path.resolve(), self.root.resolve()
        inside = path.relative_to(root).parts if path.is_relative_to(root) else ()
        return inside[0] if inside and inside[0] in self.entries else None

    def folder(self, slug: str) -> Path:
        return self.root / slug

    def solution_path(self, slug: str) -> Path:
        return self.folder(slug) / self._main(slug)

    def notebooks(self, slug: str) -> list[Path]:
        language = self.language
        return [path for path in self.folder(slug).glob("*") if language.is_notebook(path.name)]

    def guide(self, slug: str) -> Guide:
        with self._reading(path := self.root / guide_name(slug)):
            return Guide.from_json(self._json(path), self._main(slug))

    def suite(self, slug: str) -> AnySuite:
        with self._reading(path := self.root / suite_name(slug)):
            try:
                return suite_from_text(read_text(path, MAX_FILE_BYTES))
            except ValueError:
                self._json(path)  # Says so, if it is of a newer format.
                raise

    def _main(self, slug: str) -> str:
        return self.entries[slug].solution_files.paths(self.language)[0]

    def _json(self, path: Path) -> dict[str, Any]:
        with self._reading(path):
            data = dict(json.loads(read_text(path, MAX_FILE_BYTES)))
            if data["format"] > FORMAT:
                raise Fault(f"{shown(path)}: a newer polykata made this; upgrade polykata")
        return data

    @contextmanager
    def _reading(self, path: Path) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError, BadInput):
            self.must_exist()
            raise Damaged(
                f"{shown(path)}: is missing or damaged; restore it, or run"
                f" `polykata init {shown(self.root)}`, which leaves your solutions as they are"
            ) from None


def stamp(path: Path) -> tuple[int, ...]:
    """Changes when the file does. Empty while there is none."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def guide_name(slug: str) -> str:
    return f"{OWN}/exercises/{slug}.json"


def suite_name(slug: str) -> str:
    return f"{OWN}/exercises/{slug}.suite.json"
