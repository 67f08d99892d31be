"""The command line. A command's module parses, calls and prints, and is imported only when used."""

import argparse
import os
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from polykata.cli import terminal
from polykata.model.errors import BadInput, PolykataError
from polykata.version import __version__

PASSED, FAILED, BAD_INPUT, FAULT = range(4)

COMMANDS = {
    "check": "judge one solution",
    "init": "make a workspace to solve exercises in, or update one",
    "watch": "show the task at hand, and judge it on every save",
    "list": "list the exercises in order, with your progress",
    "hint": "give the next hint for the first failing task",
    "solution": "show the example beside your solution, once every task passes",
    "reset": "restore an exercise's stub, and keep a backup",
    "generate": "render stubs, tests and instructions, and draw probes",
    "verify": "prove that exercises are sound and their tests are strong",
    "new": "start an exercise, or a course",
    "import": "make exercises from Exercism's canonical data, or update them",
    "publish": "write a static site on which students solve the Python exercises",
    "grade": "grade a class",
    "run": "judge a solution as Exercism's test runners do",
    "bundle": "pack an exercise for a grading service",
    "doctor": "list the toolchains and the isolation found, and how to get the rest",
    "completion": "print the shell code that completes commands and slugs",
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else [*arguments]
    if "_ARGCOMPLETE" in os.environ:
        from polykata.cli.completion import complete

        complete(parser)
    terminal.never_fail_to_encode()
    try:
        options = parser(arguments[:1]).parse_args(arguments)
        status: int = options.run(options)
        sys.stdout.flush()
        return status
    except PolykataError as error:
        terminal.warn(str(error))
        return BAD_INPUT if isinstance(error, BadInput) else FAULT
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        place = error.filename or "polykata"
        terminal.warn(f"{place}: {error.strerror}; put that right and run the command again")
        return FAULT
    except Exception:
        # Python's own status for this is 1, which would read as a failed solution.
        terminal.warn(f"{traceback.format_exc()}This is a fault in polykata; please report it.")
        return FAULT


def parser(wanted: Sequence[str] = tuple(COMMANDS)) -> argparse.ArgumentParser:
    """With the options of the wanted commands only, since loading the others takes time."""
    top = argparse.ArgumentParser(
        prog="polykata",
        description="Describe an exercise once, generate it, and judge solutions.",
        epilog="Exit status: 0 passed, 1 failed, 2 bad input, 3 a fault of the harness.",
    )
    top.add_argument("--version", action="version", version=f"polykata {__version__}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)
    known = [name for name in wanted if name in COMMANDS]
    for name in known or COMMANDS:
        about = COMMANDS[name]
        command = commands.add_parser(
            name, help=about, description=f"{about[0].upper()}{about[1:]}."
        )
        if known:
            module = import_module(f"{__name__}.{name}")
            module.add_options(command)
            command.add_argument(
                "--course",
                type=Path,
                metavar="DIR",
                help="default: the course or workspace around here, else the packaged course",
            )
            command.set_defaults(run=module.run)
    return top
