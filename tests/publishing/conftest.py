import fcntl
from contextlib import ExitStack, contextmanager

import pytest

from courses import ROOT
from polykata.files import cache_folder
from polykata.model.errors import Fault
from polykata.publishing.assets import assets
from sites import Site, served
from toolchains import lacking


@contextmanager
def one_worker_at_a_time(name):
    """Parallel workers share the run's cache, so the first does the work for all."""
    with (cache_folder() / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@pytest.fixture(scope="session")
def npm_packages():
    """They are in the cache, so `publish` needs no network."""
    with one_worker_at_a_time("npm"):
        try:
            assets()
        except Fault as fault:
            if "cannot be fetched" not in fault.reason:
                raise
            lacking(fault.reason)


@pytest.fixture(scope="session")
def site_of(npm_packages, tmp_path_factory):
    """`site_of(course, *slugs)` publishes and serves a `Site`. Its `publish` does so again."""
    with ExitStack() as servers:

        def published(course, *slugs):
            site = servers.enter_context(served(tmp_path_factory.mktemp("site")))
            return site.publish(course, *slugs)

        yield published


@pytest.fixture(scope="session")
def bundled_site(npm_packages):
    """The packaged course, served. It is shared: do not change it."""
    folder = cache_folder() / "bundled-site"
    with one_worker_at_a_time("bundled-site"):
        if not (folder / "index.html").exists():
            Site(folder).publish(ROOT)
    with served(folder) as site:
        yield site
