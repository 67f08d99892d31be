import math
import re
from collections.abc import Iterable, Sequence

from polykata.languages.contract.code import Code, Group, Style, flat
from polykata.languages.contract.spelling import MARK_START, Spelling, pascal_case, quoted
from polykata.model import types as t
from polykata.model.case import Step
from polykata.model.operation import Operation
from polykata.model.wording import printable

_KEYWORDS = (
    "abstract and as asr assert base begin break checked class component const constraint continue"
    " default delegate do done downcast downto elif else end exception extern false finally fixed"
    " for fun function global if in include inherit inline interface internal land lazy let lor lsl"
    " lsr lxor match member mixin mod module mutable namespace new null of open or override"
    " parallel params private process protected public pure rec return sig static struct tailcall"
    " then to trait true try type upcast use val virtual void when while with yield"
)
# Generated code relies on these meaning what they usually do.
_TAKEN_NAMES = frozenset(f"{_KEYWORDS} failwith infinity nan".split())
_TAKEN_TYPES = "Map Result Set Some None Ok Error TestRunner"
_TAKEN_MODULES = (
    "Array Array2D Async Checked Event FSharp List Map Microsoft Observable Operators Option Printf"
    " Result Seq Set String System Test TestRunner Tests Unchecked ValueOption"
)
_TAKEN_CASES = "Error Failure Map None Ok Set Some"
_COMPOUND = r"-|(?:Some|Ok|Error) |(?:Set|Map) \[|[A-Z][\w']*\.[\w'.]+[ (]"
_INTS = {32: ("int", ""), 64: ("int64", "L"), None: ("bigint", "I")}


def _escape(point: int) -> str:
    return f"\\u{point:04X}" if point <= 0xFFFF else f"\\U{point:08X}"


def _argument(code: Code) -> Code:
    text = flat(code).lstrip(MARK_START)
    return ("(", code, ")") if re.match(_COMPOUND, text) else code


def cases_of(type_: t.EnumType | t.UnionType) -> Iterable[str]:
    return type_.members if isinstance(type_, t.EnumType) else type_.variants


