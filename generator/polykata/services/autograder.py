"""What an autograder's two scripts run on Gradescope. It needs the standard library only."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from polykata.checking.kinds import Checker, solution_files_of, suite_from_text
from polykata.checking.lookup import NoSolution, look_up_in_folder
from polykata.checking.offered import AnySuite
from polykata.execute.children.launcher import Launcher
from polykata.files import write_atomically
from polykata.languages import language_named
from polykata.model.errors import BadInput, Fault, PolykataError
from polykata.model.solution import Solution
from polykata.model.wording import joined
from polykata.reports import gradescope

SUITE = "suite.json"
_FAULT = 3
_PR_SET_DUMPABLE = 4


def find_tools(root: Path) -> None:
    for tool in language_named(_suite(root).language).tools:
        tool.find()


def prepare(root: Path) -> None:
    """Fetches and builds what every submission needs, while the image is being made."""
    suite = _suite(root)
    language = language_named(suite.language)
    language.prepare()
    blank = Solution(solution_files_of(suite).paths(language)[0], f"{language.comment} Blank.\n")
    with Launcher([root / "source"]) as launcher:
        verdict = Checker(suite, launcher).check(blank)
    print(f"{suite.slug} in {language.title} is ready, for {verdict.max_score} points.")


def grade(root: Path) -> None:
    write_atomically(root / "results" / "results.json", _results(root))


def _results(root: Path) -> str:
    started = time.monotonic()
    suite, submission = _suite(root), root / "submission"
    if not submission.is_dir():
        raise Fault(f"{submission}: there is no such folder; put the submission there")
    os.chdir(submission)  # Messages then name files as the student does.
    wanted, language = solution_files_of(suite), language_named(suite.language)
    try:
        solution = look_up_in_folder(submission, wanted, language).solution
    except NoSolution as error:
        names = joined([Path(name).name for name in wanted.paths(language)])
        return gradescope.refusal(f"Your upload: {error.mistake.problem}; submit {names}")
    except BadInput as error:
        return gradescope.refusal(str(error))
    with Launcher([root / "source", root / "results"]) as launcher:
        kind, about = launcher.isolation
        if kind == "sandbox":
            note = f"Judged in a sandbox ({about}), which cannot read the suite."
        else:
            _put_out_of_reach(root / "source" / SUITE)
            note = f"Judged with no sandbox ({about}); the suite was removed from the disk first."
        print(note)
        verdict = Checker(suite, launcher).check(solution)
    return gradescope.report(verdict, note, round(time.monotonic() - started))


def _suite(root: Path) -> AnySuite:
    path = root / "source" / SUITE
    try:
        return suite_from_text(path.read_text(encoding="utf-8"))
    except FileNotFoundError:
        raise Fault(
            f"{path}: is missing, as after any run with no sandbox; unpack the autograder again"
        ) from None
    except ValueError as error:
        raise Fault(f"{path}: {error}; run `polykata bundle gradescope` again") from None


def _put_out_of_reach(suite: Path) -> None:
    """Gradescope starts each submission from a fresh image, so the file is not needed again."""
    suite.unlink()
    with suppress(ImportError, OSError, AttributeError):
        import ctypes

        # Reading our memory then takes CAP_SYS_PTRACE, which root in a container usually lacks.
        ctypes.CDLL(None).prctl(_PR_SET_DUMPABLE, *[ctypes.c_ulong(0)] * 4)


def main(step: str, root: str) -> int:
    try:
        {"find-tools": find_tools, "prepare": prepare, "grade": grade}[step](Path(root))
    except (PolykataError, OSError) as error:
        print(error, file=sys.stderr)
        return _FAULT
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
