"""Finds the slips behind a file's mistakes, by undoing likely ones and reading it again.

YAML often goes wrong some lines after a slip, or not at all, so only the reader can tell which
guess is right. A file without mistakes never comes here.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

from polykata.model.errors import Mistake, Mistakes, Place
from polykata.spec import regrouping, slips
from polykata.spec.document import compose
from polykata.spec.limits import MAX_RECOVERED_CHARACTERS, MAX_RETRIED_CHARACTERS
from polykata.spec.log import Log
from polykata.spec.nodes import Node
from polykata.spec.recovery import syntax_error
from polykata.spec.slips import Slip

Read = Callable[[Node, Log], object]

# Aliases can make a short file cost as much to read as the longest.
_MOST_READINGS = 40
_MOST_ROWS = 16


def diagnosed(text: str, log: Log, read: Read) -> list[Mistake]:
    """The mistakes in `log`, with each slip that is found in place of what it caused."""
    if len(text) > MAX_RECOVERED_CHARACTERS:
        return log.mistakes
    file = _File(text, log, read)
    file.undo_lookalikes()
    file.undo_wrong_depths()
    causes = {x: file.cause(x, rows) for x, rows in file.log.broken.items()}
    return [*file.undone, *(causes.get(x, x) for x in file.regrouped())]


class _File:
    def __init__(self, text: str, log: Log, read: Read) -> None:
        self.log = log
        self.undone: list[Mistake] = []
        self._lines, self._read = text.split("\n"), read
        self._readings = min(_MOST_READINGS, MAX_RETRIED_CHARACTERS // (len(text) + 1))
        self._characters = MAX_RETRIED_CHARACTERS

    def undo_lookalikes(self) -> None:
        """Such text may be meant, so it is a slip only if a mistake goes away with it."""
        faulty = {mistake.place.line - 1 for mistake in self.log.mistakes}
        for row in range(len(self._lines)):
            line = self._lines[row]
            found = [*slips.odd_spaces(row, line)]
            if not found and row in faulty and "{" in line:
                found += [*slips.punctuation(row, line), *slips.in_braces(row, line)]
            for slip in found[:1]:
                if (log := self._reread(slip)) and _gone(self.log, log):
                    self._undo(slip, log)

    def undo_wrong_depths(self) -> None:
        """A key that one mapping lacks may have slid into another, or into a text."""
        for mapping, keys in self.log.absent_keys[:_MOST_READINGS]:
            for slip in slips.misplaced(mapping, keys, self._lines):
                if (log := self._reread(slip)) and len(log.mistakes) < len(self.log.mistakes):
                    self._undo(slip, log)

    def _undo(self, slip: Slip, log: Log) -> None:
        # A new syntax error would only hide mistakes.
        if len(log.broken) <= len(self.log.broken):
            self._lines[slip.row], self.log = slip.meant, log
            self.undone.append(self._told(slip))

    def cause(self, error: Mistake, rows: slice) -> Mistake:
        """The slip that leaves the fewest new mistakes, or else the parser's own complaint."""
        if self._readings <= 0 or self._characters <= 0:
            return error
        best, fewest, partial = None, float("inf"), None
        for slip, is_layout in self._suspects(error, rows.start):
            part = "\n".join(self._without(slip)[rows])
            self._characters -= len(part)
            if self._characters < 0:
                break
            if later := syntax_error(part, rows.start, self.log):
                # The part may hold a second slip. But moving a line often just moves the error.
                if not is_layout and later.place.line > error.place.line:
                    partial = partial or slip
            elif log := self._reread(slip):
                new = set(log.mistakes).difference(self.log.mistakes)
                if len(new) < fewest and not (new and is_layout and partial):
                    best, fewest = slip, len(new)
                if not new:
                    break
        found = best or partial
        return self._told(found) if found else error

    def _suspects(self, error: Mistake, start: int) -> Iterator[tuple[Slip, bool]]:
        lines, row = self._lines, min(error.place.line, len(self._lines)) - 1
        if "valid YAML" not in error.problem:
            return
        for above in reversed(range(start, row)):
            yield from ((slip, False) for slip in slips.unclosed(above, lines[above]))
        if not slips.is_prose(lines[row]) and syntax_error(lines[row].lstrip(), 0, self.log):
            # It is wrong wherever it stands.
            yield from ((slip, False) for slip in slips.punctuation(row, lines[row]))
            return
        outer = slips.outline(row, lines)
        near = [*outer[:1], row, *outer[1:], *(slips.following(x, lines) for x in outer)]
        near = [x for x in dict.fromkeys(near) if x >= start]
        for each in near:
            yield from ((slip, False) for slip in slips.punctuation(each, lines[each]))
        moves = [slip for each in near[:_MOST_ROWS] for slip in slips.layout(each, lines)]
        moves.sort(key=lambda slip: slips.is_unusual(slip, lines))
        yield from ((slip, True) for slip in moves)

    def regrouped(self) -> list[Mistake]:
        found, best = Log(self.log.file), Log(self.log.file)
        try:
            root = compose("\n".join(self._lines), found)
        except Mistakes:
            return self.log.mistakes
        if not regrouping.split_items(root, found) and not self.log.unknown_keys:
            return self.log.mistakes
        self._read(root, best)

        def helps() -> bool:
            nonlocal best
            if not self._may_read():
                return False
            self._read(root, log := Log(found.file))
            if len(log.mistakes) >= len(best.mistakes):
                return False
            best = log
            return True

        regrouping.adopt_strays(root, best.unknown_keys, found, helps)
        return [*found.mistakes, *best.mistakes]

    def _reread(self, slip: Slip) -> Log | None:
        if not self._may_read():
            return None
        log = Log(self.log.file)
        with suppress(Mistakes):
            self._read(compose("\n".join(self._without(slip)), log), log)
        return log

    def _may_read(self) -> bool:
        self._readings -= 1
        return self._readings >= 0

    def _without(self, slip: Slip) -> list[str]:
        return [*self._lines[: slip.row], slip.meant, *self._lines[slip.row + 1 :]]

    def _told(self, slip: Slip) -> Mistake:
        place = Place(self.log.file, slip.row + 1, slip.column + 1)
        return Mistake(place, slip.problem, slip.remedy)


def _gone(before: Log, after: Log) -> bool:
    return bool({x.place for x in before.mistakes} - {x.place for x in after.mistakes})
