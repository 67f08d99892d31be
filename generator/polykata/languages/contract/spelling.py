"""How a language writes names, types, values and calls. The walk is here, the syntax in each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import repeat

from polykata.languages.contract.code import Code, Style, flat
from polykata.model import types as t
from polykata.model import values as v
from polykata.model.case import Step
from polykata.model.operation import Operation
from polykata.model.types import Type
from polykata.model.values import Path, Value
from polykata.model.wording import printable

# No literal holds a raw control character, so these cannot be mistaken.
MARK_START, MARK_END = "\x02", "\x03"

_INSIDE_JSON = t.JsonType()

_NOUNS = {
    "bool": "a boolean",
    "int": "an integer",
    "float": "a float",
    "string": "a string",
    "char": "one character",
    "json": "a JSON value",
    "list": "a list",
    "set": "a set",
    "map": "a map",
    "tuple": "a tuple",
    "optional": "an optional value",
    "result": "a result",
}


class Spelling(ABC):
    style: Style
    nouns: dict[str, str]
    """The language's own words for kinds of type, by their keyword in YAML."""
    absent: str
    """An optional that holds nothing."""
    mutable = False
    """Whether a function can change its arguments."""
    has_dict_records = False
    """Whether a record with `dict: true` is a plain map."""
    has_open_tuples = False
    """Whether `tuple[T, ...]` is a tuple, and not a list."""
    has_defaults = True
    """Whether a call can leave out an argument. If not, it is passed the `default`."""
    has_subclasses = True
    """Whether one class of exception can stand for another."""
    needs_return = False
    """Whether a function without `return` gives back `absent`."""
    reader = "the function that reads"
    """What takes a prompt and reads a line. Empty if a prompt can only be printed."""
    exit = ""
    """The code that ends a program, with `{}` for its status."""
    module_pattern = function_pattern = "[a-z][a-z0-9_]*"
    """What an exercise's own `module` and `name` must look like."""

    @abstractmethod
    def module(self, slug: str) -> str:
        """Of a slug, or of an exercise's own `module`, which changes only if it is taken."""

    def is_taken(self, function: str) -> bool:
        """Whether no function can have this very name."""
        return self.function(function) != function

    @abstractmethod
    def name(self, snake_case: str) -> str:
        """A parameter."""

    def field(self, snake_case: str) -> str:
        return self.name(snake_case)

    def function(self, snake_case: str) -> str:
        return self.name(snake_case)

    @abstractmethod
    def type_name(self, name: str) -> str:
        """A record or an enum."""

    @abstractmethod
    def member_name(self, enum: str, member: str) -> str: ...

    @abstractmethod
    def type(self, type_: Type) -> str: ...

    @abstractmethod
    def scalar(self, value: bool | int | float | str, type_: Type | None) -> str: ...

    @abstractmethod
    def list(self, items: Sequence[Code]) -> Code: ...

    @abstractmethod
    def tuple(self, items: Sequence[Code]) -> Code: ...

    @abstractmethod
    def set(self, items: Sequence[Code], is_key: bool) -> Code:
        """`is_key`: it lies inside another set, or inside a key of a map."""

    @abstractmethod
    def map(self, keys: Sequence[Code], values: Sequence[Code]) -> Code: ...

    @abstractmethod
    def record(self, name: str, fields: dict[str, Code]) -> Code: ...

    @abstractmethod
    def member(self, enum: str, member: str) -> Code: ...

    def variant(self, union: str, member: str, fields: dict[str, Code]) -> Code:
        """A value of a union, in a language with that feature."""
        return self.record(self.variant_name(union, member), fields)

    def variant_name(self, union: str, member: str) -> str:
        return self.member_name(union, member)

    def declares(self, type_: t.Declared) -> Sequence[str]:
        """The names that a solution defines for it."""
        members = type_.variants if isinstance(type_, t.UnionType) else ()
        return [self.type_name(type_.name), *(self.variant_name(type_.name, x) for x in members)]

    @abstractmethod
    def error(self, message: Code) -> Code: ...

    def present(self, item: Code) -> Code:
        return item

    def json(self, item: Code, is_outermost: bool) -> Code:
        """Each level of a `json` value. `item` spells it as the plain value that it is."""
        return item

    def success(self, item: Code) -> Code:
        return item

    @abstractmethod
    def call(self, function: str, arguments: Sequence[Code]) -> Code:
        """`function` is already spelt."""

    def noun(self, type_: Type) -> str:
        word = "tuple" if self.has_open_tuples and t.is_open_tuple(type_) else t.keyword(type_)
        return self.nouns.get(word) or _NOUNS.get(word) or f"a `{self.type_name(word)}`"

    def as_shown(self, value: Value, type_: Type | None) -> Value:
        """For a language that holds a value in another shape than the data format does."""
        return value

    def literal(self, value: Value, type_: Type | None) -> Code:
        return _Walk(self).code(self.as_shown(value, type_), type_, None, False)

    def operation(self, operation: Operation) -> str:
        """The name that a solution gives it."""
        return operation.spelt or self.function(operation.name)

    def arguments(self, operation: Operation, values: Sequence[Value]) -> Sequence[Code]:
        """In the solution's order."""
        pairs = zip(values, operation.parameters.values(), strict=True)
        return operation.ordered([self.literal(value, type_) for value, type_ in pairs])

    def given(self, step: Step) -> dict[str, Code]:
        """The arguments that a student meets, by parameter."""
        operation = step.operation
        pairs = zip(operation.signature, self.arguments(operation, step.values), strict=True)
        return {name: literal for name, literal in pairs if name in operation.shown}

    def step(self, step: Step) -> Code:
        """As a student would take it, in code or at a prompt."""
        return self.call(
            self.operation(step.operation), self.arguments(step.operation, step.values)
        )


