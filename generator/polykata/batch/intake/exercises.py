"""Tells an exercise by a name, or by the functions that a source defines."""

import re
from contextlib import suppress
from pathlib import Path

from polykata.batch.intake.tree import File
from polykata.checking.kinds import exercises_of
from polykata.checking.lookup import slugs_by_file_name
from polykata.checking.solutions import bare_name
from polykata.course import Course
from polykata.course.manifest import digest, manifest_in
from polykata.languages import language_named, language_names, language_of
from polykata.languages.contract.language import Language
from polykata.model.errors import PolykataError


class Exercises:
    def __init__(self, course: Course, only: str | None = None) -> None:
        self.offered = offered = exercises_of(course)
        # The files of the chosen one, and any helper, may be called as those of another are.
        own = only and slugs_by_file_name([offered[only]])
        self._by_file = own or slugs_by_file_name(offered.values())
        self._by_bare_name = {bare_name(slug): slug for slug in course.slugs}
        self._longest = max(map(len, self._by_bare_name), default=0)
        self._functions: dict[str, set[str]] = {}
        self._provided: dict[str, dict[str, dict[str, Path]]] = {}

    def named(self, name: str) -> str | None:
        by_file = self._by_file.get(bare_name(name)) if "." in name else None
        return by_file or self._by_bare_name.get(bare_name(name))

    def mentioned(self, name: str) -> str | None:
        """The exercise whose whole name is among the words of `name`, as in `pantry-ann`."""
        words = re.findall(r"[^\W_]+", name.lower())
        found = set()
        for start in range(len(words)):
            run = ""
            for word in words[start : start + self._longest]:
                if len(run := run + word) > self._longest:
                    break
                if run in self._by_bare_name:
                    found.add(run)
        longest = max(found, key=len, default="")
        return self._by_bare_name.get(longest) if all(x in longest for x in found) else None

    def defined_in(self, names: set[str], share: float = 0) -> str | None:
        """The one exercise with the most functions here, if they are `share` of all it has."""
        counts = {slug: len(names & self.functions_of(slug)) for slug in self.offered}
        most = max(counts.values(), default=0)
        best = [slug for slug, count in counts.items() if count and count == most]
        is_clear = len(best) == 1 and most >= share * len(self.functions_of(best[0]))
        return best[0] if is_clear else None

    def solved_by(self, file: File) -> str | None:
        return self.defined_in(definitions(file.name, file.peek()))

    def is_stub(self, slug: str, language: Language, source: str) -> bool:
        manifest = manifest_in(self.offered[slug].folder(language))
        return manifest is not None and manifest.stub == digest(source)

    def providers(self, file_name: str, language: Language) -> dict[str, Path]:
        """The exercises that provide a module of this name, each with its copy."""
        if language.name not in self._provided:
            found = self._provided.setdefault(language.name, {})
            for slug, exercise in self.offered.items():
                for path in exercise.provided_paths(language).values():
                    if path.suffix == language.suffix:
                        found.setdefault(bare_name(path.name), {})[slug] = path
        return self._provided[language.name].get(bare_name(file_name), {})

    def functions_of(self, slug: str) -> set[str]:
        if slug not in self._functions:
            self._functions[slug] = set()
            # Grading reports an exercise that cannot be read, if anybody handed it in.
            with suppress(PolykataError):
                self._functions[slug] = set(map(_plain, self.offered[slug].defined_names()))
        return self._functions[slug]


def definitions(file_name: str, source: str) -> set[str]:
    """The public names, spelt alike in every language. A file with no suffix may be in any."""
    own = language_of(file_name)
    return {
        _plain(name)
        for language in ([own] if own else map(language_named, language_names()))
        for name in language.defined_names(source)
        if not language.is_private(name)
    }


def _plain(function: str) -> str:
    return function.replace("_", "").lower()
