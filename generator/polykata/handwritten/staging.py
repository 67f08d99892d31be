"""Decides where a student's files go, among the instructor's."""

import sys
from pathlib import PurePosixPath

from polykata.course.handwritten import imported_names, is_test_file
from polykata.handwritten import libraries
from polykata.handwritten.suite import PytestSuite
from polykata.model.solution import Solution

_MACHINERY = {*libraries.NAMES, "unittest", "pdb", "difflib", "polykata_stand_in"}


def staged_files(suite: PytestSuite, solution: Solution) -> dict[str, bytes]:
    """Without those that would replace or shadow the tests, their helpers or pytest."""
    imported = {
        name
        for path, content in suite.given.items()
        if path.endswith(".py")
        for name in imported_names(content)
    }
    reserved = _MACHINERY | (imported & sys.stdlib_module_names)
    given = [PurePosixPath(name.lower()) for name in suite.given]
    taken = {*given, *(path.with_suffix("") for path in given if path.suffix == ".py")}
    folders = {folder for path in given for folder in path.parents}
    taken |= {folder / "__init__.py" for folder in folders} | folders
    taken |= {folder.parent / f"{folder.name}.py" for folder in folders}
    taken |= {
        folder / f"{name}{end}" for folder in folders for name in reserved for end in ("", ".py")
    }

    def is_free(name: str) -> bool:
        path = PurePosixPath(name.lower())
        around = set(path.parents) - folders
        return not is_test_file(name) and path not in taken and around.isdisjoint(taken)

    files = {
        name: content
        for name, content in solution.neighbours.items()
        if name in suite.solution_files or is_free(name)
    }
    return {**files, main_path(suite, solution): solution.source.encode(errors="replace")}


def main_path(suite: PytestSuite, solution: Solution) -> str:
    """The solution file of the main file's name, else the first that no other file fills."""
    free = [name for name in suite.solution_files if name not in solution.neighbours]
    own = PurePosixPath(solution.name).name.lower()
    named = [name for name in free if PurePosixPath(name).name.lower() == own]
    return (named or free or suite.solution_files)[0]
