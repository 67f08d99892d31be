"""Downloads, from a registry of the test's own."""

import hashlib
import io
import socket
import tarfile
from base64 import b64encode
from types import SimpleNamespace

import pytest

from courses import files_in, write
from polykata.publishing import assets, npm
from sites import served


def tarball(files):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        for name, data in files.items():
            info = tarfile.TarInfo(f"package/{name}")
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


@pytest.fixture
def registry(trio, tmp_path, monkeypatch):
    data = tarball({"dist/index.js": b"wanted", "LICENSE": b"terms", "other.js": b"unwanted"})
    integrity = f"sha512-{b64encode(hashlib.sha512(data).digest()).decode()}"
    pin = npm.Pin("@scope/editor", "1.2.3", integrity, "dist/index.js")
    monkeypatch.setattr(assets, "pins", lambda: [pin])
    monkeypatch.setenv("POLYKATA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    offered = write(tmp_path / "registry/@scope/editor/-/editor-1.2.3.tgz", data)
    site = tmp_path / "site"
    with served(tmp_path / "registry") as server:
        monkeypatch.setenv("npm_config_registry", server.url)
        yield SimpleNamespace(
            url=server.url,
            offered=offered,
            site=site,
            cache=tmp_path / "cache/npm",
            publish=lambda: trio.run("publish", site),
        )


def assert_fails(registry, *words):
    done = registry.publish()
    assert done.status == 3 and all(x in done.err for x in words), done.err
    assert "Traceback" not in done.err
    assert not registry.site.exists() and not files_in(registry.cache)
    return done


def test_a_package_is_fetched_once_and_only_its_named_files_are_taken(registry):
    assert registry.publish().status == 0
    contents = files_in(registry.site).values()
    assert b"wanted" in contents and b"terms" in contents and b"unwanted" not in contents
    registry.offered.unlink()
    assert registry.publish().status == 0


def test_a_damaged_copy_is_fetched_again_from_the_upper_case_variable(registry, monkeypatch):
    monkeypatch.delenv("npm_config_registry")
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", registry.url.rstrip("/"))
    cached = write(registry.cache / "@scope+editor-1.2.3.tgz", b"damaged")
    assert registry.publish().status == 0
    assert cached.read_bytes() == registry.offered.read_bytes()


def test_a_wrong_hash_is_refused(registry):
    write(registry.offered, tarball({"dist/index.js": b"changed", "LICENSE": b"terms"}))
    assert_fails(registry, "pinned hash of @scope/editor 1.2.3", "npm_config_registry")


def test_a_missing_package_is_named(registry):
    registry.offered.unlink()
    assert_fails(registry, "@scope/editor 1.2.3 cannot be fetched", "404")


@pytest.mark.parametrize("listens", [False, True], ids=["refused", "silent"])
def test_no_network_says_what_to_do(registry, monkeypatch, listens):
    monkeypatch.setattr(npm, "_TIMEOUT_SECONDS", 0.1)
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        if listens:
            own.listen()
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{own.getsockname()[1]}")
        assert_fails(registry, "cannot be fetched", "connect and run it again")


def test_a_cache_that_cannot_be_written_says_what_to_do(registry):
    write(registry.cache, "a file in the folder's place stops root too")
    assert_fails(registry, "cannot be kept here", "POLYKATA_CACHE")


def test_an_address_with_a_login_is_refused_and_not_shown(registry, monkeypatch):
    monkeypatch.setenv("npm_config_registry", registry.url.replace("//", "//me:secret@"))
    assert "secret" not in assert_fails(registry, "npm_config_registry: wants an address").err
