"""Keeps built suites, by the content of all that they were built from."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from polykata.course import Course
from polykata.execute.launcher import Launcher
from polykata.files import cache_folder, write_atomically
from polykata.languages.language import Language
from polykata.model.digests import digest
from polykata.model.suite import Suite


def suite_for(course: Course, slug: str, language: Language, launcher: Launcher) -> Suite:
    key = _key(course, slug, language)
    path = cache_folder() / "suites" / f"{language.name}-{key}"
    with suppress(OSError, ValueError):
        checksum, _, stored = path.read_bytes().partition(b"\n")
        if checksum == _checksum(key, stored):
            return Suite.from_text(stored.decode())

    from polykata.checking.building import build_suite

    suite = build_suite(course, slug, language, launcher)
    # A file that was saved meanwhile must not leave this suite under the old content's key.
    if _key(course, slug, language) == key:
        text = suite.to_text().encode()
        with suppress(OSError):
            write_atomically(path, _checksum(key, text) + b"\n" + text)
    return suite


def _checksum(key: str, text: bytes) -> bytes:
    return digest(key, text).encode()


def _key(course: Course, slug: str, language: Language) -> str:
    paths = (
        course.description_path(slug),
        course.probes_path(slug),
        course.strategies_path(slug),
        course.example_path(slug, language),
    )
    return digest(code_stamp(), slug, *map(_content, paths))


def _content(path: Path) -> bytes:
    try:
        return b"+" + path.read_bytes() if path.is_file() else b""
    except OSError:
        return b""


@cache
def code_stamp() -> str:
    """Changes whenever polykata itself does, in a checkout as much as in a release."""
    stamps = [f"{x.name} {x.stat().st_size} {x.stat().st_mtime_ns}" for x in package_files()]
    return digest("\n".join(sorted(stamps)))


def package_files() -> Iterator[os.DirEntry[str]]:
    folders = [str(Path(__file__).parents[1])]
    for folder in folders:
        for entry in os.scandir(folder):
            if entry.name.startswith(".") or entry.name in ("__pycache__", "bundled"):
                continue
            if entry.is_dir():
                folders.append(entry.path)
            else:
                yield entry
