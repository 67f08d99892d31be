"""Runs the solution's file as its user would, from start to end."""

from __future__ import annotations

import atexit
import gc
import io
import sys
from types import CodeType, ModuleType


def run(code: CodeType, name: str, args: list[str]) -> int:
    """Its exit status. Any exception but SystemExit is passed on."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = code.co_filename
    sys.argv = [name, *args]
    try:
        exec(code, vars(module))
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return ending.code or 0
        print(ending.code, file=sys.stderr)
        return 1
    finally:
        _end_as_python_does()
    return 0


def define(source: str, code: CodeType, names: dict[str, object]) -> None:
    """In one go if that works, since that is quicker."""
    try:
        exec(code, names)
    except (Exception, SystemExit):
        import_definitions(source, code, names)


def import_definitions(source: str, code: CodeType, names: dict[str, object]) -> None:
    """Of a program whose functions are judged too. Its main part has no input here, so a
    statement that raises or exits is passed over: the program's own tasks judge that part."""
    import __future__

    import ast  # Not at the top, since few children need it.

    flags = code.co_flags & __future__.annotations.compiler_flag
    for statement in ast.parse(source).body:
        part = compile(ast.Module([statement], []), code.co_filename, "exec", flags, True)
        try:
            exec(part, names)
        except (Exception, SystemExit):
            if isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef):
                raise


def _end_as_python_does() -> None:
    """Beginners count on this, above all for a file that they never close."""
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            try:  # noqa: SIM105
                each.flush()
            except (OSError, ValueError):
                pass  # It was closed after all.
