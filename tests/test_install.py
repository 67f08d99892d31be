"""polykata works outside the checkout, with the course that it carries."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from courses import files_in

ROOT = Path(__file__).parents[1]


def run(*argv, cwd):
    return subprocess.run(argv, cwd=cwd, capture_output=True, text=True, check=False)


def succeed(*argv, cwd):
    done = run(*argv, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def as_wheel(scratch):
    succeed(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", scratch, ROOT, cwd=scratch)
    return next(scratch.glob("*.whl"))


def as_git_url(scratch):
    """A repository of its own, so that what is not committed yet is tested too."""
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    succeed(*git, "init", "--bare", "repository", cwd=scratch)
    git += [f"--git-dir={scratch / 'repository'}", f"--work-tree={ROOT}"]
    succeed(*git, "add", "--all", cwd=ROOT)
    succeed(*git, "commit", "--message", "Everything", cwd=ROOT)
    return f"git+file://{scratch / 'repository'}"


def site_sources(package):
    return {name for name in files_in(package / "publishing") if "__pycache__" not in name}


@pytest.mark.parametrize("source", [as_wheel, as_git_url])
def test_an_installed_polykata_judges_a_solution(source, tmp_path):
    succeed(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv/bin/python"]
    succeed(*pip, "install", "--no-compile", source(tmp_path), cwd=tmp_path)
    home = tmp_path / "home"
    home.mkdir()
    shutil.copy(ROOT / "examples/gotta_snatch_em_all.py", home)
    polykata = tmp_path / "venv/bin/polykata"

    checked = run(polykata, "check", "gotta_snatch_em_all.py", cwd=home)
    assert (checked.returncode, checked.stderr) == (1, "")
    assert "Score: 8.75 / 10" in checked.stdout

    succeed(polykata, "init", "katas", "helter-skelter", cwd=home)
    example = ROOT / "exercises/python/helter-skelter/.meta/example.py"
    shutil.copy(example, home / "katas/helter-skelter/helter_skelter.py")
    assert "The example" in succeed(polykata, "solution", cwd=home / "katas").stdout

    (installed,) = tmp_path.glob("venv/lib/*/site-packages/polykata")
    assert site_sources(installed) == site_sources(ROOT / "generator/polykata")
    assert {"pins.toml", "web/index.html", "web/judge/judge.js"} <= site_sources(installed)

    succeed(polykata, "generate", "--check", cwd=home)
    refused = run(polykata, "generate", cwd=home)
    assert refused.returncode == 2
    assert "there is no course here" in refused.stderr
