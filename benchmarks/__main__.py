"""Run with `bin/benchmark [NAME…]`. Exits 1 if a target is missed."""

import argparse
import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

NAMES = (
    "check",
    "languages",
    "generate",
    "verify",
    "suspects",
    "refusals",
    "grade",
    "regrade",
    "program",
    "scale",
    "watch",
    "warm",
    "handwritten",
    "site",
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="bin/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NAMES)}")
    names = parser.parse_args().names or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"there is no benchmark {', '.join(unknown)}; use {', '.join(NAMES)}")
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    missed = False
    for name in names:
        with tempfile.TemporaryDirectory(prefix="polykata-benchmark-") as scratch:
            os.environ["POLYKATA_CACHE"] = f"{scratch}/cache"
            # Both sides get the byte code caches that a user has.
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
            for figure in import_module(f"benchmarks.{name}").figures(Path(scratch)):
                print(figure, flush=True)
                missed |= not figure.met
    return int(missed)


sys.exit(main())
