"""Writes a site into a folder that may hold other people's files too."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from polykata.course import Course
from polykata.course.config import is_inside
from polykata.course.paths import MAX_FILE_BYTES, is_course
from polykata.files import read_text, shown, write_atomically
from polykata.model.errors import Unusable
from polykata.workspace.stored import INDEX

FORMAT = 1
RECORD = ".polykata-site.json"
PAGE = "index.html"
NO_JEKYLL = ".nojekyll"
_COURSE_FOLDERS = ("canonical-data", "exercises")
_FOREIGN = "polykata did not write this file, and will not replace it"


class SiteFolder:
    """Its record names each file that polykata wrote, with the digests that it may have."""

    def __init__(self, root: Path, course: Course) -> None:
        """Refuses a wrong folder at once, before anything is built or fetched."""
        real = root.resolve()
        if os.path.lexists(root) and not root.is_dir():
            raise Unusable(shown(root), "this is not a folder", "name a folder for the site")
        if real == course.root.resolve() or is_course(root) or (root / INDEX).exists():
            problem = "this is a course or a workspace"
            raise Unusable(shown(root), problem, "name a folder for the site, such as site")
        if any(real.is_relative_to((course.root / x).resolve()) for x in _COURSE_FOLDERS):
            raise Unusable(shown(root), "this is part of the course", "name another folder")
        self._root, self._written = root, _read_record(root / RECORD)
        self._require_free(PAGE)

    def write(self, files: Mapping[str, bytes]) -> list[str]:
        """The page comes last, so it never names a file that is not there. Returns notices."""
        digests = {name: _digest(data) for name, data in files.items()}
        changed = [name for name in files if self._present(name) != digests[name]]
        if NO_JEKYLL in changed and self._present(NO_JEKYLL) is not None:
            changed.remove(NO_JEKYLL)  # Whatever it holds, it does its job.
        for name in changed:
            self._require_free(name)
        ours = {x: [digests[x]] for x in files if x in changed or x in self._written}
        # If this run is cut short, the next one still knows both versions for its own.
        self._record(self._written | {x: ours[x] + self._written.get(x, []) for x in changed})
        for name in sorted(changed, key=lambda name: name == PAGE):
            write_atomically(self._root / name, files[name])
        notices = self._remove(x for x in self._written if x not in files)
        self._record({x: [digests[x]] for x in files if x != NO_JEKYLL or x in ours})
        return notices

    def _present(self, name: str) -> str | None:
        """Empty for what is not an ordinary file."""
        path = self._root / name
        if not os.path.lexists(path):
            return None
        return _digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else ""

    def _is_ours(self, name: str) -> bool:
        return self._present(name) in (None, *self._written.get(name, ()))

    def _require_free(self, name: str) -> None:
        for parent in (self._root / x for x in Path(name).parents):
            if os.path.lexists(parent) and not parent.is_dir():
                raise Unusable(shown(parent), _FOREIGN, "move it, or name another folder")
        if not self._is_ours(name):
            was_ours = name in self._written
            problem = "it was changed since polykata wrote it" if was_ours else _FOREIGN
            raise Unusable(shown(self._root / name), problem, "move it, or name another folder")

    def _remove(self, names: Iterable[str]) -> list[str]:
        notices = []
        for name in names:
            path = self._root / name
            if not self._is_ours(name):
                notices.append(f"{shown(path)}: no longer used, but kept since it was changed")
            else:
                path.unlink(missing_ok=True)
                with suppress(OSError):
                    for parent in Path(name).parents[:-1]:
                        (self._root / parent).rmdir()
        return notices

    def _record(self, written: Mapping[str, list[str]]) -> None:
        text = json.dumps({"format": FORMAT, "written": written}, indent=1, sort_keys=True)
        write_atomically(self._root / RECORD, text + "\n")


def _digest(data: bytes) -> str:
    """Git may change the line ends of a site that is committed."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _read_record(path: Path) -> dict[str, list[str]]:
    if not os.path.lexists(path):
        return {}
    text = read_text(path, MAX_FILE_BYTES)
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        data = json.loads(text)
        if data["format"] > FORMAT:
            raise Unusable(shown(path), "a newer polykata wrote this site", "upgrade polykata")
        if all(is_inside(x) and isinstance(known, list) for x, known in data["written"].items()):
            return dict(data["written"])
    raise Unusable(shown(path), "this record is damaged", "publish into an empty folder")
