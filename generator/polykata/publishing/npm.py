"""Fetches pinned packages from npm's registry, once, into the cache."""

import hashlib
import io
import os
import tarfile
import tomllib
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import urlopen

from polykata.files import cache_folder, shown, write_atomically
from polykata.model.errors import Fault

_REGISTRY = "https://registry.npmjs.org"
_VARIABLE = "npm_config_registry"
_TIMEOUT_SECONDS = 30
_MAX_BYTES = 64 * 2**20


class Pin(NamedTuple):
    name: str
    version: str
    integrity: str
    module: str = ""
    """The file that an import of its name stands for."""
    files: Sequence[str] = ()
    """Those that a site needs, if it is not one module."""

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    def matches(self, tarball: bytes) -> bool:
        return self.integrity == f"sha512-{b64encode(hashlib.sha512(tarball).digest()).decode()}"


def pins() -> list[Pin]:
    text = Path(__file__).with_name("pins.toml").read_text(encoding="utf-8")
    return [Pin(name, **fields) for name, fields in tomllib.loads(text).items()]


def members(pin: Pin, names: Sequence[str]) -> dict[str, bytes]:
    found = {}
    with tarfile.open(fileobj=io.BytesIO(_tarball(pin))) as archive:
        for member in archive:
            name = member.name.partition("/")[2]
            if name in names and member.isfile() and (file := archive.extractfile(member)):
                found[name] = file.read()
    if lacking := [name for name in names if name not in found]:
        raise Fault(f"{pin}: the package has no {lacking[0]}; correct polykata's pins.toml")
    return found


def _tarball(pin: Pin) -> bytes:
    path = cache_folder() / "npm" / f"{pin.name.replace('/', '+')}-{pin.version}.tgz"
    with suppress(OSError):
        if pin.matches(data := path.read_bytes()):
            return data
    data = _download(pin)
    try:
        write_atomically(path, data)
    except OSError as error:
        raise Fault(
            f"{shown(path.parent)}: {pin} cannot be kept here ({error.strerror});"
            " set POLYKATA_CACHE to a folder that you can write to"
        ) from None
    return data


def _download(pin: Pin) -> bytes:
    registry = os.environ.get(_VARIABLE) or os.environ.get(_VARIABLE.upper()) or _REGISTRY
    _require_usable(registry)
    url = f"{registry.rstrip('/')}/{pin.name}/-/{pin.name.rpartition('/')[2]}-{pin.version}.tgz"
    try:
        with urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
            data: bytes = response.read(_MAX_BYTES)
    except (OSError, HTTPException, ValueError) as error:
        is_wrapped = isinstance(error, URLError) and not isinstance(error, HTTPError)
        reason = error.args[0] if is_wrapped else error
        raise Fault(
            f"{url}: {pin} cannot be fetched ({reason}); the first `publish` needs the network,"
            f" so connect and run it again, or set {_VARIABLE} to a mirror of npm's registry"
        ) from None
    if not pin.matches(data):
        raise Fault(
            f"{url}: what came does not have the pinned hash of {pin}, so it is not used;"
            f" run this again, or set {_VARIABLE} to another mirror of npm's registry"
        )
    return data


def _require_usable(registry: str) -> None:
    """The message does not quote it, since it may hold a password."""
    with suppress(ValueError):
        parts = urlsplit(registry)
        if parts.scheme in ("http", "https") and parts.hostname and "@" not in parts.netloc:
            return
    raise Fault(f"{_VARIABLE}: wants an address like {_REGISTRY}, with no login; correct it")
