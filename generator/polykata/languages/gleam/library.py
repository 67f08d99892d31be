"""Gleam's standard library: a local copy, or one that is fetched once. It is compiled once."""

import os
import shutil
from pathlib import Path

from polykata.languages._beam import ERLANG
from polykata.languages.contract.toolchain import Tool, built_once, output_of
from polykata.model.errors import Fault

GLEAM = Tool("gleam", (1, 14), ("--version",), r"gleam (\d+(?:\.\d+)+)", "https://gleam.run")
VARIABLE = "POLYKATA_GLEAM_STDLIB"
NAME = "gleam_stdlib"
# Tried with Gleam 1.14. These have both `int.range` and the older `list.range`.
VERSIONS = '">= 0.69.0 and < 0.71.0"'

_ADVICE = f"set {VARIABLE} to a copy of the {NAME} package (the folder with its gleam.toml)"


def project(name: str, requirement: str = "") -> str:
    """The text of a gleam.toml."""
    needs = f"\n[dependencies]\n{NAME} = {requirement}\n" if requirement else ""
    return f'name = "{name}"\nversion = "1.0.0"\n{needs}'


def location() -> Path:
    """The folder of its package. Raises Fault, with advice, if it cannot be had."""
    setting = os.environ.get(VARIABLE, "")
    if setting.lower() == "none":
        raise Fault(
            f"Gleam's standard library is needed, but {VARIABLE}=none forbids fetching it;"
            f" unset that, or {_ADVICE}"
        )
    if not setting:
        return built_once("gleam-fetched", [VERSIONS, GLEAM.find()[1]], _fetch) / NAME
    folder = Path(os.path.abspath(os.path.expanduser(setting)))
    if not _holds_library(folder):
        raise Fault(f"{VARIABLE} names {folder}, which is not Gleam's standard library; {_ADVICE}")
    return folder


def whereabouts() -> str:
    """Fetches nothing."""
    setting = os.environ.get(VARIABLE, "")
    if not setting:
        return f"fetched from Hex into the cache when first imported; to work offline, {_ADVICE}"
    if setting.lower() == "none":
        return f"none ({VARIABLE}=none), so a solution that imports it cannot be judged"
    try:
        return f"{location()}, from {VARIABLE}"
    except Fault as fault:
        return f"missing: {fault}"


def compiled() -> Path:
    """A folder for the compiler's `--lib`. The BEAM files are in its gleam_stdlib/ebin."""
    package = location()
    try:
        paths = sorted(x for x in (package / "src").rglob("*") if x.suffix in (".gleam", ".erl"))
        files = {str(path.relative_to(package)): path.read_bytes() for path in paths}
    except OSError as error:
        raise Fault(f"{error.filename}: cannot be read ({error.strerror}); {_ADVICE}") from None

    def build(folder: Path) -> None:
        for name, content in {**files, "gleam.toml": project(NAME).encode()}.items():
            path = folder / "package" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        (folder / "package" / "lib").mkdir()
        try:
            output_of(compiling("lib", f"../{NAME}"), folder / "package")
        except Fault as fault:
            raise Fault(
                f"{package}: does not compile; update Gleam, or {_ADVICE}\n{fault}"
            ) from None
        shutil.rmtree(folder / "package")

    tools = [str(part) for tool in (GLEAM, ERLANG) for part in tool.find()]
    return built_once("gleam-library", [*tools, *files, *files.values()], build)


def compiling(libraries: str, out: str) -> tuple[str, ...]:
    """The command that compiles the package in the current folder."""
    places = ("--package", ".", "--lib", libraries, "--out", out)
    return (str(GLEAM.path), "compile-package", "--target", "erlang", *places)


def _fetch(folder: Path) -> None:
    asking = folder / "project"
    (asking / "src").mkdir(parents=True)
    (asking / "gleam.toml").write_text(project("fetching", VERSIONS))
    fetched, said = asking / "build" / "packages" / NAME, ""
    try:
        output_of([str(GLEAM.path), "deps", "download"], asking)
    except Fault as fault:
        said = f"\n{fault.detail}"
    if said or not _holds_library(fetched):
        raise Fault(
            "Gleam's standard library is needed, but could not be fetched from Hex;"
            f" connect to the internet and try again, or {_ADVICE}{said.rstrip()}"
        )
    fetched.rename(folder / NAME)
    shutil.rmtree(asking)


def _holds_library(folder: Path) -> bool:
    return all(os.path.isfile(folder / name) for name in ("gleam.toml", "src/gleam/list.gleam"))
