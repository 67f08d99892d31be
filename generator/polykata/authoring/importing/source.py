"""Reads one of Exercism's canonical-data.json files."""

import json
import math
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from polykata.authoring.importing import neighbours
from polykata.files import read_text, shown
from polykata.model.errors import BadInput
from polykata.model.values import MAX_DIGITS
from polykata.model.wording import shortened
from polykata.spec import MAX_FILE_BYTES
from polykata.spec.parsing.syntax import SURROGATE

MAX_VALUE_DEPTH = 90
MAX_GROUP_DEPTH = 50
WHOLE_INPUT = "input"

_TOO_LONG = object()


@dataclass(frozen=True)
class SourceCase:
    uuid: str
    description: str
    property: str
    input: dict[str, Any]
    expected: Any
    error: str | None


@dataclass
class Source:
    file: str
    slug: str
    live: list[SourceCase] = field(default_factory=list)
    retired: list[SourceCase] = field(default_factory=list)
    """Reimplemented, or left out by tests.toml."""
    unusable: set[str] = field(default_factory=set)
    """The uuids of live cases that cannot be expressed."""
    replaced: dict[str, str] = field(default_factory=dict)
    """The uuid of the case that each one reimplements."""
    warnings: list[str] = field(default_factory=list)

    def forerunners(self, case: SourceCase) -> set[str]:
        """The uuids of all that it reimplements, directly or not."""
        return _forerunners(self.replaced, [case.uuid])

    def by_property(self) -> dict[str, list[SourceCase]]:
        groups: dict[str, list[SourceCase]] = {}
        for case in self.live:
            groups.setdefault(case.property, []).append(case)
        return groups

    def warn(self, case: SourceCase, text: str) -> None:
        name = f"`{shortened(case.description, 80)}` ({shortened(case.uuid, 40)})"
        self.warnings.append(f"{self.file}: the case {name} {text}")


class _Repeating(dict[str, Any]):
    """An object that gives one key two values."""

    key: str


def read_source(path: Path) -> Source:
    data, name = _parsed(path), shown(path)
    if not isinstance(data, dict) or not isinstance(data.get("cases"), list):
        raise BadInput(f"{name}: this has no list of `cases`; name a canonical-data.json file")
    if not isinstance(data.get("exercise"), str):
        raise BadInput(f'{name}: this names no exercise; add "exercise": "its-slug"')
    source = Source(name, data["exercise"])
    entries = list(_entries(data, (), source))
    excluded, replaced = neighbours.read_tests_toml(path)
    links = [(x.get("uuid"), x.get("reimplements")) for _, x in entries]
    replaced |= {new: old for new, old in links if isinstance(new, str) and isinstance(old, str)}
    source.replaced = replaced
    gone = excluded | _superseded(replaced, {x for x, _ in links if isinstance(x, str)}, excluded)
    seen: set[str] = set()
    for descriptions, entry in entries:
        case = _case(descriptions, entry, source, seen)
        problem = _problem(entry)
        if case.uuid in gone:
            source.retired += [] if problem else [case]
        elif problem:
            source.unusable.add(case.uuid)
            source.warn(case, f"is left out: {problem}; mend the data, or write the case by hand")
        else:
            source.live.append(case)
            if case.error is not None and (extra := sorted(entry["expected"].keys() - {"error"})):
                fields = shortened(", ".join(extra), 80)
                source.warn(case, f"is an error, which holds only a message, so not `{fields}`")
    if not source.live:
        problem = f"{name}: no case is live and usable; check the file and its tests.toml"
        raise BadInput("\n".join([*source.warnings, problem]))
    return source


def _parsed(path: Path) -> Any:
    text = read_text(path, MAX_FILE_BYTES)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_int)
    except json.JSONDecodeError as error:
        place = f"{shown(path)}:{error.lineno}:{error.colno}"
        raise BadInput(f"{place}: this is not valid JSON ({error.msg}); mend it there") from None
    except RecursionError:
        raise BadInput(f"{shown(path)}: this is nested too deeply; make it flatter") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    whole = dict(pairs)
    for key, value in pairs if len(whole) < len(pairs) else ():
        if key != "comments" and repr(value) != repr(whole[key]):
            repeating = _Repeating(whole)
            repeating.key = key
            return repeating
    return whole


def _int(text: str) -> object:
    return _TOO_LONG if len(text.lstrip("-")) > MAX_DIGITS else int(text)


