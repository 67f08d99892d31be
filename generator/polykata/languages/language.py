"""What polykata asks of a language."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from polykata.files import decode_text
from polykata.languages.spelling import Spelling
from polykata.model.frozen import frozen
from polykata.model.types import Type

if TYPE_CHECKING:
    from polykata.model.suite import Suite


@frozen
class Command:
    argv: tuple[str, ...]
    environment: dict[str, str]
    """All of it: nothing is inherited."""


class Language(ABC):
    name: str
    title: str
    suffix: str
    comment: str
    """What begins a comment that runs to the end of the line."""
    spelling: Spelling

    @property
    def folder(self) -> Path:
        return Path(str(sys.modules[type(self).__module__].__file__)).parent

    @abstractmethod
    def solution_path(self, slug: str) -> str:
        """Where the stub lies in the exercise's folder. It comes from the template `stub`."""

    @abstractmethod
    def project_files(self, slug: str) -> dict[str, str]:
        """The native tests and the project's files: path, then the name of its template."""

    @abstractmethod
    def is_helper(self, path: PurePosixPath) -> bool:
        """Whether a file in a solution's folder goes with it. Tests must not: they hold answers."""

    @abstractmethod
    def driver(self, suite: Suite, folder: Path) -> Command:
        """The process that loads the solution staged in `folder`. See docs/architecture.md."""

    def cannot_hold(self, type_: Type) -> Iterator[tuple[str, str]]:
        """A problem and its remedy, if the language has no form for this type itself."""
        return iter(())

    def source_text(self, data: bytes, name: str) -> str:
        return decode_text(data, name)
