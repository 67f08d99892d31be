"""Which languages can be tested here. Under POLYKATA_NEED_TOOLCHAINS a missing one is a failure."""

import os
import runpy
import shutil
import tempfile
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

from polykata.checking.native import run_native_tests
from polykata.languages import language_named, language_names
from polykata.model.errors import Fault

LANGUAGES = [pytest.param(name, marks=pytest.mark.toolchain(name)) for name in language_names()]


@cache
def sources(language):
    """The language's pieces of code, from tests/languages/<language>_sources.py."""
    path = Path(__file__).parent / "languages" / f"{language}_sources.py"
    return SimpleNamespace(**runpy.run_path(str(path)))


def lacking(reason):
    (pytest.fail if os.environ.get("POLYKATA_NEED_TOOLCHAINS") else pytest.skip)(reason)


def need(language, *texts):
    """Skips unless the toolchain is there, with any library that these sources import."""
    try:
        for tool in language_named(language).tools:
            tool.find()
    except Fault as fault:
        lacking(str(fault))
    if texts and (reason := getattr(sources(language), "lacking", lambda *_: None)(*texts)):
        pytest.skip(reason)


def natively(kata, source, path=None):
    """The generated tests' result on a solution."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(kata.folder, Path(scratch, "copy"))
        path = path or kata.language.solution_path(kata.slug)
        (folder / path).write_text(source, encoding="utf-8")
        return run_native_tests(kata.language, folder)
