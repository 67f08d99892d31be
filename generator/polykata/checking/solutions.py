"""Reads a solution from a file, or from a folder with its helper files."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from polykata.files import read_bytes, shown, size_text
from polykata.languages.language import Language
from polykata.model.errors import BadInput
from polykata.model.solution import Solution

MAX_SOURCE_BYTES = 2**20
MAX_FOLDER_BYTES = 16 * 2**20
MAX_FILES = 500
MAX_ENTRIES = 20_000
MAX_DEPTH = 8

# Tests hold answers, and the others hold what tools made or fetched.
_PASSED_OVER = {"test", "tests", "bin", "obj", "build", "deps", "node_modules", "site-packages"}


def solution_in_file(path: Path, language: Language) -> Solution:
    return Solution(
        path.name, language.source_text(read_bytes(path, MAX_SOURCE_BYTES), shown(path))
    )


def solution_in_folder(folder: Path, main: Path, language: Language) -> Solution:
    neighbours: dict[str, bytes] = {}
    size = 0
    for relative in own_files(folder):
        path = folder / relative
        if path == main or not language.is_helper(relative):
            continue
        content = read_bytes(path, MAX_FOLDER_BYTES)
        if relative.suffix.lower() == language.suffix:
            content = language.source_text(content, shown(path)).encode(errors="replace")
            relative = relative.with_suffix(language.suffix)
        neighbours[str(relative)] = content
        size += len(content)
        if len(neighbours) > MAX_FILES or size > MAX_FOLDER_BYTES:
            raise _too_much(folder, f"{MAX_FILES} helper files or {size_text(MAX_FOLDER_BYTES)}")
    source = solution_in_file(main, language).source
    return Solution(main.relative_to(folder).as_posix(), source, neighbours)


def own_files(folder: Path) -> Iterator[PurePosixPath]:
    """Ordinary files, shallow ones first. A link could lead to the example, so none is followed."""
    waiting = [PurePosixPath()]
    seen = 0
    for relative in waiting:
        try:
            entries = sorted(os.scandir(folder / relative), key=lambda entry: entry.name)
        except OSError:
            continue
        if (seen := seen + len(entries)) > MAX_ENTRIES:
            raise _too_much(folder, f"{MAX_ENTRIES:,} files")
        if relative.parts and any(entry.name == "pyvenv.cfg" for entry in entries):
            continue
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_file(follow_symlinks=False):
                yield relative / entry.name
            elif entry.is_dir(follow_symlinks=False) and len(relative.parts) < MAX_DEPTH:
                made_by_tool = entry.name in ("_build", "__pycache__", "__MACOSX")
                if entry.name.lower() not in _PASSED_OVER and not made_by_tool:
                    waiting.append(relative / entry.name)


def _too_much(folder: Path, limit: str) -> BadInput:
    return BadInput(
        f"{shown(folder)}: holds more than {limit}; name the solution's own folder, or its file"
    )
