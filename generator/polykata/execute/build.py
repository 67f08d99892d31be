"""Compiles a staged solution, in a language that needs it."""

from dataclasses import replace
from pathlib import Path

from polykata.execute.children.child import Child, Stop
from polykata.execute.children.launcher import Launcher
from polykata.execute.standby import Standby
from polykata.languages.contract.language import Command, Language, Passing
from polykata.model.errors import Fault
from polykata.model.outcome import Raised
from polykata.model.suite import Limits, Suite
from polykata.model.wording import printable, shortened

_SECONDS = 60


def build(
    suite: Suite,
    language: Language,
    launcher: Launcher,
    folder: Path,
    standby: Standby | None,
    passing: Passing | None = None,
) -> Raised | None:
    """Returns the compile error, if there is one."""
    limits = suite.limits
    commands = (
        language.stepwise_build(suite, folder, passing)
        if passing
        else language.build(suite, folder)
    )
    for command in commands:
        may_be_warm = True
        while True:
            warm = may_be_warm and standby and standby.compiled(language, command, folder, limits)
            if isinstance(done := warm or _cold(command, launcher, folder, limits), Raised):
                return done
            code, output = done
            if not code:
                break
            if language.set_aside(output, folder):
                continue
            if error := _mistake(language, output, folder):
                return error
            if not warm:
                raise Fault(
                    f"the {language.title} compiler failed without naming a mistake in the"
                    f" solution; run `polykata doctor`\n{output[-2000:].strip()}"
                )
            may_be_warm = False
    return None


def _cold(
    command: Command, launcher: Launcher, folder: Path, limits: Limits
) -> tuple[int, str] | Raised:
    child = Child(launcher, command, folder, limits)
    try:
        return child.run_to_end(_SECONDS)
    except Stop as stop:
        limit = f"{_SECONDS} seconds" if stop.reason == "time" else f"the {stop.reason} limit"
        return Raised(f"compiling took more than {limit}; simplify the code", None)
    finally:
        child.close()


def _mistake(language: Language, output: str, folder: Path) -> Raised | None:
    error = language.compile_error(output, folder)
    return error and replace(error, message=printable(shortened(error.message.strip(), 4000)))
