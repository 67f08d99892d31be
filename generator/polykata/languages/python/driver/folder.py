"""What a step did to the files of the working folder."""

from __future__ import annotations

import os
import stat

_MOST_BYTES = 16 * 2**20


def contents(folder: str) -> dict[str, bytes]:
    """Its ordinary files, by their path from it. No link is followed."""
    found = {}
    for root, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != "__pycache__"]
        for path in (os.path.join(root, name) for name in names):
            try:
                if stat.S_ISREG(os.lstat(path).st_mode):
                    name = path.removeprefix(folder).replace(os.sep, "/")
                    with open(path, "rb") as file:
                        found[name] = file.read(_MOST_BYTES)
            except OSError:
                continue
    return found


def changes(folder: str, before: dict[str, bytes]) -> list[tuple[str, str | None]]:
    """Each file that differs, with its text, or with None if it is gone."""
    after = contents(folder)
    differing = (name for name in sorted({*before, *after}) if before.get(name) != after.get(name))
    return [(x, _text(after[x]) if x in after else None) for x in differing]


def restore(folder: str, before: dict[str, bytes]) -> None:
    for name, _ in changes(folder, before):
        try:
            if name in before:
                with open(folder + name, "wb") as file:
                    file.write(before[name])
            else:
                os.remove(folder + name)
        except OSError:
            continue


def _text(data: bytes) -> str:
    """Windows saves each line feed with a carriage return that the solution never wrote."""
    return data.decode(errors="replace").replace(os.linesep, "\n")
