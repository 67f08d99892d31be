from argparse import ArgumentParser, Namespace
from pathlib import Path

from polykata.authoring import new
from polykata.authoring.importing import Import, plan_import
from polykata.authoring.importing.example import Example, plan_example, read_example, try_example
from polykata.cli import BAD_INPUT, PASSED, terminal
from polykata.course import Course
from polykata.files import shown
from polykata.languages import language_named
from polykata.languages.contract.language import Language
from polykata.model.errors import BadInput, Fault
from polykata.model.exercise import DEFAULT_LANGUAGE
from polykata.model.wording import counted


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a canonical-data.json")
    parser.add_argument(
        "--language",
        action="append",
        default=[],
        metavar="L",
        help=f"may be repeated (default: the example's, else {DEFAULT_LANGUAGE})",
    )
    parser.add_argument(
        "--example", type=Path, metavar="FILE", help="install this solution as the example"
    )
    parser.add_argument("--force", action="store_true", help="let it replace a written example")


def run(options: Namespace) -> int:
    if options.example and options.files[1:]:
        raise BadInput(f"{options.example}: an example solves one exercise; name only its file")
    example = read_example(options.example) if options.example else None
    languages = [*map(language_named, options.language), *([example.language] if example else [])]
    root = new.course_to_extend(options.course).root
    status = PASSED
    origins: dict[str, Path] = {}
    for file in dict.fromkeys(options.files):
        try:
            # Afresh, since a course lists its exercises once.
            _import(
                Course(root), file, [*dict.fromkeys(languages)], example, options.force, origins
            )
        except BadInput as error:
            terminal.warn(str(error))
            status = BAD_INPUT
    return status


def _import(
    course: Course,
    file: Path,
    languages: list[Language],
    example: Example | None,
    force: bool,
    origins: dict[str, Path],
) -> None:
    done = plan_import(course, file, languages, example)
    slug, is_started = done.exercise.slug, new.is_started(course)
    if (first := origins.setdefault(slug, file)) != file:
        raise BadInput(f"{shown(file)}: {shown(first)} is {slug} too; import only one of them")
    if example and example.language.name not in done.exercise.languages:
        title, example = example.language.title, None
        done.warnings.append(f"{shown(file)}: without {title}, the example is not installed")
    path = example and plan_example(done.plan, course, done.exercise, example, force)
    list(done.plan.carry_out())
    if not is_started:
        terminal.say(f"Started a course in {course.root}")
    terminal.say(_summary(done))
    for note in done.notes:
        terminal.say(f"{shown(done.path)}: {note}")
    # With no probes, an example that is still the stub is nothing to be warned of.
    examples = [course.example_path(slug, language_named(x)) for x in done.exercise.languages]
    for warning in (*done.warnings, *(x for x in done.plan.notices if x.path not in examples)):
        terminal.warn(f"warning: {warning}")
    if example and path:
        _try(course, done, example, path)


def _summary(done: Import) -> str:
    name, cases = shown(done.path), counted(done.added, "case")
    if done.is_first:
        return f"Wrote {name}: {counted(len(done.exercise.tasks), 'task')}, {cases}"
    if done.added or done.removed:
        return f"Updated {name}: added {cases}, removed {done.removed}"
    return f"{name} has no new or retired cases"


def _try(course: Course, done: Import, example: Example, path: Path) -> None:
    try:
        passed, findings = try_example(course, done.exercise, example)
    except Fault as fault:
        terminal.warn(f"warning: {shown(path)} is installed, but could not be tried: {fault}")
        return
    tasks = counted(len(done.exercise.tasks), "task")
    terminal.say(f"Installed {shown(path)}, which passes {passed} of {tasks}")
    for finding in findings:
        terminal.warn(f"warning: {finding}")
