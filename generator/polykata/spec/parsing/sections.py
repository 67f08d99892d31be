"""Mappings with named keys, and the plain settings under them."""

from collections.abc import Collection
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from polykata.model.wording import joined
from polykata.spec.format import names
from polykata.spec.format.keys import Keys
from polykata.spec.parsing import scalars
from polykata.spec.parsing.log import Log
from polykata.spec.parsing.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    Unreadable,
    described,
    excerpt,
    is_blank,
)

Entries = dict[str, tuple[Scalar, Node]]

_ABSENT = Unreadable(0, 0)
"""The value of a key that is not there. It reads as empty, and nothing is logged of it."""
_STYLES = {
    "snake_case": (names.SNAKE_CASE, "_"),
    "kebab-case": (names.KEBAB_CASE, "-"),
    "CamelCase": (names.CAMEL_CASE, ""),
}


@dataclass(slots=True)
class Section:
    """A mapping whose keys are checked. A faulty setting is logged, and reads as its default."""

    log: Log
    nodes: dict[str, Node] = field(default_factory=dict)
    doubtful: Collection[str] = ()
    """Absent keys that a mistake already logged may account for."""

    def __contains__(self, key: str) -> bool:
        return key in self.nodes

    def __getitem__(self, key: str) -> Node:
        return self.nodes.get(key, _ABSENT)

    def lacks(self, key: str) -> bool:
        return key not in self.nodes and key not in self.doubtful

    def text(self, key: str) -> str:
        return text(self.nodes[key], key, self.log) if key in self.nodes else ""

    def line(self, key: str) -> str:
        """Text for a heading or a test's name: not empty, and folded onto one line."""
        words = " ".join(filter(None, map(str.strip, self.text(key).split("\n"))))
        if not words and isinstance(self[key], Scalar):
            self.log.add(self[key], f"`{key}` is empty", "write a few words")
        return words

    def flag(self, key: str) -> bool:
        return key in self.nodes and bool(scalars.BOOL.read(self.nodes[key], key, self.log))

    def whole(self, key: str, most: int) -> int | None:
        value = scalars.INT.read(self[key], key, self.log) if key in self else None
        if value is None or 0 <= value <= most:
            return value
        self.log.misfit(self[key], key, f"a number from 0 to {most:,}", "write one in that range")
        return None

    def amount(self, key: str, default: float, most: int) -> float:
        value = scalars.FLOAT.read(self[key], key, self.log) if key in self else None
        if value is None:
            return default
        if not 0 < value <= most:
            wanted = f"a number above 0, up to {most:,}"
            self.log.misfit(self[key], key, wanted, "write one in that range")
            return default
        return int(value) if value.is_integer() else value

    def items(self, key: str, *, needed: bool = False) -> list[Node]:
        node = self[key]
        if not isinstance(node, Sequence) and not is_blank(node):
            self.log.misfit(node, key, "a list", "write [first, second], or begin each with `- `")
            return []
        items = node.items if isinstance(node, Sequence) else []
        if needed and not items:
            self.log.add(node, f"`{key}` is empty", "list at least one")
        return items

    def distinct(self, key: str, *, needed: bool = False) -> dict[str, Scalar]:
        found: dict[str, Scalar] = {}
        for node in self.items(key, needed=needed):
            if not isinstance(node, Scalar):
                self.log.misfit(node, key, "a name", "write one word")
            elif (first := found.setdefault(node.text, node)) is not node:
                self.log.repeat(f"`{excerpt(node.text)}`", first, node, "remove one")
        return found


def text(node: Node, label: str, log: Log) -> str:
    if isinstance(node, Scalar):
        return node.text
    log.misfit(node, label, "text", "quote text that holds `: ` or begins with a bracket")
    return ""


def check_name(node: Scalar, style: str, what: str, log: Log) -> None:
    pattern, joint = _STYLES[style]
    if pattern.fullmatch(node.text):
        return
    words = names.words(node.text)
    better = joint.join(word if joint else word.capitalize() for word in words)
    remedy = "use ASCII letters and digits, beginning with a letter"
    if node.text.isascii() and pattern.fullmatch(better):
        remedy = f"write `{excerpt(better)}`"
    log.add(node, f"{what} must be {style}, but this is {described(node)}", remedy)


def entries(node: Node, owner: str, log: Log) -> Entries | None:
    """A mapping's pairs by the text of their keys, or None if it is no mapping."""
    if not isinstance(node, Mapping):
        if is_blank(node):
            return {}
        problem = f"{owner} must be a mapping, but this is {described(node)}"
        log.add(node, problem, "write `name: value` pairs, with a space after each colon")
        return None
    found: Entries = {}
    for key, value in node.pairs:
        if not isinstance(key, Scalar):
            log.add(key, f"a key of {owner} is {described(key)}", "write a name")
        elif key.text in found:
            log.repeat(f"`{excerpt(key.text)}`", found[key.text][0], key, "remove or rename one")
        else:
            found[key.text] = (key, value)
    return found


def section(node: Node, keys: Keys, log: Log) -> Section:
    found = entries(node, keys.owner, log)
    if found is None:
        return Section(log, doubtful=(*keys.required, *keys.optional))
    result = Section(log)
    unknown = []
    for name, (key, value) in found.items():
        if name in keys.required or name in keys.optional:
            result.nodes[name] = value
        else:
            unknown.append((key, value))
    if unknown:
        result.doubtful = {_misspelt(key, value, keys, result) for key, value in unknown}
    if missing := [f"`{excerpt(name)}`" for name in keys.required if result.lacks(name)]:
        listed = joined(missing if len(missing) < 10 else [*missing[:8], "more"])
        log.add(node, f"{keys.owner} lacks {listed}", f"add {'them' if missing[1:] else 'it'}")
    return result


def _misspelt(key: Scalar, value: Node, keys: Keys, found: Section) -> str:
    """Logs an unknown key, and returns the absent key that it may stand for."""
    log, known = found.log, (*keys.required, *keys.optional)
    missing = [name for name in keys.required if name not in found]
    meant = log.nearest(key.text, (name for name in known if name not in found))
    if meant is None and len(missing) == 1 and not is_blank(value):
        meant = missing[0]
    if is_blank(value) and value.line == key.line and ":" in key.text:
        meant, remedy = key.text.partition(":")[0], "put a space after the colon"
    elif meant:
        remedy = f"did you mean `{excerpt(meant)}`?"
        # Read a plain slip as what was meant, so that it hides no mistake below it.
        likeness = SequenceMatcher(None, key.text.lower()[:100], meant[:100]).ratio()
        if likeness >= 0.8 and not is_blank(value):
            found.nodes[meant] = value
    elif is_blank(value):
        remedy = "remove it, or if it is the rest of a text with a comma, quote that text"
    else:
        remedy = log.suggestion(key.text, known) if known else "remove it"
    log.add(key, f"{keys.owner} has no {keys.noun} `{excerpt(key.text)}`", remedy)
    return meant or ""
