"""A script that calls the functions of a generated pytest file, for many solutions in turn.

Starting pytest for each solution would take several times as long as all the rest of `verify`.
The generated tests use no fixtures, so calling them in order is all that pytest would do.

It runs in a copy of the exercise's folder, and reads the names of the test file and the solution
and a list of sources, as JSON. For each source it writes a line: the names of the failed tests, or
why they did not run.
"""

import ast
import json
import os
import signal
import sys
import traceback
from importlib import import_module
from pathlib import Path
from types import CodeType
from typing import Any

_SECONDS = 60
_REPORT = Path(".report.json")


def main() -> None:
    tests, solution, sources = json.load(sys.stdin)
    tree = ast.parse(Path(tests).read_bytes())
    # Once, and not in every fork.
    for name in (x.name for node in tree.body if isinstance(node, ast.Import) for x in node.names):
        if name != Path(solution).stem:
            import_module(name)
    code = compile(tree, tests, "exec")
    sys.dont_write_bytecode = True
    sys.path.insert(0, os.getcwd())
    for source in sources:
        Path(solution).write_text(source, "utf-8")
        _REPORT.write_text(json.dumps(f"they were cut short, or took over {_SECONDS} seconds"))
        if not (child := os.fork()):
            try:
                signal.alarm(_SECONDS)
                report = _REPORT.absolute()
                for stream in (1, 2):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
                report.write_text(json.dumps(_failed(code)))
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        print(_REPORT.read_text(), flush=True)


def _failed(code: CodeType) -> list[str] | str:
    names: dict[str, Any] = {"__name__": "tests"}
    try:
        exec(code, names)
    except BaseException:
        return traceback.format_exc()
    failed = []
    for name in [name for name in names if name.startswith("test_")]:
        try:
            names[name]()
        except BaseException:
            failed.append(name)
    return failed


if __name__ == "__main__":
    main()