def marked(spelling: Spelling, value: Value, type_: Type, path: Path) -> tuple[str, int, int]:
    """The value on one line, and where the part at `path` starts and ends in it."""
    text = flat(_Walk(spelling).code(spelling.as_shown(value, type_), type_, path, False))
    start, end = text.find(MARK_START), text.find(MARK_END) - 1
    return text.replace(MARK_START, "").replace(MARK_END, ""), start, end


def pascal_case(name: str) -> str:
    """Of a name in snake_case, or of a slug."""
    return "".join(word[:1].upper() + word[1:] for word in name.replace("-", "_").split("_"))


def quoted(text: str, escape: Callable[[int], str], special: dict[str, str] | None = None) -> str:
    """A string in double quotes. `escape` spells a code point that cannot be seen."""
    table = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t", **(special or {})}
    parts = (
        table.get(char) or (char if char.isprintable() else escape(ord(char))) for char in text
    )
    return f'"{"".join(parts)}"'


class _Walk:
    """Spells any value. Where it does not fit its type, the type is of no help and is dropped."""

    def __init__(self, spelling: Spelling) -> None:
        self.spell = spelling

    def code(self, value: Value, type_: Type | None, mark: Path | None, is_key: bool) -> Code:
        spell = self.spell
        if not isinstance(value, v.ErrorValue | v.Foreign):
            if isinstance(type_, t.ResultType):
                return spell.success(self.code(value, type_.item, mark, is_key))
            if isinstance(type_, t.OptionalType) and value is not None:
                return spell.present(self.code(value, type_.item, mark, is_key))
        if mark == ():
            return (MARK_START, self.code(value, type_, None, is_key), MARK_END)

        if isinstance(type_, t.JsonType) and ((kind := t.json_kind(value)) or value is None):
            if isinstance(kind, t.ListType):
                kind = t.ListType(_INSIDE_JSON)
            elif isinstance(kind, t.MapType):
                kind = t.MapType(kind.key, _INSIDE_JSON)
            item = self.code(value, kind, mark, is_key)
            return spell.json(item, type_ is not _INSIDE_JSON)

        def each(
            values: Sequence[Value], types: Sequence[Type], is_key: bool, mark: Path | None = mark
        ) -> list[Code]:
            padded = repeat(types[0]) if len(types) == 1 else iter(types)
            return [
                self.code(
                    x, next(padded, None), mark[1:] if mark and mark[0] == at else None, is_key
                )
                for at, x in enumerate(values)
            ]

        type_ = type_ and t.narrowed(type_, value)
        inner = t.arguments(type_) if type_ else ()
        match value:
            case None:
                return spell.absent
            case bool() | int() | float() | str():
                return spell.scalar(value, type_)
            case v.ListValue(items):
                return spell.list(each(items, inner, is_key))
            case v.TupleValue(items):
                return spell.tuple(each(items, inner, is_key))
            case v.SetValue(items):
                return spell.set(each(items, inner, True), is_key)
            case v.MapValue(pairs):
                keys = each([key for key, _ in pairs], inner[:1], True, None)
                return spell.map(keys, each([item for _, item in pairs], inner[1:], is_key))
            case v.RecordValue(name, fields):
                types = list(type_.fields.values()) if isinstance(type_, t.RecordType) else []
                codes = each([item for _, item in fields], types, is_key)
                parts = dict(zip([printable(field) for field, _ in fields], codes, strict=True))
                name, _, member = printable(name).partition(".")
                return spell.variant(name, member, parts) if member else spell.record(name, parts)
            case v.EnumValue(name, member):
                return spell.member(printable(name), printable(member))
            case v.ErrorValue(reason):
                of = type_.error if isinstance(type_, t.ResultType) else None
                return spell.error(self.code(reason, of or t.StringType(), None, False))
            case v.Foreign(_, text):
                return printable(" ".join(text.splitlines()))
            case _:
                raise AssertionError(value)
