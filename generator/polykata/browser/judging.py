"""What the page asks of the judge. Requests and answers are JSON text."""

import json
from dataclasses import replace
from typing import Any

from polykata.browser.launcher import WorkerLauncher
from polykata.browser.views import help_json, verdict_json
from polykata.checking.advice import advised
from polykata.checking.checked import Checked
from polykata.checking.help import Help
from polykata.checking.kinds import Checker, suite_from_text
from polykata.checking.solutions import MAX_SOURCE_BYTES
from polykata.files import size_text
from polykata.languages import language_named
from polykata.model.errors import BadInput, Cancelled, PolykataError
from polykata.model.solution import Solution

_TRACE_SIZE = (80, 60)


class Judging:
    def __init__(self, workers: Any) -> None:
        self._launcher = WorkerLauncher(workers)
        self._python = language_named("python")
        self._exercise: dict[str, Any] = {}
        self._checker: Checker | None = None
        self._checked: Checked | None = None
        self._help = Help()

    def answer(self, request: str) -> str:
        """It has a `result`, which is null if the request was cancelled, or else a `problem`."""
        self._launcher.cancelled = False
        try:
            return json.dumps({"result": self._result(json.loads(request))})
        except Cancelled:
            return json.dumps({"result": None})
        except PolykataError as error:
            return json.dumps({"problem": str(error)})

    def _result(self, request: dict[str, Any]) -> dict[str, Any] | None:
        match request["ask"], self._checked:
            case "run", _:
                return self._run(request["exercise"], request["source"])
            case "read", _:
                data = request["bytes"].encode("latin-1")
                return {"source": self._python.source_text(data, request["name"])}
            case "locate", Checked() as checked:
                self._help = self._help.located(checked, self._launcher)
            case "trace", Checked() as checked:
                self._help = self._help.traced(checked, self._launcher, _TRACE_SIZE)
            case _:
                return None
        return help_json(self._help)

    def _run(self, exercise: dict[str, Any], source: str) -> dict[str, Any]:
        self._checked, self._help = None, Help()
        data, name = source.encode(errors="replace"), exercise["file"]
        if len(data) > MAX_SOURCE_BYTES:
            limit = size_text(MAX_SOURCE_BYTES)
            raise BadInput(f"{name}: is over the limit of {limit}; make it smaller")
        if not self._checker or exercise != self._exercise:
            self._checker = Checker(suite_from_text(exercise["suite"]), self._launcher)
            self._exercise = exercise
        solution = Solution(name, self._python.source_text(data, name))
        verdict = advised(self._checker.check(solution), exercise["advice"])
        verdict = replace(verdict, partial=exercise["partial"])
        self._checked = Checked(verdict, self._checker.suite, solution)
        return verdict_json(self._checked)
