"""What a case is given besides its arguments: a program's arguments, input and files."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import jinja2
from jinja2 import meta
from jinja2.sandbox import SandboxedEnvironment

from polykata.model import values as v
from polykata.model.case import Step, Surroundings
from polykata.model.errors import BadInput
from polykata.model.exercise import Templates
from polykata.model.values import MAX_TEXT_CHARACTERS, Value
from polykata.spec.context import Context
from polykata.spec.format import keys
from polykata.spec.parsing import nodes
from polykata.spec.parsing.log import Log
from polykata.spec.parsing.nodes import Node, Scalar, excerpt
from polykata.spec.parsing.sections import Section, entries, section, text

_JINJA = SandboxedEnvironment(undefined=jinja2.StrictUndefined, keep_trailing_newline=True)
_FILE_NAME = re.compile(
    r"(?!\.{1,2}(/|$))(?!.*/\.{1,2}(/|$))([^/\\:\0]{1,200}/){0,8}[^/\\:\0]{1,200}"
)
_FROM = keys.Keys("the file", ("from",))


class Unfillable(Exception):
    """A template fails on some input. Its text names the key and the cause."""


def read_templates(given: Section, parameters: Sequence[str], context: Context) -> Templates:
    used: set[str] = set()

    def template(node: Node, key: str) -> str:
        source = text(node, key, context.log)
        try:
            names = meta.find_undeclared_variables(_JINJA.parse(source))
        except jinja2.TemplateSyntaxError as error:
            context.log.add(node, f"`{key}` is no Jinja2 template ({error.message})", "mend it")
            return ""
        used.update(names)
        for name in sorted(unknown := names - {*parameters}):
            remedy = context.log.suggestion(name, parameters)
            context.log.add(node, f"`{key}` uses `{excerpt(name)}`, which is no parameter", remedy)
        return "" if unknown else source

    files = [
        (template(name, "files"), template(body, "files") if isinstance(body, Node) else body)
        for name, body in _files(given, context)
    ]
    args = [template(node, "args") for node in given.items("args")]
    stdin = template(given["stdin"], "stdin") if "stdin" in given else None
    return Templates(tuple(args), stdin, tuple(files), bool(used))


def read_surroundings(
    node: Node, given: Section, templates: Templates, inputs: Mapping[str, Value], context: Context
) -> Surroundings:
    """What a case states is literal, and replaces the task's template."""
    log = context.log
    files = [
        (file_name(name, log), text(body, "files", log).encode(errors="replace"))
        if isinstance(body, Node)
        else (file_name(name, log), body)
        for name, body in _files(given, context)
    ]
    args = [text(each, "args", log) for each in given.items("args")]
    wanted = Templates(
        () if "args" in given else templates.args,
        None if "stdin" in given else templates.stdin,
        () if "files" in given else templates.files,
    )
    try:
        made = _filled(wanted, inputs)
    except Unfillable as error:
        if not log.mistakes:
            log.add(node, f"for this case, {error}", "mend the template or the `input`")
        made = Surroundings()
    stdin = given.text("stdin") if "stdin" in given else made.stdin
    return Surroundings(tuple(args) or made.args, stdin, tuple(files) or made.files)


def surrounded(step: Step, templates: Templates) -> Step:
    """A probe's first step, with the surroundings that its input stands for."""
    if templates == Templates():
        return step
    inputs = dict(zip(step.operation.parameters, step.values, strict=True))
    return step._replace(surroundings=_filled(templates, inputs))


def file_name(node: Scalar, log: Log) -> str:
    if not _FILE_NAME.fullmatch(node.text):
        problem = f"`{excerpt(node.text)}` is no name of a file in the working folder"
        log.add(node, problem, "write one such as notes.txt or data/notes.txt")
    return node.text


def _files(given: Section, context: Context) -> Iterator[tuple[Scalar, Node | bytes]]:
    found = entries(given["files"], "`files`", context.log) or {}
    for name, body in found.values():
        yield name, _loaded(body, context) if isinstance(body, nodes.Mapping) else body


def _loaded(node: Node, context: Context) -> bytes:
    where = section(node, _FROM, context.log)["from"]
    path = text(where, "from", context.log)
    if isinstance(where, Scalar) and path not in context.data_files:
        try:
            if not _FILE_NAME.fullmatch(path):
                raise BadInput("it lies outside canonical-data/")
            context.data_files[path] = context.load(path)
        except BadInput as error:
            problem = f"`{excerpt(path)}` cannot be used: {str(error).partition(';')[0]}"
            context.log.add(where, problem, "name a file by its path from canonical-data/")
    return context.data_files.get(path, b"")


def _filled(templates: Templates, inputs: Mapping[str, Value]) -> Surroundings:
    plain = {name: _plain(value) for name, value in inputs.items()}

    def filled(source: str, key: str) -> str:
        made, size = [], 0
        try:
            for part in _compiled(source).generate(plain):
                made.append(part)
                if (size := size + len(part)) > MAX_TEXT_CHARACTERS:
                    raise OverflowError(f"over {MAX_TEXT_CHARACTERS:,} characters")
        except Exception as error:  # A template is code, and may raise anything.
            raise Unfillable(f"the template of `{key}` fails ({error})") from None
        return "".join(made)

    files = []
    for name, body in templates.files:
        if not _FILE_NAME.fullmatch(path := filled(name, "files")):
            raise Unfillable(f"`files` gives `{excerpt(path)}`, which is no name of a file")
        data = filled(body, "files").encode(errors="replace") if isinstance(body, str) else body
        files.append((path, data))
    args = tuple(filled(source, "args") for source in templates.args)
    stdin = None if templates.stdin is None else filled(templates.stdin, "stdin")
    return Surroundings(args, stdin, tuple(files))


@lru_cache(maxsize=256)
def _compiled(source: str) -> jinja2.Template:
    return _JINJA.from_string(source)


def _plain(value: Value) -> Any:
    """A set becomes a list, so that its order is the same on every run."""
    match value:
        case v.TupleValue(items):
            return tuple(map(_plain, items))
        case v.Items(items):
            return list(map(_plain, items))
        case v.MapValue(pairs):
            return {_key(key): _plain(item) for key, item in pairs}
        case v.RecordValue(_, fields):
            return v.as_variant(value, {name: _plain(item) for name, item in fields})
        case v.EnumValue(_, member):
            return member
        case _:
            return value


def _key(value: Value) -> Any:
    if isinstance(value, v.RecordValue) and value.member:
        return (value.member, _key(v.MapValue(value.fields))) if value.fields else value.member
    if isinstance(value, v.MapValue | v.RecordValue):
        pairs = value.pairs if isinstance(value, v.MapValue) else value.fields
        return tuple((_key(key), _key(item)) for key, item in pairs)
    return tuple(map(_key, value.items)) if isinstance(value, v.Items) else _plain(value)
