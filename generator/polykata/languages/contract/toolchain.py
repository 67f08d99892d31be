"""Finds a language's programs, and builds what all its solutions share."""

import atexit
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from polykata.files import cache_folder, write_atomically
from polykata.model.digests import digest
from polykata.model.errors import Fault

_SEAL = ".seal"
# The cache that `bin/setup` fills, for containers that start without one.
_INSTALLED = Path(sys.prefix, "polykata-cache")


class Tool(NamedTuple):
    program: str
    minimum: tuple[int, ...]
    version_arguments: tuple[str, ...]
    version_pattern: str
    """Its first group is the version, with dots."""
    website: str

    @property
    def advice(self) -> str:
        least = ".".join(map(str, self.minimum))
        conda = Path(__file__).parents[1] / "environment.yml"
        return (
            f"install {least} or newer from {self.website}, or every toolchain with"
            f" `conda env create -f {conda}` and `conda activate polykata`"
        )

    def accepts(self, version: str) -> bool:
        return tuple(map(int, version.split("."))) >= self.minimum

    def find(self) -> tuple[Path, str]:
        """Its path and version. Raises Fault, with advice, if it is missing or too old."""
        return _find(self, os.environ.get("PATH", os.defpath))

    @property
    def path(self) -> Path:
        return self.find()[0]


@cache
def _find(tool: Tool, search: str) -> tuple[Path, str]:
    if os.name == "nt":
        raise Fault(f"polykata cannot drive `{tool.program}` on Windows itself; run both in WSL")
    if not (found := shutil.which(tool.program, path=search)):
        raise Fault(f"`{tool.program}` is not on PATH; {tool.advice}")
    path = Path(found).absolute()
    if path.parent.name == "shims":
        path = _behind_shim(tool, path, search)
    version = _version(tool, path)
    if not tool.accepts(version):
        raise Fault(f"{path}: version {version} is too old; {tool.advice}")
    return path, version


def _behind_shim(tool: Tool, shim: Path, search: str) -> Path:
    """The sandbox cannot follow a shim. Its manager knows what it runs in the current folder."""
    is_mise = shim.resolve().name == "mise" or any("mise" in x for x in shim.parts[-3:-2])
    name = "mise" if is_mise else "asdf"
    beside = [str(shim.parents[1] / "bin"), str(shim.resolve().parent)]
    if not (manager := shutil.which(name, path=os.pathsep.join([search, *beside]))):
        raise Fault(f"{shim}: is a shim, but `{name}` is not on PATH; put the program itself first")
    try:
        said = output_of([manager, "which", tool.program], Path())
    except Fault as fault:
        said = fault.detail
    if not (path := next(filter(os.path.isfile, said.splitlines()), None)):
        raise Fault(f"{shim}: {name} has no `{tool.program}` for this folder; choose one\n{said}")
    _behind_shims.append(os.path.dirname(path))
    return Path(path)


_behind_shims: list[str] = []


def search_path() -> str:
    """For a tool that starts another, in a folder where a shim would choose differently."""
    return os.pathsep.join([*_behind_shims, os.environ.get("PATH", os.defpath)])


def _version(tool: Tool, path: Path) -> str:
    """Asking can take as long as a whole check, so the answer is kept while the file stays."""
    status = path.stat()
    stamp = f"{path} {status.st_ino} {status.st_size} {status.st_ctime_ns}"
    kept = cache_folder() / "versions" / digest(stamp)
    with suppress(OSError, ValueError):
        version, mark = kept.read_text().split()
        if mark == "ok" and tool.accepts(version):
            return version
    try:
        said = output_of([str(path), *tool.version_arguments], Path(os.sep))
    except Fault as error:
        raise Fault(f"{path}: does not run; {tool.advice}\n{error}") from None
    if not (match := re.search(tool.version_pattern, said)):
        raise Fault(f"{path}: does not tell its version; {tool.advice}")
    with suppress(OSError):
        write_atomically(kept, f"{match[1]} ok")
    return match[1]


def with_libraries(installed: Path) -> tuple[Path, ...]:
    """What a sandbox must read to run a program or a runtime's folder.

    Under conda that lies in bin/ or lib/, and links to the libraries in lib/.
    """
    prefix = installed.parent.parent
    return (installed, prefix / "lib") if (prefix / "conda-meta").is_dir() else (installed,)


def output_of(argv: Sequence[str], folder: Path, environment: Mapping[str, str] = {}) -> str:
    """Runs a toolchain on polykata's own files, never on a solution. Raises Fault if it fails."""
    import subprocess  # It is slow to import, and a `check` of Python has no use for it.

    try:
        done = subprocess.run(
            argv,
            cwd=folder,
            env={**os.environ, "PATH": search_path(), "LANG": "C.UTF-8", **environment},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=600,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Fault(f"{argv[0]} failed ({error}); run `polykata doctor`") from None
    said = done.stdout.decode(errors="replace")
    if done.returncode:
        raise Fault(f"{argv[0]} failed; run `polykata doctor`\n{said[-2000:].strip()}")
    return said


def built_once(name: str, inputs: Iterable[str | bytes], build: Callable[[Path], object]) -> Path:
    """A folder that `build` has filled, kept for as long as the inputs are the same.

    The folder moves after it is built, so nothing in it may hold its path.
    """
    folder = cache_folder() / "builds" / f"{name}-{digest(*inputs)}"
    if folder in _checked and _checked[folder].is_dir():
        return _checked[folder]
    _checked.pop(folder, None)
    if _is_whole(installed := _INSTALLED / "builds" / folder.name):
        return _checked.setdefault(folder, installed)
    if not _is_whole(folder):
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            draft = Path(tempfile.mkdtemp(prefix=".draft-", dir=folder.parent))
        except OSError:
            draft = Path(tempfile.mkdtemp(prefix="polykata-"))
        atexit.register(shutil.rmtree, draft, ignore_errors=True)
        build(draft)
        (draft / _SEAL).write_bytes(_seal(draft))
        if not _is_whole(folder):
            shutil.rmtree(folder, ignore_errors=True)
        try:
            draft.rename(folder)
        except OSError:  # The cache is read-only, or another process was quicker.
            return _checked.setdefault(folder, draft)
    _checked[folder] = folder
    return folder


_checked: dict[Path, Path] = {}


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / _SEAL).read_bytes() == _seal(folder)
    except OSError:
        return False


def _seal(folder: Path) -> bytes:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.name != _SEAL)
    return digest(*(digest(str(x.relative_to(folder)), x.read_bytes()) for x in files)).encode()
