from collections.abc import Iterable, Sequence

from polykata.languages._beam import float_literal, string_literal
from polykata.languages.contract.code import Code, Group, Style, fitted, flat, hugging
from polykata.languages.contract.spelling import Spelling, pascal_case
from polykata.languages.gleam.source import indented, split_imports
from polykata.model import types as t
from polykata.model.case import Step
from polykata.model.operation import Operation
from polykata.model.wording import printable

_KEYWORDS = (
    "as assert auto case const delegate derive echo else fn if implement import let macro opaque"
    " panic pub test todo type use module_info record_info"
)
# Erlang has one space of module names. These are its own, and those that the native tests import.
_TAKEN_MODULES = (
    "application argparse array atomics auth base64 binary c calendar cerl code compile counters"
    " crypto dets dict digraph epp erlang erpc ets file filelib filename gen gleam global graph"
    " group heart inet init io json kernel lists logger maps math net option orddict ordsets os"
    " peer pg pool proplists qlc queue rand random re rpc set sets shell slave socket sofs string"
    " supervisor sys timer trace unicode user zip zlib zstd disk_log error_handler error_logger"
    " gb_sets gb_trees gen_event gen_server gen_statem io_lib persistent_term proc_lib uri_string"
    " code_server digraph_utils escript eval_bits file_server file_sorter global_group"
    " global_search group_history ram_file standard_error unicode_util"
)
_TAKEN_PREFIXES = ("gleam_", "polykata_", "erl_", "erts_", "beam_", "prim_")
_TAKEN_CONSTRUCTORS = {"Ok", "Error", "Some", "None", "True", "False", "Nil", "Set"}
_TAKEN_TYPES = "BitArray Bool Dict Float Int List Option Result String UtfCodepoint"
_TYPES = {"char": "String", "map": "Dict", "optional": "Option", "tuple": "#"}


