"""The course that we ship is sound: it accepts right solutions and pinpoints wrong ones."""

import re
import shutil
from functools import cache
from pathlib import Path

import pytest

from courses import suite_of
from polykata import api
from polykata.checking.native import run_native_tests
from polykata.course import Course
from polykata.languages import language_named
from polykata.render.views import task_view
from toolchains import need

ROOT = Path(__file__).parent.parent
COURSE = Course(ROOT)
FOLDERS = sorted(path for path in ROOT.glob("exercises/*/*") if path.is_dir())

exercise = cache(COURSE.exercise)


def language(folder):
    return language_named(folder.parent.name)


def stub(folder):
    return folder / language(folder).solution_path(folder.name)


def example(folder):
    return COURSE.example_path(folder.name, language(folder))


def solutions(folder, kind):
    return sorted((folder / ".meta" / kind).glob(f"*{language(folder).suffix}"))


def functions(slug):
    return [task.signature.function for task in exercise(slug).tasks]


def in_language(folder, *paths):
    name = "/".join([folder.parent.name, folder.name, *(path.stem for path in paths)])
    return pytest.param(folder, *paths, id=name, marks=pytest.mark.toolchain(folder.parent.name))


def every_solution(kind):
    found = [in_language(folder, path) for folder in FOLDERS for path in solutions(folder, kind)]
    return pytest.mark.parametrize(("folder", "solution"), found)


every_folder = pytest.mark.parametrize("folder", [in_language(folder) for folder in FOLDERS])


def need_to_run(folder, *paths):
    need(folder.parent.name, *(path.read_text(encoding="utf-8") for path in paths))


def function_named_wrong(folder, solution):
    comment = language(folder).comment
    pattern = rf"{re.escape(comment)} fails: (\w+)\n{re.escape(comment)} advice: \S"
    header = re.match(pattern, solution.read_text(encoding="utf-8"))
    assert header, f"{solution} must begin with `{comment} fails:` and `{comment} advice:`"
    return header[1]


def failed_functions(folder, solution):
    """As the YAML names them. A solution that does not load is no answer to this question."""
    need_to_run(folder, example(folder), solution)
    verdict = api.check(solution, course=ROOT, exercise=folder.name)
    assert verdict.error is None, api.report(verdict)
    assert verdict.language == folder.parent.name
    judged = zip(functions(folder.name), verdict.tasks, strict=True)
    return [function for function, task in judged if not task.passed]


def native_results(folder, solution, tmp_path):
    need_to_run(folder, stub(folder), solution)
    copy = shutil.copytree(folder, tmp_path / folder.name, ignore=shutil.ignore_patterns(".meta"))
    shutil.copyfile(solution, copy / stub(folder).relative_to(folder))
    return run_native_tests(language(folder), copy)


def visible_cases(folder):
    return {
        (number, case.identifier)
        for number, task in enumerate(exercise(folder.name).tasks, 1)
        for case in task_view(number, task, language(folder), {}).cases
    }


def probes(folder):
    """For each task, the arguments of its probes with the example's answers."""
    need_to_run(folder, example(folder))
    suite = suite_of(COURSE, folder.name, language(folder))
    return [
        [(call.arguments, call.expected) for call in task.calls if call.kind == "probe"]
        for task in suite.tasks
    ]


def first_folder(slug):
    return COURSE.folder(slug, language_named(exercise(slug).languages[0]))


def test_the_founding_exercises_are_in_the_course():
    founding = {"gotta-snatch-em-all": 8, "tisbury-treasure-hunt": 4, "tisbury-treasure-records": 4}
    assert {slug: len(functions(slug)) for slug in founding} == founding


def test_there_is_a_folder_for_every_language_of_every_exercise():
    listed = {(name, slug) for slug in COURSE.slugs for name in exercise(slug).languages}
    assert {(folder.parent.name, folder.name) for folder in FOLDERS} == listed


def test_the_generated_files_are_up_to_date():
    assert api.generate(ROOT, write=False) == []


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_folder_has_its_lessons_and_both_kinds_of_solution(folder):
    for concept in exercise(folder.name).concepts:
        assert COURSE.lesson_path(concept, language(folder)).is_file()
    assert solutions(folder, "right")
    assert solutions(folder, "wrong")


@pytest.mark.parametrize("slug", COURSE.slugs)
def test_every_task_has_probes_and_a_wrong_solution(slug):
    assert all(task.probes > 0 for task in exercise(slug).tasks)
    folder = first_folder(slug)
    named = {function_named_wrong(folder, path) for path in solutions(folder, "wrong")}
    assert named == set(functions(slug))


@every_folder
def test_the_example_passes_every_task(folder):
    assert failed_functions(folder, example(folder)) == []


@every_folder
def test_the_stub_passes_no_task(folder):
    assert failed_functions(folder, stub(folder)) == functions(folder.name)


@every_folder
def test_the_example_passes_the_native_tests(folder, tmp_path):
    results = native_results(folder, example(folder), tmp_path)
    assert (results.passed, results.failed) == (True, set()), results.output


@every_folder
def test_the_stub_fails_every_native_test(folder, tmp_path):
    results = native_results(folder, stub(folder), tmp_path)
    assert (results.passed, results.failed) == (False, visible_cases(folder)), results.output


@pytest.mark.parametrize(
    "folder", [in_language(folder) for folder in FOLDERS if folder != first_folder(folder.name)]
)
def test_the_examples_agree_on_every_probe(folder):
    answers = probes(folder)
    assert all(answers)
    assert answers == probes(first_folder(folder.name))


@every_solution("wrong")
def test_a_wrong_solution_fails_exactly_its_task(folder, solution):
    assert failed_functions(folder, solution) == [function_named_wrong(folder, solution)]


@every_solution("right")
def test_an_unusual_right_solution_passes(folder, solution):
    assert failed_functions(folder, solution) == []


def test_the_sample_attempt_fails_one_task():
    attempt = ROOT / "examples" / "gotta_snatch_em_all.py"
    assert failed_functions(first_folder("gotta-snatch-em-all"), attempt) == ["boring_cards"]
