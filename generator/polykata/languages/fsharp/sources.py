"""Which files of a staged solution are compiled, and in which order."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

from polykata.files import decode_text

_REMARKS = r'(?s)"(?:\\.|[^"\\])*"|//[^\n]*|\(\*\)|\(\*|\*\)'
_HEADER = (
    r"\s*(?:(?:#.*|\[<.*?>\])\s*)*+"
    r"(?:namespace\b|module\s+(?:(?:\[<.*?>\]|rec\b|public\b|internal\b|private\b)\s*)*+"
    r"(?:``.+?``|[\w.'])++(?!\s*=))"
)


def prepared(folder: Path, main: str) -> list[str]:
    """The files in order, each made fit to be part of a library."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() == ".fs")
    code = {path.relative_to(folder).as_posix(): _code(path) for path in paths}
    listed = _listed(folder, main, list(code))
    order = [name for name in _used_by(main, code) if name not in (*listed, main)] + listed
    if main not in order:
        order.append(main)
    for name in order:
        if not re.match(_HEADER, code[name]):
            _add_header(folder / name)
    return order


def _code(path: Path) -> str:
    """The source without its comments, which may nest."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    kept, depth, start = [], 0, 0
    for mark in re.finditer(_REMARKS, text):
        if not depth:
            kept.append(text[start : mark.start()])
        depth = max(0, depth + {"(*": 1, "*)": -1}.get(mark[0], 0))
        start = mark.end()
    return " ".join([*kept, text[start:]])


def _listed(folder: Path, main: str, names: list[str]) -> list[str]:
    projects = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".fsproj")
    if not projects:
        return []
    project = next((path for path in projects if path.stem == Path(main).stem), projects[0])
    text = re.sub(r"(?s)<!--.*?-->", "", decode_text(project.read_bytes(), project.name))
    includes = re.findall(r"""<Compile\s[^>]*?Include\s*=\s*(["'])(.*?)\1""", text)
    patterns = [
        pattern.strip().replace("\\", "/").removeprefix("./").lower()
        for _, include in includes
        for pattern in include.split(";")
    ]
    found = (name for pattern in patterns for name in names if fnmatchcase(name.lower(), pattern))
    return list(dict.fromkeys(found))


def _used_by(main: str, code: dict[str, str]) -> list[str]:
    """The files whose modules `main` names, each after those that it names itself."""
    declaration = r"(?m)^ *(?:module|namespace) +(?:(?:rec|public|internal|private) +)*([\w.]+)"
    words = {name: set(re.findall(r"\w+", text)) for name, text in code.items()}
    modules = {
        name: {path.rpartition(".")[2] for path in re.findall(declaration, text)}
        or {Path(name).stem}
        for name, text in code.items()
    }
    order: list[str] = []
    seen = {main}

    def visit(name: str) -> None:
        for other in code:
            # A backup of the main file declares the same module, and is no helper.
            if other not in seen and (modules[other] - modules[main]) & words[name]:
                seen.add(other)
                visit(other)
        order.append(name)

    visit(main)
    return order


def _add_header(path: Path) -> None:
    """Only a program may begin with `module X =`, or with no module at all."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    module = re.sub(r"\W", "_", path.stem)
    header = f'[<AutoOpen>]\nmodule ``{module}``\n#line 1 @"{path}"\n'
    path.write_text(header + text, encoding="utf-8")
