import math
import re
import shlex
import sys
from collections.abc import Iterator, Mapping, Sequence
from keyword import iskeyword

from polykata.languages.contract.code import Code, Group, Style, fitted, flat
from polykata.languages.contract.spelling import Spelling, pascal_case, quoted
from polykata.languages.python.annotations import WIDTH, Annotation, annotation, definition
from polykata.model import types as t
from polykata.model import values as v
from polykata.model.case import Step
from polykata.model.operation import Operation
from polykata.model.values import Value
from polykata.model.wording import printable, width

# A solution of such a name would hide, or be hidden by, a module that pytest needs. Modules that
# only some releases of Python have are listed, so that file names do not depend on the release.
_TAKEN_MODULES = (
    "pytest py pluggy conftest iniconfig packaging pygments test aifc annotationlib asynchat"
    " asyncore audioop cgi cgitb chunk compression crypt distutils imghdr imp lib2to3 mailcap"
    " msilib nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib"
)
_TAKEN_TYPES = {"Enum", "NotImplementedError", "TypedDict", "ValueError"}
# What native tests use themselves, so that an object cannot be named so there.
_TAKEN_VARIABLES = "assert_same call error float frozenset pytest set solution str"
_TAKEN_BY_CHANNELS = (
    "assert_contains assert_exactly assert_lines assert_words code evaluate expected load_solution"
    " printed raises result terminal typed written"
)
_NULLABLE = t.OptionalType | t.JsonType
_MUTABLE = t.ListType | t.SetType | t.MapType | t.JsonType | t.RecordType | t.UnionType
# No declared type is in lower case.
_DICT = "dict"


def _escape(point: int) -> str:
    return ascii(chr(point))[1:-1]


