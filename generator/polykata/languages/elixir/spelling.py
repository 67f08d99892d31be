import re
from collections.abc import Iterable, Iterator, Sequence

from polykata.languages._beam import float_literal, string_literal
from polykata.languages.contract.code import Code, Group, Style, fitted, flat, hugging
from polykata.languages.contract.spelling import Spelling, pascal_case
from polykata.languages.elixir import names
from polykata.model import types as t
from polykata.model.case import Step
from polykata.model.operation import Operation
from polykata.model.wording import printable, width

_SCALARS = {"bool": "boolean()", "int": "integer()", "float": "float()", "json": "term()"}


def file_stem(slug: str) -> str:
    stem = re.sub(r"[-.]|(?<=[a-z0-9])(?=[A-Z])", "_", slug).lower()
    taken = pascal_case(stem) in names.MODULES or stem in names.APPLICATIONS | names.KEYWORDS
    return f"{stem}_exercise" if taken else stem


def _grouped(number: str) -> str:
    """As the formatter writes six digits or more."""
    return re.sub(r"^-?\d{6,}", lambda digits: f"{int(digits[0]):_}", number)


def _named(types: Iterable[t.Type]) -> Iterator[str]:
    for type_ in types:
        if isinstance(type_, t.RecordType | t.UnionType):
            yield type_.name
        yield from _named(t.arguments(type_))


