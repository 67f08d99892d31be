"""The scratch copy of a solution, which is all that its process is shown."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from polykata.model.errors import Fault
from polykata.model.solution import Solution


@contextmanager
def staged(solution: Solution, main: str) -> Iterator[Path]:
    """`main` is the path at which the language expects the solution, whatever its own name."""
    files = {**solution.neighbours, main: solution.source.encode(errors="replace")}
    folder = None
    try:
        try:
            folder = Path(os.path.realpath(tempfile.mkdtemp(prefix="polykata-")))
            for name, content in files.items():
                path = folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
        except OSError as error:
            raise Fault(
                f"cannot make a scratch folder for the solution ({error.strerror});"
                " free some disk space, or name another folder in TMPDIR"
            ) from None
        yield folder
    finally:
        if folder:
            shutil.rmtree(folder, ignore_errors=True)
