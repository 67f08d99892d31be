"""One whole exercise file."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from polykata.files import read_bytes
from polykata.model.errors import Mistakes
from polykata.model.exercise import DEFAULT_LANGUAGE, FORMAT, Exercise
from polykata.spec.context import Context
from polykata.spec.format import keys
from polykata.spec.format.limits import MAX_DATA_BYTES, MAX_POINTS, MAX_TIMEOUT
from polykata.spec.naming import own_name
from polykata.spec.packages import read_packages
from polykata.spec.parsing import scalars
from polykata.spec.parsing.document import compose
from polykata.spec.parsing.log import Log
from polykata.spec.parsing.nodes import Node, Scalar, excerpt
from polykata.spec.parsing.sections import Section, check_name, section
from polykata.spec.tasks import read_tasks
from polykata.spec.types.declarations import read_declarations
from polykata.spec.widths import widened


def read_exercise(
    text: str,
    file: str,
    slug: str,
    languages: Collection[str],
    *,
    blanks: bool = False,
) -> Exercise:
    """Raises Mistakes with all that is wrong.

    `file` is its path as messages show it, `slug` its stem, and `languages` the known names.
    With `blanks`, an answer that is left out leaves its step open.
    """
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    log = Log(file)
    root = compose(text, log)
    given = section(root, keys.EXERCISE, log)
    _check_format(given)
    _check_slug(given, slug)
    first, *others = offered = _languages(given, languages)

    def load(path: str) -> bytes:
        return read_bytes(Path(file).parent / path, MAX_DATA_BYTES)

    context = Context(log, slug, first, languages, blanks, load)
    exercise = _exercise(root, given, offered, context)
    variants = {
        name: _exercise(root, given, offered, replace(context, language=name))
        for name in (others if context.differs else ())
    }
    if log.mistakes:
        raise Mistakes([*log.mistakes, *log.warnings])
    exercise = replace(exercise, warnings=tuple(log.warnings))
    return replace(_widened(exercise), variants={k: _widened(x) for k, x in variants.items()})


def _widened(exercise: Exercise) -> Exercise:
    return replace(exercise, tasks=widened(exercise.tasks))


def _exercise(root: Node, given: Section, offered: tuple[str, ...], context: Context) -> Exercise:
    log, slug = context.log, context.slug
    context.module = own_name(given, "module", context)
    scope = read_declarations(given, log)
    tasks = read_tasks(given.items("tasks", needed=True), scope, context)
    context.needs = {}
    packages = read_packages(given, context)
    return Exercise(
        slug=slug,
        title=given.line("title"),
        tasks=tasks,
        points=given.amount("points", len(tasks), MAX_POINTS),
        place=log.place(root),
        languages=offered,
        blurb=given.text("blurb").strip(),
        concepts=_concepts(given),
        order=given.whole("order", MAX_POINTS),
        introduction=given.text("introduction"),
        source=given.text("source").strip(),
        data_files=dict(context.data_files),
        packages=packages,
        load_timeout=given.amount("load_timeout", 20 if packages else 5, MAX_TIMEOUT),
        locates="locate" not in given or given.flag("locate"),
        module=context.module,
        module_place=log.place(given["module"]) if context.module else None,
        needs=tuple(context.needs.items()),
    )


def _check_format(given: Section) -> None:
    node = given["format"]
    if not isinstance(node, Scalar):
        given.log.misfit(node, "format", "a number", f"write `format: {FORMAT}`")
    elif scalars.INT.parse(node.text) != FORMAT:
        problem = f"this polykata reads format {FORMAT}, not `{excerpt(node.text)}`"
        given.log.add(node, problem, f"upgrade polykata, or write `format: {FORMAT}`")


def _check_slug(given: Section, slug: str) -> None:
    name, node = given.text("exercise"), given["exercise"]
    if not isinstance(node, Scalar):
        return
    before = len(given.log.mistakes)
    check_name(node, "kebab-case", "an exercise's name, and its file's,", given.log)
    if name != slug and len(given.log.mistakes) == before:
        problem = f"the exercise is `{excerpt(name)}`, but its file is named `{excerpt(slug)}`"
        given.log.add(node, problem, "rename one to match the other")


def _languages(given: Section, known: Collection[str]) -> tuple[str, ...]:
    names = given.distinct("languages", needed=True)
    for name, node in names.items():
        if name not in known:
            problem = f"there is no language `{excerpt(name)}`"
            given.log.add(node, problem, given.log.suggestion(name, known))
    return tuple(names) or (DEFAULT_LANGUAGE,)


def _concepts(given: Section) -> tuple[str, ...]:
    names = given.distinct("concepts")
    for node in names.values():
        check_name(node, "kebab-case", "a concept's name", given.log)
    return tuple(names)