class ElixirSpelling(Spelling):
    style = Style(width=98, indent=2, trailing_separator=False)
    nouns = {  # noqa: RUF012
        "bool": "true or false",
        "char": "a string of one character",
        "json": "a JSON value (nil, true, false, a number, a string, a list or a map)",
        "set": "a MapSet",
        "result": "{:ok, value} or {:error, message}",
    }
    absent = "nil"
    has_subclasses = False
    reader = "`IO.gets`"
    module_pattern = r"[A-Z]\w*(\.[A-Z]\w*)*"
    function_pattern = r"[a-z]\w*[?!]?"

    def __init__(self, prefix: str = "", marks_json: bool = False, is_late: bool = False) -> None:
        self._prefix, self._marks_json, self._is_late = prefix, marks_json, is_late

    def qualified(
        self, module: str, marks_json: bool = False, is_late: bool = False
    ) -> "ElixirSpelling":
        """For code outside the solution's module. Native tests compare marked JSON loosely.

        `is_late`: the code must compile although the solution may lack a struct.
        """
        return ElixirSpelling(f"{module}.", marks_json, is_late)

    def module(self, slug: str) -> str:
        is_own = slug[:1].isupper() and slug not in names.MODULES
        return slug if is_own else pascal_case(file_stem(slug))

    def name(self, snake_case: str) -> str:
        return f"{snake_case}_" if snake_case in names.KEYWORDS else snake_case

    def function(self, snake_case: str) -> str:
        return f"{snake_case}_" if snake_case in names.FORMS else self.name(snake_case)

    def type_name(self, name: str) -> str:
        return f"{name}Type" if name in names.EVERYDAY_MODULES else name

    def member_name(self, enum: str, member: str) -> str:
        # These three atoms are the absent optional and the booleans.
        return f"{member}_" if member in ("nil", "true", "false") else member

    def shadowed(self, operations: Iterable[Operation]) -> Sequence[str]:
        """Kernel's imports that would make a call of the solution's own function ambiguous."""
        heads = (
            (self.operation(x), len(x.parameters) - omitted)
            for x in operations
            for omitted in range(len(x.optional) + 1)
        )
        return sorted(f"{name}: {n}" for name, n in heads if f"{name}/{n}" in names.IMPORTS)

    def used_early(self, declared: Sequence[t.Declared]) -> Sequence[str]:
        """The modules that a type names above their own `defmodule`, and so need an alias."""
        above: set[str] = set()
        early = []
        for type_ in declared:
            if type_.name in above:
                early.append(self.type_name(type_.name))
            above.update(_named(t.held(type_)))
        return sorted(early)

    def type(self, type_: t.Type) -> str:
        return flat(self.type_code(type_))

    def type_code(self, type_: t.Type) -> Code:
        inner = [self.type_code(argument) for argument in t.arguments(type_)]
        match type_:
            case t.EnumType() | t.RecordType() | t.UnionType():
                return f"{self.type_name(type_.name)}.t()"
            case t.ListType():
                return self.list(inner)
            case t.SetType():
                return Group("MapSet.t(", inner, ")")
            case t.MapType():
                return self.map([("optional(", inner[0], ")")], inner[1:])
            case t.TupleType():
                return self.tuple(inner)
            case t.OptionalType():
                return (inner[0], " | nil")
            case t.ResultType():
                error = flat(self.error(inner[1] if inner[1:] else "String.t()"))
                return (self.success(inner[0]), f" | {error}")
            case _:
                return _SCALARS.get(t.keyword(type_), "String.t()")

    def definition(self, operation: Operation, indent: int = 0) -> str:
        """The `@spec` and the head of a function, on a line that is already indented so far."""
        function, margin = self.operation(operation), "\n" + " " * indent
        takes = self.call(function, [self.type_code(x) for x in operation.signature.values()])
        returns = self.type_code(operation.returns) if operation.gives else "any()"
        spec = f"{flat(takes)} :: {flat(returns)}"
        if indent + len(f"@spec {spec}") > self.style.width:
            start = fitted((takes, " ::"), self.style, indent + 6)
            spec = f"{start}{margin}{' ' * 8}{fitted(returns, self.style, indent + 8)}"
        parameters = [self._parameter(operation, name) for name in operation.signature]
        head = self.call(function, parameters) if parameters else function
        return f"@spec {spec}{margin}def {fitted(head, self.style, indent + 4)}"

    def _parameter(self, operation: Operation, name: str) -> Code:
        if name not in operation.optional:
            return self.name(name)
        default = self.literal(operation.defaults[name], operation.parameters[name])
        return (f"{self.name(name)} \\\\ ", default)

    def step(self, step: Step) -> Code:
        operation = step.operation
        if operation.kind == "snippet":
            lines = (f"{self.name(name)} = {flat(x)}" for name, x in self.given(step).items())
            return "\n".join([*lines, printable(operation.code)])
        arguments = self.arguments(operation, step.values)
        return self.call(self.operation(operation), arguments[: -step.omitted or None])

    def assignment(self, variable: str, text: str, indent: int) -> str:
        """Of a text, on a line that is already indented so far. Several lines make a heredoc."""
        margin, literal = " " * indent, self.scalar(text, None)
        if "\n" not in text.removesuffix("\n"):
            fits = width(f"{margin}{variable} = {literal}") <= self.style.width
            return f"{variable} = {literal}" if fits else f"{variable} =\n{margin}  {literal}"
        lines = [self.scalar(x, None)[1:-1] for x in text.removesuffix("\n").split("\n")]
        lines = [x if '\\"' * 3 in x else x.replace('\\"', '"') for x in lines]
        lines[-1] += "" if text.endswith("\n") else "\\"
        return "\n".join([f'{variable} = """', *(x and margin + x for x in lines), f'{margin}"""'])

    def scalar(self, value: bool | int | float | str, type_: t.Type | None) -> str:
        if isinstance(value, str):
            return string_literal(value).replace("#{", "\\#{")
        return _grouped(float_literal(value) if isinstance(value, float) else str(value).lower())

    def list(self, items: Sequence[Code]) -> Code:
        return Group("[", items, "]")

    def tuple(self, items: Sequence[Code]) -> Code:
        return Group("{", items, "}")

    def set(self, items: Sequence[Code], is_key: bool) -> Code:
        return Group("MapSet.new([", items, "])") if items else "MapSet.new()"

    def map(self, keys: Sequence[Code], values: Sequence[Code]) -> Code:
        return Group("%{", ((k, " => ", v) for k, v in zip(keys, values, strict=True)), "}")

    def record(self, name: str, fields: dict[str, Code]) -> Code:
        items = [(f"{self.name(field)}: ", item) for field, item in fields.items()]
        struct = self._prefix + self.type_name(name)
        if self._is_late:
            return Group("struct!(", [struct, *items], ")")
        return Group(f"%{struct}{{", items, "}")

    def member(self, enum: str, member: str) -> Code:
        return f":{self.member_name(enum, member)}"

    def variant(self, union: str, member: str, fields: dict[str, Code]) -> Code:
        tag = self.member(union, member)
        return self.tuple([tag, *fields.values()]) if fields else tag

    def variant_type(self, union: t.UnionType, member: str) -> Code:
        """The fields go by position, so the type gives their names."""
        fields = union.variants[member].fields.items()
        named = {name: (f"{self.name(name)} :: ", self.type_code(x)) for name, x in fields}
        return self.variant(union.name, member, {**named})

    def json(self, item: Code, is_outermost: bool) -> Code:
        return Group("json(", [item], ")") if self._marks_json and is_outermost else item

    def error(self, message: Code) -> Code:
        return self.tuple([":error", message])

    def success(self, item: Code) -> Code:
        return self.tuple([":ok", item])

    def call(self, function: str, arguments: Sequence[Code]) -> Code:
        return hugging(self._prefix + function, arguments, ("[", "{", "%"))
