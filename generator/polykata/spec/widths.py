"""Says of each `int` how wide it must be, for languages that have several kinds."""

from collections.abc import Sequence

from polykata.model import types as t
from polykata.model import values as v
from polykata.model.exercise import Task
from polykata.model.frozen import replace
from polykata.model.signature import Signature
from polykata.model.values import Value


def widened(task: Task) -> Task:
    parameters = {
        name: _widened(type_, [case.arguments[at] for case in task.cases])
        for at, (name, type_) in enumerate(task.signature.parameters.items())
    }
    returns = _widened(task.signature.returns, [case.expected for case in task.cases])
    return replace(task, signature=Signature(task.signature.function, parameters, returns))


def _widened(type_: t.Type, given: Sequence[Value], within: tuple[str, ...] = ()) -> t.Type:
    values = [*given, *(type_.bounds.one_of or ())]
    rows = [value.items for value in values if isinstance(value, v.Items)]
    match type_:
        case t.IntType():
            numbers = [
                x for x in (*values, type_.bounds.min, type_.bounds.max) if isinstance(x, int)
            ]
            needed = 1 + max(((~x if x < 0 else x).bit_length() for x in numbers), default=0)
            if type_.bits is None or needed <= type_.bits:
                return type_
            return replace(type_, bits=64 if needed <= 64 else None)
        case t.ListType() | t.SetType():
            items = [item for row in rows for item in row]
            return replace(type_, item=_widened(type_.item, items, within))
        case t.OptionalType() | t.ResultType():
            return replace(type_, item=_widened(type_.item, values, within))
        case t.TupleType():
            parts = (
                _widened(x, [row[at] for row in rows], within) for at, x in enumerate(type_.items)
            )
            return replace(type_, items=tuple(parts))
        case t.MapType():
            pairs = [pair for x in values if isinstance(x, v.MapValue) for pair in x.pairs]
            key = _widened(type_.key, [key for key, _ in pairs], within)
            value = _widened(type_.value, [item for _, item in pairs], within)
            return replace(type_, key=key, value=value)
        case t.RecordType():
            # In place, because every task must see the same record.
            records = [dict(x.fields) for x in values if isinstance(x, v.RecordValue)]
            for name in type_.fields if records or type_.name not in within else ():
                column = [record[name] for record in records]
                type_.fields[name] = _widened(type_.fields[name], column, (*within, type_.name))
            return type_
        case _:
            return type_
