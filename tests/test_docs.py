import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from courses import COMMAND, polykata, process, write
from polykata.cli import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.S | re.M)


def test_the_readme_shows_what_watch_really_shows(tmp_path):
    assert polykata("init", tmp_path).status == 0
    wrong = ROOT / "exercises/python/helter-skelter/.meta/wrong/single_slash.py"
    shutil.copyfile(wrong, tmp_path / "helter-skelter/helter_skelter.py")
    *capture, _, _ = blocks(ROOT / "README.md", "text")[0].splitlines()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*COMMAND, "watch"], cwd=tmp_path, **pipes) as watch:
        first = watch.stdout.readline()
        watch.stdin.write("q")
        watch.stdin.close()
        assert (first + watch.stdout.read()).rstrip().splitlines() == capture


@pytest.mark.parametrize("page", [x for x in PAGES if blocks(x, "sh")], ids=lambda page: page.name)
def test_the_commands_of_a_page_run(page, tmp_path):
    """The tests of `grade` start a cluster, and `bin/test` is what runs this."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "bin").symlink_to(Path(sys.executable).parent)
    leap = {"uuid": "1", "description": "a", "property": "leapYear", "input": {"year": 4}}
    data = json.dumps({"exercise": "leap", "cases": [leap | {"expected": True}]})
    write(tmp_path / "problem-specifications/exercises/leap/canonical-data.json", data)
    write(tmp_path / "leap.py", "def leap_year(year):\n    return year % 4 == 0\n")
    path = f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"
    folder, ran = tmp_path, 0
    for line in "".join(blocks(page, "sh")).splitlines():
        if line.startswith("cd "):
            folder /= line.split()[1]
        elif line.startswith(("polykata ", "bin/polykata ")) and "--scheduler" not in line:
            done = subprocess.run(
                line,
                shell=True,
                cwd=folder,
                env={**os.environ, "PATH": path},
                input="q",
                capture_output=True,
                encoding="utf-8",
            )
            # The sample attempt, and a new workspace, have tasks that fail.
            fails = " check" in line and "leap" not in line
            assert done.returncode == fails, (line, done.stderr)
            ran += 1
    assert ran


def test_every_command_and_option_is_in_the_reference():
    reference = (ROOT / "docs/commands.md").read_text()
    for command in COMMANDS:
        options = re.findall(r"--[a-z-]+", process(*COMMAND, command, "--help").out)
        assert f"polykata {command}" in reference
        assert {x for x in options if x not in reference} == {"--help"}


def test_the_api_example_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(blocks(ROOT / "docs/api.md", "python")[0], {})
    assert '"score": 8.75' in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
