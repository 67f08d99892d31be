import os
import shutil
import signal
import tempfile

import pytest
from hypothesis import HealthCheck, settings

from courses import SAMPLE, Kata, case, exercise, task
from harbour import COURSE
from polykata.languages import language_names
from toolchains import lacking, need, sources

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Tests never touch the user's cache. Parallel workers inherit this one."""
    # A shell's background job ignores Ctrl-C, and the commands under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if not os.environ.get("PYTEST_XDIST_WORKER"):
        cache = tempfile.TemporaryDirectory(prefix="polykata-tests-")
        config.add_cleanup(cache.cleanup)
        os.environ["POLYKATA_CACHE"] = cache.name
        for language in language_names():
            getattr(sources(language), "look_for_library", lambda: None)()


def pytest_runtest_setup(item):
    for marker in item.iter_markers("toolchain"):
        for language in marker.args:
            need(language)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        lacking("`chromium` is not on PATH; install it to test the pages")
    features = ("gpu", "quic", "background-networking", "component-update", "sync")
    flags = ["--no-first-run", *(f"--disable-{name}" for name in features)]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def kata_of(tmp_path):
    """Writes a course of one exercise, from YAML text and perhaps an example."""
    return lambda *texts, **names: Kata.written(tmp_path / "course", *texts, **names)


@pytest.fixture(scope="session")
def pantry(tmp_path_factory):
    """The sample course, generated. It is shared: change only `own_pantry`."""
    root = shutil.copytree(SAMPLE, tmp_path_factory.mktemp("sample") / "course")
    return Kata(root, "pantry").generated()


@pytest.fixture
def own_pantry(pantry, tmp_path):
    return pantry.copied(tmp_path / "own")


@pytest.fixture(scope="session")
def trio(tmp_path_factory):
    """Three tasks, `first`, `second` and `third`, that each return their argument. Shared."""
    tasks = [
        task(name, {"n": "int"}, "int", case(1, n=1), case(2, n=2), case(3, n=3), timeout=0.4)
        for name in ("first", "second", "third")
    ]
    return Kata.written(tmp_path_factory.mktemp("trio"), exercise(*tasks)).generated()


@pytest.fixture(scope="session")
def every_feature(tmp_path_factory):
    """The exercise of harbour.py, generated. Shared."""
    root = shutil.copytree(COURSE, tmp_path_factory.mktemp("harbour") / "course")
    return Kata(root, "harbour").generated()
