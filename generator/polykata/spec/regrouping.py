"""Puts keys where they were meant to be, when a slip left valid YAML of the wrong shape."""

from collections.abc import Callable, Collection, Iterator
from itertools import takewhile

from polykata.spec.log import Log
from polykata.spec.nodes import Mapping, Node, Scalar, Sequence, excerpt, is_blank
from polykata.spec.slips import NO_DASH

# An item has one key of each pair, so the other counts as the same key again.
_ALTERNATIVES = {"error": "expected", "get": "call", "object": "function"}


def split_items(root: Node, log: Log) -> bool:
    """Whether any item had lost its dash, and so given its keys to the one above."""
    before = len(log.mistakes)
    for node in _walk(root):
        if isinstance(node, Sequence):
            node.items[:] = [part for item in node.items for part in _split(item, log)]
    return len(log.mistakes) > before


def _split(item: Node, log: Log) -> Iterator[Node]:
    pairs = item.pairs if isinstance(item, Mapping) else []
    keys = [key for key, _ in pairs if isinstance(key, Scalar)]
    names = [_ALTERNATIVES.get(key.text, key.text) for key in keys]
    starts = [at for at, name in enumerate(names) if name == names[0]]
    parts = [slice(*ends) for ends in zip(starts, [*starts[1:], None], strict=False)]
    is_several = (
        len(parts) > 1
        and len(keys) == len(pairs)
        and len({keys[at].line for at in starts}) == len(starts)
        # One key twice is no more than that, except that a step needs only one.
        and (names[0] == "call" or all(set(names[x][1:]) & set(names[parts[0]]) for x in parts))
    )
    if not is_several:
        yield item
        return
    for part in parts:
        first = keys[part.start]
        if part.start:
            log.add(first, *NO_DASH)
        yield Mapping(first.line, first.column, pairs[part])


def adopt_strays(
    root: Node, unknown: Collection[Node], log: Log, helps: Callable[[], bool]
) -> None:
    """Moves unknown keys into the block above them, wherever `helps` then says that it does."""
    for node in _walk(root):
        pairs = node.pairs if isinstance(node, Mapping) else []
        for at in reversed(range(len(pairs) - 1)):
            key, value = pairs[at]
            inside = value.pairs if isinstance(value, Mapping) and value.line > key.line else []
            if key in unknown or not isinstance(key, Scalar) or not (inside or is_blank(value)):
                continue
            strays = list(takewhile(lambda pair: pair[0] in unknown, pairs[at + 1 :]))
            if not strays or strays[0][0].line == key.line:
                continue
            before, moved = list(pairs), [*inside, *strays]
            first = moved[0][0]
            pairs[at : at + 1 + len(strays)] = [(key, Mapping(first.line, first.column, moved))]
            if not helps():
                pairs[:] = before
                continue
            spaces = first.column - 1 if inside else key.column + 1
            for stray, _ in strays:
                problem = f"this belongs under `{excerpt(key.text)}`, but lines up with it"
                log.add(stray, problem, f"indent it by {spaces} spaces")


def _walk(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, Sequence):
            waiting += node.items
        elif isinstance(node, Mapping):
            waiting += [value for _, value in node.pairs]