class PythonSpelling(Spelling):
    style = Style(width=WIDTH, indent=4, trailing_separator=True)
    nouns = {"bool": "True or False", "int": "an int", "map": "a dict"}  # noqa: RUF012
    absent = "None"
    mutable = True
    has_dict_records = True
    has_open_tuples = True
    needs_return = True
    reader = "`input()`"
    exit = "sys.exit({})"
    module_pattern = function_pattern = r"[A-Za-z]\w*"

    def __init__(self, prefix: str = "", marks_json: bool = False, is_plain: bool = True) -> None:
        self._prefix, self._marks_json = prefix, marks_json
        self._taken = [] if is_plain else _TAKEN_BY_CHANNELS.split()

    def qualified(
        self, prefix: str, marks_json: bool = False, is_plain: bool = True
    ) -> "PythonSpelling":
        """For code outside the solution's module. Native tests compare marked JSON loosely.

        Those that are not plain need more names for themselves.
        """
        return PythonSpelling(prefix, marks_json, is_plain)

    def module(self, slug: str) -> str:
        name = slug.replace("-", "_")
        taken = iskeyword(name) or name in sys.stdlib_module_names or name in _TAKEN_MODULES.split()
        return f"{name}_exercise" if taken else name

    def name(self, snake_case: str) -> str:
        return f"{snake_case}_" if iskeyword(snake_case) else snake_case

    def type_name(self, name: str) -> str:
        return f"{name}_" if iskeyword(name) or name in _TAKEN_TYPES else name

    def member_name(self, enum: str, member: str) -> str:
        return member.upper()

    def variant_name(self, union: str, member: str) -> str:
        return self.type_name(pascal_case(member))

    def alias(self, union: t.UnionType) -> str:
        name, *classes = self.declares(union)
        line = f"{name} = {' | '.join(classes)}"
        if len(line) <= WIDTH:
            return line
        between = " | " if len(line) - len(name) + 1 <= WIDTH else "\n    | "
        return f"{name} = (\n    {between.join(classes)}\n)"

    def type(self, type_: t.Type) -> str:
        return str(self._annotation(type_))

    def noun(self, type_: t.Type) -> str:
        if isinstance(type_, t.RecordType) and type_.keys:
            keys = ", ".join(self.scalar(key, None) for key in type_.keys.values())
            return f"a dict with just the key{'s' * (len(type_.keys) > 1)} {keys}"
        return super().noun(type_)

    def typed_dict(self, record: t.RecordType) -> str:
        """Its declaration: a class, unless a key could not be an attribute."""
        name = self.type_name(record.name)
        fields = {key: record.fields[field] for field, key in (record.keys or {}).items()}
        if all(re.fullmatch(r"[A-Za-z]\w*", x, re.ASCII) and not iskeyword(x) for x in fields):
            lines = (self.field_line(key, type_) for key, type_ in fields.items())
            return "\n".join([f"class {name}(TypedDict):", *lines])
        # As text, since a record may name one that is declared after it.
        types = [f'"{self.type(type_)}"' for type_ in fields.values()]
        body = self.map([self.scalar(key, None) for key in fields], types)
        return fitted((f"{name} = ", self.call("TypedDict", [f'"{name}"', body])), self.style)

    def as_shown(self, value: Value, type_: t.Type | None) -> Value:
        """The value as Python holds it.

        A record that is a dict is renamed, and its fields spelt as keys. Where a tuple of any
        length belongs, lists and tuples trade places, as they do in the driver.
        """
        if isinstance(value, str | int):
            return value
        type_ = type_ and t.narrowed(type_, value)
        match type_, value:
            case t.ResultType(), v.ErrorValue(reason):
                return v.ErrorValue(self.as_shown(reason, type_.error))
            case t.OptionalType() | t.ResultType(), _:
                return self.as_shown(value, type_.item)
            case t.ListType(is_tuple=True), v.ListValue(items) | v.TupleValue(items):
                other = v.TupleValue if isinstance(value, v.ListValue) else v.ListValue
                return other(tuple(self.as_shown(x, type_.item) for x in items))
            case t.ListType(), v.ListValue(items):
                return v.ListValue(tuple(self.as_shown(x, type_.item) for x in items))
            case t.SetType(), v.SetValue(items):
                return v.SetValue(tuple(self.as_shown(x, type_.item) for x in items))
            case t.TupleType(), v.TupleValue(items) if len(items) == len(type_.items):
                return v.TupleValue(tuple(map(self.as_shown, items, type_.items)))
            case t.MapType(), v.MapValue(pairs):
                keys = (self.as_shown(key, type_.key) for key, _ in pairs)
                held = (self.as_shown(x, type_.value) for _, x in pairs)
                return v.MapValue(tuple(zip(keys, held, strict=True)))
            case t.RecordType(), v.RecordValue(name, fields) if name == type_.name:
                parts = [(k, self.as_shown(x, type_.fields.get(k))) for k, x in fields]
                if type_.keys:
                    return v.RecordValue(_DICT, tuple((self._key(type_, k), x) for k, x in parts))
                return v.RecordValue(name, tuple(parts))
            case _:
                return value

    def _key(self, record: t.RecordType, field: str) -> str:
        return self.scalar((record.keys or {}).get(field, field), None)

    def field_line(self, name: str, type_: t.Type) -> str:
        spelt = self._annotation(type_)
        return spelt.outside_brackets(f"{self.name(name)}: ", indent=" " * self.style.indent)

    def operation(self, operation: Operation) -> str:
        is_class = operation.kind == "constructor"
        return self.type_name(operation.name) if is_class else super().operation(operation)

    def definition(self, operation: Operation) -> str:
        """A head without its colon, or a property's annotation. In a class it is indented."""
        if operation.kind == "property":
            return self.field_line(operation.name, operation.returns)
        in_class = operation.kind != "function"
        parameters = {
            self._parameter(operation, name): self._type_and_default(operation, name)
            for name in operation.signature
        }
        returns = self._annotation(operation.returns) if operation.gives else Annotation("None")
        name = "__init__" if operation.kind == "constructor" else self.operation(operation)
        return definition(name, parameters, returns, in_class)

    def _parameter(self, operation: Operation, name: str) -> str:
        return "self_" if name == "self" and operation.owner else self.name(name)

    def _type_and_default(self, operation: Operation, name: str) -> tuple[Annotation, str]:
        type_ = operation.parameters[name]
        if name not in operation.optional:
            return self._annotation(type_), ""
        if self._has_mutable_default(operation, name) and not isinstance(type_, _NULLABLE):
            return self._annotation(t.OptionalType(type_)), " = None"
        return self._annotation(type_), f" = {flat(self.literal(operation.defaults[name], type_))}"

    def _has_mutable_default(self, operation: Operation, name: str) -> bool:
        value, type_ = operation.defaults[name], operation.parameters[name]
        is_scalar = not isinstance(value, v.Items | v.MapValue | v.RecordValue)
        return not is_scalar and any(
            x.keys
            if isinstance(x, t.RecordType)
            else isinstance(x, _MUTABLE) and not t.is_open_tuple(x)
            for x in t.walk([type_])
        )

    def opening(self, operation: Operation) -> Iterator[str]:
        """A stub's first lines, where all calls would share a mutable default."""
        for name in (x for x in operation.optional if self._has_mutable_default(operation, x)):
            spelt, type_ = self._parameter(operation, name), operation.parameters[name]
            if isinstance(type_, _NULLABLE):  # None has a meaning of its own there.
                yield f"# All calls share the default of `{spelt}`. Copy it before you change it."
                continue
            yield f"if {spelt} is None:"
            yield f"    {spelt} = {flat(self.literal(operation.defaults[name], type_))}"

    def _annotation(self, type_: t.Type) -> Annotation:
        return annotation(type_, self.type_name)

    def step(self, step: Step, watcher: str = "", held: Mapping[str, str] = {}) -> Code:
        """`watcher` names a function to make the call through, if an argument could be changed.

        `held` has the variables that hold some of the arguments, by parameter.
        """
        operation = step.operation
        if operation.kind == "program":
            file = f"{self.module(operation.module)}.py"
            return printable(shlex.join(["python", file, *step.surroundings.args]))
        variable, given = self._variable(operation.owner), self.given(step, held)
        if operation.kind == "snippet":
            lines = (f"{self.name(name)} = {flat(code)}" for name, code in given.items())
            return "\n".join([*lines, printable(operation.code)])
        is_member = operation.kind in ("method", "property")
        target = (f"{variable}." if is_member else self._prefix) + self.operation(operation)
        if operation.kind == "property":
            return target
        arguments = [*given.values()]
        could_change = any(map(self.could_change, operation.parameters.values()))
        if watcher and not operation.rules.mutates and (could_change or not operation.owner):
            target, arguments = watcher, [target, *arguments]
        call = self.call(target, arguments)
        return (f"{variable} = ", call) if operation.kind == "constructor" else call

    def given(self, step: Step, held: Mapping[str, str] = {}) -> dict[str, Code]:
        """Each argument, or the variable that holds it, by parameter."""
        passed = [*step.operation.signature][: -step.omitted or None]
        return {
            name: held.get(name, x) for name, x in super().given(step).items() if name in passed
        }

    def could_change(self, type_: t.Type) -> bool:
        return any(isinstance(part, _MUTABLE) for part in t.walk([type_]))

    def holders(self, operation: Operation, parameters: Sequence[str]) -> dict[str, str]:
        """A variable for each, under a name that a test does not need for something else."""
        taken = {*f"{_TAKEN_VARIABLES} {_TAKEN_BY_CHANNELS}".split()}
        taken |= {self._variable(operation.owner)}
        holders = {}
        for parameter in parameters:
            name = self.name(parameter)
            while name in taken:
                name = f"my_{name}"
            taken.add(name)
            holders[parameter] = name
        return holders

    def _variable(self, class_name: str) -> str:
        name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", class_name).lower()
        taken = [*_TAKEN_VARIABLES.split(), *self._taken]
        return f"my_{name}" if iskeyword(name) or name in taken else name

    def text(self, text: str, before: str, indent: int, after: str = "") -> str:
        """A line of code around a string. A long string is written line by line, in parentheses."""
        literal, margin = self.scalar(text, None), " " * indent
        inner = margin + " " * self.style.indent
        parts = [literal] if width(inner + literal) <= WIDTH else []
        parts = parts or [self.scalar(x, None) for x in re.findall(r".*\n|.+", text)]
        is_hopeless = len(parts) == 1 and width(inner + literal) > WIDTH
        if is_hopeless or not parts or width(margin + before + literal + after) <= WIDTH:
            return before + literal + after
        return "\n".join([f"{before}(", *(inner + part for part in parts), f"{margin}){after}"])

    def scalar(self, value: bool | int | float | str, type_: t.Type | None) -> str:
        if isinstance(value, str):
            if value.count('"') > value.count("'"):
                return "'" + quoted(value, _escape, {'"': '"', "'": "\\'"})[1:-1] + "'"
            return quoted(value, _escape)
        if isinstance(value, float) and not math.isfinite(value):
            return f'float("{value}")'
        return repr(value).replace("e+", "e")

    def list(self, items: Sequence[Code]) -> Code:
        return Group("[", items, "]")

    def tuple(self, items: Sequence[Code]) -> Code:
        return f"({flat(items[0])},)" if len(items) == 1 else Group("(", items, ")")

    def set(self, items: Sequence[Code], is_key: bool) -> Code:
        if is_key:
            return Group("frozenset(", [Group("{", items, "}")] if items else [], ")")
        return Group("{", items, "}") if items else "set()"

    def map(self, keys: Sequence[Code], values: Sequence[Code]) -> Code:
        return Group("{", ((k, ": ", v) for k, v in zip(keys, values, strict=True)), "}")

    def record(self, name: str, fields: dict[str, Code]) -> Code:
        if name == _DICT:
            return self.map([*fields], [*fields.values()])
        arguments = [(f"{self.name(field)}=", item) for field, item in fields.items()]
        return self.call(self._prefix + self.type_name(name), arguments)

    def member(self, enum: str, member: str) -> Code:
        return f"{self._prefix}{self.type_name(enum)}.{self.member_name(enum, member)}"

    def json(self, item: Code, is_outermost: bool) -> Code:
        return self.call("Json", [item]) if self._marks_json and is_outermost else item

    def error(self, message: Code) -> Code:
        return ("raise ", self.call("ValueError", [message]))

    def call(self, function: str, arguments: Sequence[Code]) -> Code:
        return Group(f"{function}(", arguments, ")")
