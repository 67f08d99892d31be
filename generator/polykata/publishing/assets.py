"""The files that are the same for every course, each folder named by its content."""

import io
import zipfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from polykata.model.digests import digest
from polykata.publishing.npm import Pin, members, pins

PYTHON = "3.14"
"""The pinned Pyodide's."""
WEB = Path(__file__).parent / "web"
_PACKAGE = Path(__file__).parent.parent
_ZIP = "polykata.zip"
# What the judge needs of polykata.
_PARTS = (
    *("__init__.py", "version.py", "files.py", "model", "host", "course", "execute", "judge"),
    *("handwritten", "checking", "browser", "reports"),
    *("languages/__init__.py", "languages/contract", "languages/python"),
)
_NOT_NEEDED = "reports/gradebook/"
_PYODIDE_NOTICE = """\
{pin} is under the Mozilla Public License 2.0: https://www.mozilla.org/MPL/2.0/
Its files here are unchanged. Its source is at https://github.com/pyodide/pyodide
It holds CPython, which is under the Python Software Foundation License, and the libraries that
CPython's licence names: https://docs.python.org/3/license.html
"""


class Assets(NamedTuple):
    files: dict[str, bytes]
    app: str
    """The folder of the page's own scripts and styles."""
    imports: dict[str, str]
    """For the import map."""
    runtime: dict[str, Any]
    """Where the page's judge finds Python and polykata."""


def assets() -> Assets:
    own = {name: data for name, data in _files(WEB, WEB).items() if name != "index.html"}
    own[_ZIP] = _package_zip()
    with ThreadPoolExecutor(4) as pool:
        vendored = {name: x for part in pool.map(_vendored, pins()) for name, x in part.items()}
    app, vendor = f"app-{content_name(own)}", f"vendor-{content_name(vendored)}"
    files = {f"{app}/{name}": data for name, data in own.items()}
    files |= {f"{vendor}/{name}": data for name, data in vendored.items()}
    pyodide, package = f"{vendor}/pyodide/", f"{app}/{_ZIP}"
    sizes = {x: len(files[x]) for x in sorted(files) if x.startswith((pyodide, package))}
    imports = {pin.name: f"./{vendor}/{_flat(pin)}.js" for pin in pins() if pin.module}
    return Assets(files, app, imports, {"pyodide": pyodide, "package": package, "sizes": sizes})


def content_name(files: Mapping[str, bytes]) -> str:
    return digest(*(part for name in sorted(files) for part in (name, files[name])))[:12]


def _vendored(pin: Pin) -> dict[str, bytes]:
    licence = f"licences/{_flat(pin)}.txt"
    if pin.module:
        found = members(pin, [pin.module, "LICENSE"])
        return {f"{_flat(pin)}.js": found[pin.module], licence: found["LICENSE"]}
    files = {f"{pin.name}/{name}": data for name, data in members(pin, pin.files).items()}
    return files | {licence: _PYODIDE_NOTICE.format(pin=pin).encode()}


def _flat(pin: Pin) -> str:
    return pin.name.removeprefix("@").replace("/", "-")


def _package_zip() -> bytes:
    files = {name: x for part in _PARTS for name, x in _files(_PACKAGE / part, _PACKAGE).items()}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(x for x in files if not x.startswith(_NOT_NEEDED)):
            # Its date is fixed, and its system is Unix wherever it is made.
            info = zipfile.ZipInfo(f"polykata/{name}")
            info.create_system = 3
            archive.writestr(info, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _files(top: Path, base: Path) -> dict[str, bytes]:
    paths = {x.relative_to(base).as_posix(): x for x in (top, *top.rglob("*")) if x.is_file()}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if "__pycache__" not in name.split("/") and not path.name.startswith(".")
    }