class FSharpSpelling(Spelling):
    style = Style(width=100, indent=4, trailing_separator=False)
    nouns = {"bool": "true or false", "char": "a char", "optional": "an option"}  # noqa: RUF012
    absent = "None"
    has_defaults = False
    reader = ""
    module_pattern = "[A-Z][A-Za-z0-9]*"
    function_pattern = r"[A-Za-z]\w*'*"

    def __init__(self, outside_of: str = "") -> None:
        self._outside_of = outside_of

    def outside(self, module: str) -> "FSharpSpelling":
        """For other files, where the module hides a type of its own name."""
        return FSharpSpelling(module)

    def is_taken(self, function: str) -> bool:
        return function in _TAKEN_NAMES

    def module(self, slug: str) -> str:
        name = pascal_case(slug)
        if name[0].isdigit():
            return f"Exercise{name}"
        return f"{name}Exercise" if name in _TAKEN_MODULES.split() else name

    def name(self, snake_case: str) -> str:
        name = snake_case[:1] + pascal_case(snake_case)[1:]
        return f"{name}'" if name in _TAKEN_NAMES else name

    def field(self, snake_case: str) -> str:
        return pascal_case(snake_case)

    def type_name(self, name: str) -> str:
        return f"{name}'" if name in _TAKEN_TYPES.split() else name

    def member_name(self, enum: str, member: str) -> str:
        name = pascal_case(member)
        return f"{name}'" if name in ("Tags", "Tag") else name

    def hides_built_in(self, type_: t.EnumType | t.UnionType) -> bool:
        """Whether one of its cases would take the place of `None`, `Ok` or the like."""
        return any(pascal_case(member) in _TAKEN_CASES.split() for member in cases_of(type_))

    def is_used_early(self, type_: t.Type, declared: Sequence[t.Type]) -> bool:
        """Whether a type above it needs it or a later one, so that it must begin with `and`."""
        above = declared[: declared.index(type_)]
        return len(t.declared(above)) > len(above)

    def part(self, type_: t.Type) -> str:
        """A type as it stands in a product, or before `list`."""
        return f"({self.type(type_)})" if isinstance(type_, t.TupleType) else self.type(type_)

    def type(self, type_: t.Type) -> str:
        match type_:
            case t.IntType():
                return _INTS[type_.bits][0]
            case t.ListType():
                return f"{self.part(type_.item)} list"
            case t.OptionalType():
                return f"{self.part(type_.item)} option"
            case t.SetType():
                return f"Set<{self.type(type_.item)}>"
            case t.MapType():
                return f"Map<{self.type(type_.key)}, {self.type(type_.value)}>"
            case t.ResultType():
                error = self.type(type_.error) if type_.error else "string"
                return f"Result<{self.type(type_.item)}, {error}>"
            case t.TupleType():
                return " * ".join(map(self.part, type_.items))
            case t.EnumType() | t.RecordType() | t.UnionType():
                return self.type_name(type_.name)
            case _:
                return t.keyword(type_)

    def definition(self, function: str, operation: Operation, is_typed: bool = True) -> str:
        """Up to its `=`."""
        shown = [(name, of) for name, of in operation.signature.items() if name in operation.shown]
        typed = [f"({self.name(name)}: {self.type(of)})" for name, of in shown]
        returns = self.type(operation.returns) if operation.gives else "unit"
        parts = [f"let {function}", *(typed or ["()"]), *([f": {returns}"] if is_typed else [])]
        fits = len(" ".join(parts)) + 2 <= self.style.width
        return (" " if fits else "\n    ").join(parts)

    def parts(self, snippet: Operation) -> Sequence[str]:
        """The lines at its start that open modules, and the rest."""
        opening = re.match(r"(?:\s*(?://.*\s*)*+open\s.*)*", snippet.code)
        end = opening.end() if opening else 0
        return snippet.code[:end], snippet.code[end:].strip("\n")

    def has_result(self, step: Step, usual: Operation) -> bool:
        """A case's own snippet that is to raise may be of any type."""
        is_free = step.expected.raises and step.operation.code != usual.code
        return step.operation.gives and not is_free

    def snippet(self, snippet: Operation, opened: Sequence[str], is_typed: bool) -> str:
        """What a module holds to run it: the function `call`, which sees those that are opened."""
        imports, body = self.parts(snippet)
        lines = [*(f"open {module}" for module in opened), *([imports] if imports else [])]
        head = f"{self.definition('call', snippet, is_typed)} ="
        return "\n".join([*lines, "", head, re.sub(r"(?m)^(?=.)", "    ", body)])

    def step(self, step: Step) -> Code:
        if step.operation.kind != "snippet":
            return super().step(step)
        imports, body = map(printable, self.parts(step.operation))
        values = (f"let {self.name(name)} = {flat(x)}" for name, x in self.given(step).items())
        return "\n".join(filter(None, [imports, *values, body]))

    def pattern(self, regex: str) -> str:
        """One of Python's regular expressions, as .NET writes it."""
        others = {r"\Z": r"\z", "(?P<": "(?<", "{,": "{0,", r"\_": "_"}
        return re.sub(
            r"\(\?P=(\w+)\)|\(\?P<|\{,(?=\d*\})|\\.",
            lambda found: rf"\k<{found[1]}>" if found[1] else others.get(found[0], found[0]),
            regex,
        )

    def scalar(self, value: bool | int | float | str, type_: t.Type | None) -> str:
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, str):
            if isinstance(type_, t.CharType) and len(value) == 1:
                return "'" + quoted(value, _escape, {'"': '"', "'": "\\'"})[1:-1] + "'"
            return quoted(value, _escape)
        if isinstance(value, int):
            if isinstance(type_, t.FloatType):
                return f"{value}.0"
            return f"{value}{_INTS[type_.bits][1] if isinstance(type_, t.IntType) else ''}"
        if not math.isfinite(value):
            return repr(value).replace("inf", "infinity")
        return repr(value).replace("e+", "e")

    def list(self, items: Sequence[Code]) -> Code:
        return Group("[ ", items, " ]", ";") if items else "[]"

    def tuple(self, items: Sequence[Code]) -> Code:
        return Group("(", items, ")")

    def set(self, items: Sequence[Code], is_key: bool) -> Code:
        return ("Set ", self.list(items)) if items else "Set.empty"

    def map(self, keys: Sequence[Code], values: Sequence[Code]) -> Code:
        pairs = [self.tuple(pair) for pair in zip(keys, values, strict=True)]
        return ("Map ", self.list(pairs)) if pairs else "Map.empty"

    def record(self, name: str, fields: dict[str, Code]) -> Code:
        return Group("{ ", ((f"{self.field(x)} = ", item) for x, item in fields.items()), " }", ";")

    def member(self, enum: str, member: str) -> Code:
        name = self.type_name(enum)
        path = f"{name}.{name}" if name == self._outside_of else name
        return f"{path}.{self.member_name(enum, member)}"

    def variant(self, union: str, member: str, fields: dict[str, Code]) -> Code:
        case = flat(self.member(union, member))
        if len(fields) > 1:
            return Group(f"{case}(", fields.values(), ")")
        return (f"{case} ", *map(_argument, fields.values())) if fields else case

    def error(self, message: Code) -> Code:
        return ("Error ", _argument(message))

    def present(self, item: Code) -> Code:
        return ("Some ", _argument(item))

    def success(self, item: Code) -> Code:
        return ("Ok ", _argument(item))

    def call(self, function: str, arguments: Sequence[Code]) -> Code:
        return Group(f"{function} ", map(_argument, arguments or ["()"]), "", "")