class GleamSpelling(Spelling):
    style = Style(width=80, indent=2, trailing_separator=True)
    nouns = {  # noqa: RUF012
        "bool": "a Bool",
        "int": "an Int",
        "float": "a Float",
        "string": "a String",
        "char": "a String of one character",
        "list": "a List",
        "set": "a Set",
        "map": "a Dict",
        "optional": "an Option",
        "result": "a Result",
    }
    absent = "None"
    has_defaults = False

    def __init__(self, module: str = "") -> None:
        self._prefix = f"{module}." if module else ""

    def qualified(self, module: str) -> "GleamSpelling":
        """For code outside the solution's module."""
        return GleamSpelling(module)

    def has_floats(self, type_: t.Type) -> bool:
        return any(isinstance(part, t.FloatType) for part in t.walk([type_]))

    def module(self, slug: str) -> str:
        name = slug.replace("-", "_")
        if name.startswith(_TAKEN_PREFIXES) or name == "gleam":
            return f"exercise_{name}"
        return f"{name}_exercise" if name in f"{_TAKEN_MODULES} {_KEYWORDS}".split() else name

    def name(self, snake_case: str) -> str:
        return f"{snake_case}_" if snake_case in _KEYWORDS.split() else snake_case

    def type_name(self, name: str) -> str:
        taken = name in _TAKEN_CONSTRUCTORS or name in _TAKEN_TYPES.split()
        return f"{name}Type" if taken else name

    def member_name(self, enum: str, member: str) -> str:
        name = pascal_case(member)
        return enum + name if name in _TAKEN_CONSTRUCTORS else name

    def constructors(self, type_: t.Type) -> frozenset[str]:
        if isinstance(type_, t.EnumType | t.UnionType):
            members = type_.members if isinstance(type_, t.EnumType) else type_.variants
            return frozenset(self.member_name(type_.name, member) for member in members)
        return frozenset([self.type(type_)])

    def type(self, type_: t.Type) -> str:
        return flat(self.type_code(type_))

    def type_code(self, type_: t.Type) -> Code:
        if isinstance(type_, t.Declared):
            return self._prefix + self.type_name(type_.name)
        name = _TYPES.get(word := t.keyword(type_), word.capitalize())
        if self._prefix and name in ("Dict", "Option", "Set"):
            name = f"{name.lower()}.{name}"
        parts = [self.type_code(part) for part in t.arguments(type_)]
        if isinstance(type_, t.ResultType) and not type_.error:
            parts.append("String")
        return Group(f"{name}(", parts, ")") if parts else name

    def labelled(self, types: dict[str, t.Type]) -> Iterable[Code]:
        return [(f"{self.name(name)}: ", self.type_code(of)) for name, of in types.items()]

    def definition(self, operation: Operation) -> str:
        """Up to the brace that opens the body."""
        opening = f"pub fn {self.operation(operation)}("
        head = Group(opening, self.labelled(operation.signature), ")")
        returns = self.type_code(operation.returns) if operation.gives else "Nil"
        *above, last = fitted((head, f" -> {flat(returns)} {{"), self.style).split("\n")
        ending = (last.partition(" -> ")[0], " -> ", returns, " {")
        return "\n".join([*above, fitted(ending, self.style)]).removesuffix(" {")

    def snippet(self, operation: Operation, name: str, takes_all: bool = False) -> str:
        """As a function of the parameters that it names, or of all. Its imports are left out."""
        shown = operation.shown
        parameters = [
            (f"{self.name(x)}: ", self.type_code(of)) if x in shown else "_"
            for x, of in operation.signature.items()
            if takes_all or x in shown
        ]
        head = fitted((Group(f"fn {name}(", parameters, ")"), " {"), self.style)
        return f"{head}\n{indented(split_imports(operation.code)[1])}\n}}"

    def step(self, step: Step) -> Code:
        if not (code := step.operation.code):
            return super().step(step)
        body = split_imports(code)[1]
        lines = [f"let {self.name(name)} = {flat(x)}" for name, x in self.given(step).items()]
        return printable("\n".join([code.removesuffix(body).strip(), *lines, body]).strip())

    def binding(self, left: str, value: Code) -> str:
        """A statement in a function's body."""
        if len(line := f"  {left} = {flat(value)}") <= self.style.width:
            return line
        if isinstance(value, Group) and value.opening in ("[", "#("):
            return "  " + fitted((f"{left} = ", value), self.style, 2)
        return f"  {left} =\n    {fitted(self._hugged(value, 4), self.style, 4)}"

    def _hugged(self, call: Code, indent: int) -> Code:
        """As the formatter does, breaks only a last list or tuple if all before it fits a line."""
        match call:
            case Group(function, (*first, Group("[" | "#(" as opening, items, closing)), ")"):
                start = function + "".join(f"{flat(x)}, " for x in first) + opening
                if items and indent + len(start) <= self.style.width:
                    return Group(start, items, f"{closing})")
                return call
            case _:
                return call

    def scalar(self, value: bool | int | float | str, type_: t.Type | None) -> str:
        if isinstance(value, str):
            return string_literal(value)
        if isinstance(value, float):
            whole, dot, rest = float_literal(value).partition(".")
            return _grouped(whole) + dot + rest
        return _grouped(str(value)) if type(value) is int else str(value)

    def list(self, items: Sequence[Code]) -> Code:
        return Group("[", items, "]")

    def tuple(self, items: Sequence[Code]) -> Code:
        return Group("#(", items, ")")

    def set(self, items: Sequence[Code], is_key: bool) -> Code:
        return Group("set.from_list([", items, "])") if items else "set.new()"

    def map(self, keys: Sequence[Code], values: Sequence[Code]) -> Code:
        pairs = [self.tuple(pair) for pair in zip(keys, values, strict=True)]
        return Group("dict.from_list([", pairs, "])") if pairs else "dict.new()"

    def record(self, name: str, fields: dict[str, Code]) -> Code:
        arguments = [(f"{self.name(field)}: ", item) for field, item in fields.items()]
        constructor = self._prefix + self.type_name(name)
        return self.call(constructor, arguments) if arguments else constructor

    def member(self, enum: str, member: str) -> Code:
        return self._prefix + self.member_name(enum, member)

    def variant(self, union: str, member: str, fields: dict[str, Code]) -> Code:
        """Without labels, which a solution need not have."""
        constructor = self._prefix + self.member_name(union, member)
        return self.call(constructor, [*fields.values()]) if fields else constructor

    def error(self, message: Code) -> Code:
        return self.call("Error", [message])

    def present(self, item: Code) -> Code:
        return self.call("Some", [item])

    def success(self, item: Code) -> Code:
        return self.call("Ok", [item])

    def call(self, function: str, arguments: Sequence[Code]) -> Code:
        return hugging(function, arguments, ("[", "#("))


def _grouped(whole: str) -> str:
    """The formatter puts underscores in numbers of five digits or more."""
    return f"{int(whole):_}" if len(whole.lstrip("-")) > 4 and whole[-1].isdigit() else whole
