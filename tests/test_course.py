"""The course that we ship is sound: it accepts right solutions and pinpoints wrong ones."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

ROOT = Path(__file__).parent.parent
SLUGS = sorted(path.stem for path in (ROOT / "canonical-data").glob("*.yaml"))


def folder(slug):
    return ROOT / "exercises" / "python" / slug


def stub(slug):
    return folder(slug) / f"{slug.replace('-', '_')}.py"


def example(slug):
    return folder(slug) / ".meta" / "example.py"


def tasks(slug):
    text = (ROOT / "canonical-data" / f"{slug}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, yaml.BaseLoader)["tasks"]


def functions(slug):
    return [task["function"] for task in tasks(slug)]


def solutions(kind):
    return [
        pytest.param(slug, path, id=f"{slug}/{path.stem}")
        for slug in SLUGS
        for path in sorted((folder(slug) / ".meta" / kind).glob("*.py"))
    ]


def function_named_wrong(solution):
    header = re.match(r"# fails: (\w+)\n# advice: \S", solution.read_text(encoding="utf-8"))
    assert header, f"{solution} must begin with `# fails:` and `# advice:`"
    return header[1]


def run(*arguments, cwd=ROOT):
    command = [sys.executable, "-m", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)


def failed_functions(slug, solution):
    done = run("polykata", "check", solution, "--exercise", slug, "--format", "json")
    assert done.returncode in (0, 1), done.stdout + done.stderr
    judged = json.loads(done.stdout)["tasks"]
    assert [task["function"] for task in judged] == functions(slug)
    failed = [task["function"] for task in judged if task["status"] != "pass"]
    assert done.returncode == (1 if failed else 0)
    return failed


def native_results(slug, solution, tmp_path):
    """What became of each generated test under plain pytest."""
    copy = shutil.copytree(folder(slug), tmp_path / slug, ignore=shutil.ignore_patterns(".meta"))
    shutil.copyfile(solution, copy / stub(slug).name)
    run("pytest", "--tb=no", "-p", "no:hypothesispytest", "--junitxml=report.xml", cwd=copy)
    tests = ElementTree.parse(copy / "report.xml").iter("testcase")
    return [test[0].tag if len(test) else "pass" for test in tests]


def case_count(slug):
    return sum(len(task["cases"]) for task in tasks(slug))


def test_the_founding_exercises_are_in_the_course():
    founding = {"gotta-snatch-em-all": 8, "tisbury-treasure-hunt": 4, "tisbury-treasure-records": 4}
    assert {slug: len(tasks(slug)) for slug in founding} == founding


@pytest.mark.parametrize("slug", SLUGS)
def test_the_example_passes_every_task(slug):
    assert failed_functions(slug, example(slug)) == []


@pytest.mark.parametrize("slug", SLUGS)
def test_the_stub_passes_no_task(slug):
    assert failed_functions(slug, stub(slug)) == functions(slug)


@pytest.mark.parametrize("slug", SLUGS)
def test_the_example_passes_every_case_under_pytest(slug, tmp_path):
    assert native_results(slug, example(slug), tmp_path) == ["pass"] * case_count(slug)


@pytest.mark.parametrize("slug", SLUGS)
def test_the_stub_fails_every_case_under_pytest(slug, tmp_path):
    assert native_results(slug, stub(slug), tmp_path) == ["failure"] * case_count(slug)


@pytest.mark.parametrize("slug", SLUGS)
def test_every_task_has_probes_and_a_wrong_solution(slug):
    assert all(int(task["probes"]) > 0 for task in tasks(slug))
    wrong = (folder(slug) / ".meta" / "wrong").glob("*.py")
    assert set(map(function_named_wrong, wrong)) == set(functions(slug))


@pytest.mark.parametrize(("slug", "solution"), solutions("wrong"))
def test_a_wrong_solution_fails_exactly_its_task(slug, solution):
    assert failed_functions(slug, solution) == [function_named_wrong(solution)]


@pytest.mark.parametrize(("slug", "solution"), solutions("right"))
def test_an_unusual_right_solution_passes(slug, solution):
    assert failed_functions(slug, solution) == []


def test_the_sample_attempt_fails_one_task():
    attempt = ROOT / "examples" / "gotta_snatch_em_all.py"
    assert failed_functions("gotta-snatch-em-all", attempt) == ["boring_cards"]
