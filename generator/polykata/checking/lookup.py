"""Works out which exercise, language and solution a path stands for."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple, Protocol

from polykata.checking.rivals import scripts_first, without_needless
from polykata.checking.solutions import (
    SolutionFiles,
    bare_name,
    own_files,
    read_helpers,
    solution_in_file,
    sources_among,
)
from polykata.course.manifest import digest, manifest_in
from polykata.course.paths import slug_among
from polykata.files import read_bytes, shown
from polykata.languages import language_named, language_names, language_of
from polykata.languages.contract.language import Language
from polykata.model.errors import BadInput, PolykataError, Unusable
from polykata.model.exercise import DEFAULT_LANGUAGE
from polykata.model.solution import Solution
from polykata.model.wording import joined, some_of, suggestion


class Findable(Protocol):
    """An exercise of a course or of a workspace."""

    @property
    def solution_files(self) -> SolutionFiles: ...


class Found(NamedTuple):
    slug: str
    language: Language
    solution: Solution


class NoSolution(Unusable):
    """A folder holds none, or several that cannot be told apart."""


def look_up(
    exercises: Mapping[str, Findable],
    root: Path,
    path: Path,
    slug: str | None,
    language: str | None,
) -> Found:
    """`root` is the folder of the course or the workspace. `slug` and `language` override."""
    chosen = language_named(language) if language else None
    if not path.exists():
        raise BadInput(f"{shown(path)}: there is no such file or folder; check the name")
    if not path.is_dir():
        chosen = chosen or _language_of(path)
        slug = slug or _slug_of(exercises, path, [path.name])
        wanted = exercises[slug].solution_files
        if not wanted.declared and not wanted.claimants({PurePosixPath(path.name): chosen}):
            problem = f"{slug} provides a file of this name, so it is no solution"
            raise NoSolution(shown(path), problem, f"name {wanted.paths(chosen)[0]}, or its folder")
        if len(wanted.declared) < 2:
            return Found(slug, chosen, solution_in_file(path, chosen))
        # One of several files is nothing without the others.
        main, files = PurePosixPath(path.name), own_files(path.parent)
        return Found(slug, chosen, _read(path.parent, main, files, wanted, chosen))
    if manifest := manifest_in(path):
        slug = slug or slug_among(exercises, manifest.exercise, root)
        chosen = chosen or language_named(manifest.language)
    if not slug and path.resolve() == root.resolve():
        raise BadInput(f"{root}: this is the whole course; name a solution's file or folder")
    if not slug:
        near = [x for x in own_files(path) if len(x.parts) <= 2]
        # With nothing else there, a file that is named like a test may be what was asked for.
        shallow = [x.name for x in sources_among(near, chosen) or near if language_of(x.name)]
        slug = _slug_of(exercises, path, shallow)
    return look_up_in_folder(path, exercises[slug].solution_files, chosen)


def look_up_in_folder(folder: Path, wanted: SolutionFiles, chosen: Language | None) -> Found:
    files, slug = list(own_files(folder)), wanted.slug

    def text(file: PurePosixPath, language: Language) -> str:
        source, manifest = solution_in_file(folder / file, language).source, manifest_in(folder)
        return "" if manifest and manifest.stub == digest(source) else source

    own = {bare_name(name) for name in (slug, *wanted.modules.values())}
    own |= {bare_name(PurePosixPath(name).name) for name in wanted.declared}
    sources = sources_among(files, chosen, lambda name: bare_name(name) in own)
    sources = without_needless(sources, text)
    if not (candidates := scripts_first(wanted.main_candidates(sources), sources, text)):
        others = [file for file in files if str(file) not in wanted.given]  # Some may be hidden.
        found = f", only {some_of(others)}" if others else ""
        paths = wanted.paths(chosen or language_named(DEFAULT_LANGUAGE))
        remedy = f"add {joined(paths)}, or name its file or folder"
        raise NoSolution(shown(folder), f"holds no solution of {slug}{found}", remedy)
    if len(candidates) > 1:
        problem = f"the solution of {slug} could be {some_of(candidates, 'or')}"
        raise NoSolution(shown(folder), problem, "name the file")
    language = sources[main := candidates[0]]
    return Found(slug, language, _read(folder, main, files, wanted, language))


def slugs_by_file_name(exercises: Iterable[Findable]) -> dict[str, str]:
    """The slug for each bare name that just one exercise declares a solution file by."""
    slugs: dict[str, set[str]] = {}
    for exercise in exercises:
        with suppress(PolykataError):  # Judging reports it, if anybody wants this exercise.
            files = exercise.solution_files
            for name in (*files.declared, *filter(None, files.modules.values())):
                slugs.setdefault(bare_name(PurePosixPath(name).name), set()).add(files.slug)
    return {name: slug for name, (slug, *others) in slugs.items() if not others}


def _read(
    folder: Path,
    main: PurePosixPath,
    files: Iterable[PurePosixPath],
    wanted: SolutionFiles,
    language: Language,
) -> Solution:
    neighbours = read_helpers(
        wanted.helpers(main, files, language),
        lambda file, limit: read_bytes(folder / file, limit),
        language,
        shown(folder),
    )
    return Solution(str(main), solution_in_file(folder / main, language).source, neighbours)


def _language_of(file: Path) -> Language:
    if not (language := language_of(file.name)) and file.suffix.lower() not in ("", ".txt"):
        raise BadInput(
            f"{shown(file)}: its name does not tell its language; name a source file,"
            f" or add --language with {joined(language_names(), 'or')}"
        )
    return language or language_named(DEFAULT_LANGUAGE)


def _slug_of(exercises: Mapping[str, Findable], path: Path, file_names: list[str]) -> str:
    """By the names of its files, or else by the folders around it."""
    by_slug = {bare_name(slug): slug for slug in exercises}
    slug = _told(by_slug, file_names) or _told(slugs_by_file_name(exercises.values()), file_names)
    resolved = path.resolve()
    for folder in (resolved, *resolved.parents)[:4]:
        manifest = manifest_in(folder)
        slug = slug or _told(by_slug, [manifest.exercise if manifest else folder.name])
    if slug or len(exercises) == 1:
        return slug or next(iter(exercises))
    hint = suggestion(resolved.stem, exercises)
    raise BadInput(f"{shown(path)}: its name does not tell the exercise; add --exercise ({hint})")


def _told(slugs: Mapping[str, str], names: Iterable[str]) -> str | None:
    """The one exercise that these names of files or folders point to, if there is just one."""
    told = {slugs[bare] for bare in map(bare_name, names) if bare in slugs}
    return told.pop() if len(told) == 1 else None
