"""Parses a maintainer's strategies or validators, without running them."""

import ast
import warnings

from polykata.model.errors import Mistake, Mistakes, Place


def parsed_python(file: str, source: str) -> ast.Module:
    """Raises Mistakes. `file` is its path as messages show it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            # Only the compiler finds some mistakes, such as a `return` outside a function.
            compile(source, file, "exec", dont_inherit=True)
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        place = Place(file, getattr(error, "lineno", 0) or 0, getattr(error, "offset", 0) or 0)
        problem = f"this is not valid Python ({getattr(error, 'msg', error)})"
        raise Mistakes([Mistake(place, problem, "correct the syntax")]) from None
