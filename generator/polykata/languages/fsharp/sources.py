"""Which files of a staged solution are compiled, and in which order."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from polykata.files import decode_text
from polykata.languages.fsharp.masking import masked

_MODIFIERS = r"(?:(?:\[<.*?>\]|rec\b|public\b|internal\b|private\b)\s*)*+"
_NAME = r"(?:``.+?``|[\w.'])++"
_HEADER = rf"\s*(?:\[<.*?>\]\s*)*+(?:namespace\b|module\s+{_MODIFIERS}{_NAME}(?!\s*=))"


def prepared(folder: Path, main: str, provided: Iterable[str]) -> list[str]:
    """The files in order, each made fit to be part of a library."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() == ".fs")
    code = {path.relative_to(folder).as_posix(): _code(path) for path in paths}
    listed = _listed(folder, main, list(code))
    order = [name for name in _used_by(main, code) if name not in (*listed, main)] + listed
    # As the generated project lists them, whatever has become of that.
    order = [*dict.fromkeys([*sorted(name for name in provided if name.endswith(".fs")), *order])]
    if main not in order:
        order.append(main)
    for name in order:
        if not re.match(_HEADER, code[name]):
            _add_header(folder / name)
    return order


def opened(path: Path, module: str) -> list[str]:
    """What other code opens to see the public names of a prepared file."""
    code = _code(path)
    outer = re.search(rf"\b(namespace|module)\s+{_MODIFIERS}({_NAME})", code)
    if not outer:
        return [module]
    # The names stand in an inner module if the file is a namespace, or has nothing but that.
    rest = code[outer.end() :]
    inner = re.findall(rf"(?m)^ *(?:\[<.*?>\] *)*module\s+{_MODIFIERS}({_NAME})\s*=", rest)
    if outer[1] == "module" and re.search(r"(?m)^(?:let|type|exception)\b", rest):
        inner = []
    chosen = [module] if module in inner else inner[:1]
    if outer[1] == "module" and outer[2] == module:
        chosen = [name for name in chosen if name == module]
    return [name for name in (outer[2], *(f"{outer[2]}.{x}" for x in chosen)) if name != "global"]


def drop_entry_point(path: Path) -> None:
    """It must lie in the last file, and in a library it means nothing."""
    data = path.read_bytes()
    if (plain := re.sub(rb"(?m)^([ \t]*)\[<EntryPoint>\][ \t]*", rb"\1", data)) != data:
        path.write_bytes(plain)


def _code(path: Path) -> str:
    return masked(path.read_text(encoding="utf-8-sig", errors="replace"))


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
