"""What a student has asked about the first failing task, while the verdict stays on the screen."""

from typing import NamedTuple

from polykata.checking.checked import Checked, has_run
from polykata.execute.children.launcher import Launcher
from polykata.model.panel import Panel
from polykata.model.verdict import Suspect

_NOTHING_RAN = "There is no call of your own code to look into for this failure."
_NO_LINE = "There is no line to point at. A hint, or the lines that ran, may help."


class Help(NamedTuple):
    found: tuple[Suspect, ...] = ()
    has_more: bool = False
    """The kind of change has not been told yet."""
    trace: Panel | None = None
    remark: str = ""
    """Why the last request gave nothing."""

    @property
    def suspects(self) -> tuple[Suspect, ...]:
        """As far as they are told."""
        return tuple(Suspect(x.place) for x in self.found) if self.has_more else self.found

    def closed(self) -> "Help":
        return self._replace(trace=None, remark="")

    def located(self, checked: Checked, launcher: Launcher) -> "Help":
        """First where, and then which kind of change."""
        if self.found:
            return Help(self.found)
        if remark := _obstacle(checked, is_for_line=True):
            return Help(remark=remark)
        task = checked.verdict.first_failing
        assert task
        after = checked.located(launcher, task.number).verdict.first_failing
        return Help(after.suspects, True) if after and after.suspects else Help(remark=_NO_LINE)

    def traced(self, checked: Checked, launcher: Launcher, size: tuple[int, int]) -> "Help":
        """Opens the trace, or closes it."""
        if self.trace:
            return self.closed()
        if remark := _obstacle(checked, is_for_line=False):
            return self._replace(remark=remark)
        trace = checked.trace(launcher, size)
        return self._replace(trace=trace, remark="" if trace else "No line of this file has run.")


def _obstacle(checked: Checked, is_for_line: bool) -> str:
    if refusal := checked.refusal(is_for_line):
        return f"{'No line is named' if is_for_line else 'There is no trace'}, since {refusal}."
    task = checked.verdict.first_failing
    return "" if task and has_run(task) else _NOTHING_RAN