def _entries(
    group: dict[str, Any], path: tuple[str, ...], source: Source
) -> Iterator[tuple[tuple[str, ...], dict[str, Any]]]:
    """Each case, with the descriptions that lead to it."""
    if isinstance(group, _Repeating):
        key = shortened(group.key, 40)
        raise BadInput(f"{source.file}: the key `{key}` has two values; remove one")
    if len(path) > MAX_GROUP_DEPTH:
        raise BadInput(f"{source.file}: groups nest over {MAX_GROUP_DEPTH} deep; make them flatter")
    for number, entry in enumerate(group["cases"], start=1):
        if not isinstance(entry, dict):
            where = f" of `{shortened(path[-1], 80)}`" if path else ""
            source.warnings.append(
                f"{source.file}: entry {number}{where} is left out: it is no case and no group"
            )
        elif isinstance(entry.get("cases"), list):
            yield from _entries(entry, (*path, _line(entry.get("description"))), source)
        else:
            yield (*path, _line(entry.get("description")) or f"case {number}"), entry


def _superseded(replaced: dict[str, str], present: set[str], excluded: set[str]) -> set[str]:
    """What an included case reimplements, directly or not. A track that turns a new case down
    keeps the old one."""
    older = _forerunners(replaced, present - excluded)
    # Of cases that reimplement each other in a ring none is the newest, so all stay.
    return {x for x in older if x not in _forerunners(replaced, [x])}


def _forerunners(replaced: dict[str, str], uuids: Iterable[str]) -> set[str]:
    found: set[str] = set()
    for at in uuids:
        while at in replaced and (at := replaced[at]) not in found:
            found.add(at)
    return found


def _line(text: object) -> str:
    return SURROGATE.sub("\ufffd", " ".join(text.split())) if isinstance(text, str) else ""


def _case(
    descriptions: tuple[str, ...], entry: dict[str, Any], source: Source, seen: set[str]
) -> SourceCase:
    given, expected = entry.get("input"), entry.get("expected")
    if not isinstance(given, dict):
        given = {} if given is None else {WHOLE_INPUT: given}
    error = expected.get("error") if isinstance(expected, dict) else None
    case = SourceCase(
        _line(entry.get("uuid")),
        ": ".join(filter(None, descriptions)),
        _line(entry.get("property")),
        given,
        expected,
        None if error is None or error is False else error if isinstance(error, str) else "",
    )
    if not case.uuid or case.uuid in seen:
        lack = "repeats another's uuid" if case.uuid else "has no uuid"
        made = uuid.uuid5(uuid.NAMESPACE_OID, f"{case.property}/{case.description}")
        while str(made) in seen:
            made = uuid.uuid5(made, "again")
        case = replace(case, uuid=str(made))
        source.warn(case, f"{lack}, so this one was made from its description")
    seen.add(case.uuid)
    return case


def _problem(entry: dict[str, Any]) -> str | None:
    if isinstance(entry, _Repeating):
        return f"its key `{shortened(entry.key, 40)}` has two values"
    if not _line(entry.get("property")):
        return "it names no `property`"
    if "expected" not in entry:
        return "it has no `expected`"
    level = [entry.get("input"), entry["expected"]]
    for _ in range(MAX_VALUE_DEPTH + 1):
        below: list[Any] = []
        for value in level:
            if value is _TOO_LONG:
                return f"it holds an integer of over {MAX_DIGITS:,} digits"
            if isinstance(value, float) and not math.isfinite(value):
                return f"it holds {json.dumps(value)}, which is not a finite number"
            if isinstance(value, _Repeating):
                return f"its key `{shortened(value.key, 40)}` has two values"
            if isinstance(value, str) and (found := SURROGATE.search(value)):
                return f"it holds U+{ord(found[0]):X}, a lone surrogate, which is no character"
            if isinstance(value, dict):
                below += [*value, *value.values()]
            elif isinstance(value, list):
                below += value
        if not (level := below):
            return None
    return f"it is nested over {MAX_VALUE_DEPTH} levels deep"


def described_apart(cases: list[SourceCase], taken: set[str]) -> list[SourceCase]:
    """The cases, with a number after each description that is taken or repeats."""
    used, counts, apart = set(taken), Counter[str](), []
    for case in cases:
        text = case.description
        while text in used:
            counts[case.description] += 1
            text = f"{case.description} ({counts[case.description] + 1})"
        used.add(text)
        apart.append(replace(case, description=text))
    return apart
