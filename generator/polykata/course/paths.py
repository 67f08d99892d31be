"""Where each file of a course lies."""

import os
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path

from polykata.course import config, manifest
from polykata.course.settings import Settings, read_settings
from polykata.files import read_text, shown
from polykata.languages import language_names
from polykata.languages.contract.language import Language
from polykata.model.errors import BadInput, Mistake, Mistakes, Place
from polykata.model.exercise import Exercise
from polykata.model.wording import suggestion

DATA = "canonical-data"
_SHELVES = ("python", "concept", "practice")
MAX_FILE_BYTES = 64 * 2**20


def validators_name(slug: str) -> str:
    """From the course's root."""
    return f"{DATA}/validators/{slug}.py"


class Course:
    def __init__(self, root: Path) -> None:
        self.root = root

    @cached_property
    def settings(self) -> Settings:
        return read_settings(self.root / DATA / "course.toml")

    @cached_property
    def _descriptions(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for name in _names_in(self.root / DATA):
            stem, suffix = os.path.splitext(name.lower())
            if suffix in (".yaml", ".yml") and not name.startswith((".", "~", "#")):
                found.setdefault(stem, []).append(self.root / DATA / name)
        return found

    @cached_property
    def handwritten(self) -> dict[str, Path]:
        """The folders of the exercises that have pytest files and no YAML, by slug."""
        found: dict[str, Path] = {}
        for shelf in (self.root / "exercises" / name for name in _SHELVES):
            for name in _names_in(shelf):
                if name.lower() not in self._descriptions and is_handwritten(shelf / name):
                    found.setdefault(name, shelf / name)
        return found

    @property
    def described(self) -> list[str]:
        """The slugs of the exercises that have YAML, which alone are generated."""
        return list(self._descriptions)

    @property
    def slugs(self) -> list[str]:
        return [*self._descriptions, *self.handwritten]

    def slug(self, name: str) -> str:
        place = self.root / DATA if os.path.isdir(self.root / DATA) else self.root
        return slug_among(self.slugs, name, place)

    def holds(self, name: str) -> bool:
        return name in self.slugs or _plain(name) in self.slugs

    def chosen(self, names: Iterable[str]) -> list[str]:
        """The slugs that a user named, each once."""
        return list(dict.fromkeys(map(self.slug, names)))

    def description_path(self, slug: str) -> Path:
        if (slug := self.slug(slug)) not in self._descriptions:
            raise BadInput(
                f"{shown(self.handwritten[slug])}: this exercise has hand-written tests and no"
                " YAML to generate it from; name another"
            )
        first, *others = self._descriptions[slug]
        if others:
            problem = f"{others[0].name} describes the same exercise"
            raise Mistakes([Mistake(Place(shown(first)), problem, "keep only one of them")])
        return first

    def exercise(self, slug: str) -> Exercise:
        from polykata import spec

        path = self.description_path(slug)
        text = read_text(path, spec.MAX_FILE_BYTES)
        return self.validated(spec.read_exercise(text, shown(path), slug, language_names()))

    def validated(self, exercise: Exercise) -> Exercise:
        """With its validators, if it has any."""
        from polykata import spec

        path = self.validators_path(exercise.slug)
        if (source := text_if_present(path)) is not None:
            return spec.with_validators(exercise, shown(path), source)
        # Its tasks would be judged without their validators, and right solutions would fail.
        if (slip := path.with_stem(exercise.slug.replace("-", "_"))).exists():
            problem = "a file of validators is named as its exercise is"
            raise Mistakes([Mistake(Place(shown(slip)), problem, f"rename it to {path.name}")])
        return exercise

    def validators_path(self, slug: str) -> Path:
        return self.root / validators_name(slug)

    def probes_path(self, slug: str) -> Path:
        return self.root / DATA / "probes" / f"{slug}.jsonl"

    def strategies_path(self, slug: str) -> Path:
        return self.root / DATA / "probes" / f"{slug}.py"

    def lesson_path(self, concept: str, language: Language) -> Path:
        return self.root / DATA / "concepts" / concept / f"{language.name}.md"

    def lessons(self, exercise: Exercise, language: Language) -> list[str]:
        paths = (self.lesson_path(concept, language) for concept in exercise.concepts)
        return [text for path in paths if (text := text_if_present(path))]

    def folder(self, slug: str, language: Language) -> Path:
        return self.root / "exercises" / language.name / slug

    def example_path(self, slug: str, language: Language) -> Path:
        return self.folder(slug, language) / ".meta" / f"example{language.suffix}"

    def written_stub_path(self, slug: str, language: Language) -> Path:
        return self.folder(slug, language) / ".meta" / f"stub{language.suffix}"

    def provided_folder(self, slug: str, language_name: str) -> Path:
        return self.root / "exercises" / language_name / slug / ".meta" / "provided"

    def data_path(self, name: str) -> Path:
        return self.root / DATA / name


def slug_among(slugs: Collection[str], name: str, place: Path) -> str:
    """The slug that a user means by `name`, whatever its letter case or separators."""
    for candidate in (name, _plain(name)):
        if candidate in slugs:
            return candidate
    where = "" if shown(place) == "." else f"{shown(place)}: "
    raise BadInput(f"{where}there is no exercise `{name}`; {suggestion(name, slugs)}")


def _plain(name: str) -> str:
    return name.lower().replace("_", "-").strip("/")


def is_handwritten(folder: Path) -> bool:
    """Whether it is an exercise in Exercism's layout that polykata did not generate."""
    return os.path.isfile(folder / config.NAME) and not os.path.exists(folder / manifest.NAME)


def _names_in(folder: Path) -> list[str]:
    return sorted(os.listdir(folder)) if os.path.isdir(folder) else []


def is_course(folder: Path) -> bool:
    if os.path.isdir(folder / DATA):
        return True
    folders = Course(folder).handwritten if os.access(folder / "exercises", os.R_OK) else {}
    return any(map(_may_have_pytest, folders.values()))


def _may_have_pytest(folder: Path) -> bool:
    """Exercism's tracks in other languages are laid out like the Python one."""
    try:
        tests = config.Config(folder).names("files", "test")
    except BadInput:
        return True  # Reading the exercise reports it.
    return not tests or any(name.endswith(".py") for name in tests)


def text_if_present(path: Path) -> str | None:
    return read_text(path, MAX_FILE_BYTES) if path.exists() else None


def find_course(chosen: Path | None = None, near: Path | None = None) -> Course:
    """The chosen course, else the one around the current folder or `near`, else the packaged."""
    if chosen:
        if not is_course(chosen):
            raise BadInput(
                f"{shown(chosen)}: this is not a course; name the folder that holds {DATA}/"
                " or exercises/"
            )
        return Course(chosen.absolute())
    for start in (Path.cwd(), *([near.resolve()] if near else [])):
        for folder in (start, *start.parents):
            if is_course(folder):
                return Course(folder)
    return Course(packaged_root())


def packaged_root() -> Path:
    package = Path(__file__).parents[1]
    bundled = package / "bundled"
    return bundled if bundled.is_dir() else package.parents[1]


def refuse_installed(course: Course) -> None:
    """For commands that write to a course."""
    if course.root == Path(__file__).parents[1] / "bundled":
        raise BadInput(
            f"{Path.cwd()}: there is no course here; run this in a folder that holds {DATA}/,"
            " or name one with --course"
        )


def has_example(course: Course, slug: str, language: Language) -> bool:
    """Whether somebody wrote one: the stub that `generate` put there does not count."""
    text = text_if_present(course.example_path(slug, language))
    before = manifest.manifest_in(course.folder(slug, language))
    return text is not None and not (before and before.stub == manifest.digest(text))
