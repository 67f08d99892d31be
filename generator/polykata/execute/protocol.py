"""The lines that go to a driver, and the meaning of those that come back.

Replies come from a process that runs a student's code: whatever they hold, the worst that comes of
reading them is Garbled.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, TypeVar

from polykata.execute.loading import Plan
from polykata.languages.contract.language import Language
from polykata.languages.contract.spelling import Spelling
from polykata.model import types as t
from polykata.model import wire
from polykata.model.case import Step
from polykata.model.errors import Place
from polykata.model.operation import Operation
from polykata.model.outcome import Event, PassedOver, Raised, Ran, Unbound
from polykata.model.suite import Suite, SuiteTask
from polykata.model.values import MAX_TEXT_CHARACTERS
from polykata.model.wire import Encoded, Garbled
from polykata.model.wording import printable, shortened

T = TypeVar("T")
Tells = Literal["", "lines", "variables"]

_MESSAGE_LENGTH = 4000
_SPARE_PRINTED = 100_000
_PROMPT = 100
_MOST_PRINTED = 5_000_000


def load_request(suite: Suite, language: Language, runs: bool, plan: Plan) -> bytes:
    """Unless it `runs`, the solution is only compiled: loading a program would run it."""
    module, file = language.spelling.module(suite.stem), language.solution_path(suite.stem)
    output = suite.limits.output_characters
    body: dict[str, Any] = {"module": module, "file": file, "output": output}
    if suite.packages:
        body["packages"] = [package.name for package in suite.packages]
    if runs and suite.has_program:
        body["program"] = True
    if plan.has_entropy:
        body["entropy"] = True
    if passing := plan.passing:
        body["skip"] = [{"file": x.file, "line": x.line, "column": x.column} for x in passing.skip]
        body["hurry"] = passing.hurries
    return f"load {wire.dumps(body if runs else {**body, 'runs': False})}\n".encode()


def trace_request(most: int, tells: Tells) -> bytes:
    """From now on the solution may run `most` lines in all."""
    return f"trace {wire.dumps({'most': most, 'tells': tells})}\n".encode()


def redo_request(source: str, runs: bool, keeps: bool = False) -> bytes:
    """If it `keeps` the module, the source only defines some functions anew."""
    return f"redo {wire.dumps({'source': source, 'runs': runs, 'keeps': keeps})}\n".encode()


def requests(task: SuiteTask, steps: Sequence[Step], spell: Spelling) -> bytes:
    """The line that binds the task, and one for each step."""
    # A function that only snippets call need not exist.
    first_steps = [case.steps[0] for case in task.cases[:1]]
    operations = dict.fromkeys(x.operation for x in steps or first_steps) or task.operations
    # A program's parameters only shape its input, so it need not declare their types.
    types = () if task.operations[0].kind == "program" else task.types()
    body = {
        "operations": [_operation(operation, spell) for operation in operations],
        "types": {of.name: _declaration(of, spell) for of in t.declared(types)},
    }
    positions = {operation: at for at, operation in enumerate(operations)}
    lines = [f"step [{positions[step.operation]},{_given(step, spell)}]\n" for step in steps]
    return "".join([f"task {wire.dumps(body)}\n", *lines]).encode()


def printing_limit(step: Step) -> int:
    """Of a step whose prints are compared. It is far more than a right solution needs."""
    wanted = MAX_TEXT_CHARACTERS if step.is_open else len(step.expected.prints)
    # The terminal also shows each typed line, and a prompt for it.
    stdin = step.surroundings.stdin or ""
    return _SPARE_PRINTED + 4 * wanted + len(stdin) + _PROMPT * stdin.count("\n")


def _given(step: Step, spell: Spelling) -> str:
    is_shorter = step.omitted and spell.has_defaults
    arguments = wire.encode_arguments(step.passed) if is_shorter else step.arguments
    if step.operation.order:
        arguments = wire.encode_arguments(step.operation.ordered(step.values))
    if not step.is_interactive:
        return arguments
    # Not the step's own limit, which would tell of the answer.
    limit = _MOST_PRINTED if step.operation.prints else None
    arguments = Encoded("[]") if step.operation.kind == "program" else arguments
    return f"{arguments},{wire.dumps([step.surroundings.stdin, step.surroundings.args, limit])}"


def _operation(operation: Operation, spell: Spelling) -> dict[str, Any]:
    body = {
        "kind": operation.kind,
        "name": spell.operation(operation),
        "parameters": [_type(type_, spell) for type_ in operation.signature.values()],
        "returns": _type(operation.returns, spell),
        "gives": operation.gives,
    }
    more = {
        "code": operation.code,
        "names": operation.code and [spell.name(name) for name in operation.signature],
        "writes": operation.writes,
        "raises": bool(operation.exceptions),
    }
    return body | {key: value for key, value in more.items() if value}


def _type(type_: t.Type, spell: Spelling) -> Any:
    return wire.type_to_json(type_, spell.has_open_tuples)


def _declaration(type_: t.Declared, spell: Spelling) -> dict[str, Any]:
    def fields(record: t.RecordType) -> list[Any]:
        return [[name, spell.field(name), _type(x, spell)] for name, x in record.fields.items()]

    name = spell.type_name(type_.name)
    if isinstance(type_, t.EnumType):
        members = [[member, spell.member_name(type_.name, member)] for member in type_.members]
        return {"name": name, "members": members}
    if isinstance(type_, t.UnionType):
        pairs = type_.variants.items()
        variants = [[x, spell.variant_name(type_.name, x), fields(of)] for x, of in pairs]
        return {"name": name, "variants": variants}
    return {"name": name, "fields": fields(type_), **({"keys": type_.keys} if type_.keys else {})}


def printed(body: str) -> str:
    return _typed(wire.loads(body), str)


def changed(body: str) -> tuple[int, Encoded]:
    position, comma, value = body[1:-1].partition(",")
    if not comma:
        raise Garbled("no position")
    return _typed(wire.loads(position), int), Encoded(value)


def place(body: str) -> Place | None:
    data = _object(body)
    if not (file := _text(data, "file")):
        return None
    line, column = (_count(data.get(key, 0), 10**7) for key in ("line", "column"))
    return Place(file, line, column)


def error(body: str) -> Encoded:
    data = _object(body)
    reason = data["reason"] if "reason" in data else _typed(data.get("message"), str)
    return wire.encode(wire.decode(wire.dumps({"error": reason})))


def raised(body: str, output: str) -> Raised:
    data = _object(body)
    classes = tuple(_typed(name, str)[:100] for name in _typed(data.get("classes", []), list)[:50])
    unwritten, lacks_input = (data.get(key) is True for key in ("unwritten", "lacks_input"))
    message, lacks = _text(data, "message"), _text(data, "lacks")
    return Raised(message, place(body), unwritten, output, classes, lacks_input, lacks=lacks)


def was_running(body: str) -> bool:
    return _object(body).get("running") is True


def passed(body: str, output: str) -> PassedOver:
    if not (where := place(body)):
        raise Garbled("no place")
    lists = (_typed(_object(body).get(key, []), list)[:500] for key in ("defines", "users"))
    defines, users = (tuple(_typed(name, str)[:200] for name in x) for x in lists)
    cause = raised_as_error(body)
    cause = cause and replace(cause, output=output)
    return PassedOver(where, cause, defines, users)


def raised_as_error(body: str) -> Raised | None:
    """None in a language whose errors are values."""
    data = _object(body)
    return raised(wire.dumps(data["raised"]), "") if "raised" in data else None


def wrote(body: str) -> tuple[str, str | None]:
    match wire.loads(body):
        case [str(name), str() | None as text]:
            return name, text
        case _:
            raise Garbled("not a file")


def ran(body: str) -> Ran:
    def event(data: Any) -> Event:
        match data:
            case [int(line), int(count), int(depth), list(told)]:
                texts = tuple(_typed(text, str)[:500] for text in told[:50])
                return Event(_count(line), _count(count), _count(depth), texts)
            case _:
                raise Garbled("not an event")

    data = _object(body)
    lines = tuple(_typed(line, int) for line in _typed(data.get("lines"), list))
    events = tuple(map(event, _typed(data.get("events"), list)))
    return Ran(_count(data.get("count")), lines, events)


def exited(body: str) -> int:
    return _typed(wire.loads(body), int) % 256


def unbound(body: str, output: str = "") -> Unbound:
    data = _object(body)
    others = _typed(data.get("others", []), list)[:500]
    takes = data.get("takes")
    return Unbound(
        _text(data, "name"),
        tuple(printable(_typed(name, str)[:100]) for name in others),
        None if takes is None else _count(takes, 1000),
        _text(data, "detail"),
        output,
    )


def _object(body: str) -> dict[str, Any]:
    return _typed(wire.loads(body), dict)


def _text(data: dict[str, Any], key: str) -> str:
    return printable(shortened(_typed(data.get(key, ""), str), _MESSAGE_LENGTH))


def _count(data: Any, most: int = 10**9) -> int:
    return min(max(_typed(data, int), 0), most)


def _typed(data: Any, kind: type[T]) -> T:
    if type(data) is not kind:
        raise Garbled(f"not {kind.__name__}")
    return data
