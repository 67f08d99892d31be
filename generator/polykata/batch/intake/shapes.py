"""Tells a folder of students from one student's folder, and work from what lies around it."""

import re
from itertools import islice

from polykata.batch.intake.archives import is_archive
from polykata.batch.intake.exercises import Exercises
from polykata.batch.intake.tree import Barred, Entry, File, Folder, Refusal
from polykata.checking.solutions import MAX_SOURCE_BYTES, bare_name, is_passed_over
from polykata.course.manifest import NAME as MANIFEST
from polykata.languages import language_names, language_of

CANVAS = re.compile(
    r"(?P<name>[^_]+(?:_[^_\d]+)*?)_(?P<late>(?i:late)_)?(?P<id>\d+)_"
    r"(?:(?P<upload>\d{1,20})_(?P<file>[^.].*)|(?:text|link)\.html)",
    re.S,
)
MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>[^.].*)?)?")
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")

_CLASS_WORDS = re.compile(r"(?i)submissions|download|class|students|hand-?ins|uploads|section")
_PROJECT_FOLDERS = {"src", "lib", "app", "code", "project", "exercises", "solution"}
PROJECT_FILES = {"solution", "main", "answer", "exercise", "homework", "submission", "program"}
_PAPERWORK = re.compile(
    r"(?i)(readme|licen[sc]e|roster|grades|rubric|instructions|notes|index|help|hints|syllabus"
    r"|requirements|makefile)\b|.*\.(md|csv|tsv|xlsx?|ods|json|toml|ya?ml|xml|html|log|ini|cfg)$"
)


def stem_of(entry: Entry) -> str:
    if isinstance(entry, Folder):
        return entry.name
    name = entry.name
    if name.lower().endswith((".txt", ".tar.gz")) and (language_of(name) or name[-1] in "zZ"):
        name = name.rpartition(".")[0]
    return name.rpartition(".")[0] or name


def could_be_work(entry: Entry) -> bool:
    """`ann.docx` is no solution, but Ann must get a row."""
    return not language_of(entry.name) and not _PAPERWORK.match(entry.name)


class Shapes:
    def __init__(self, exercises: Exercises) -> None:
        self._exercises = exercises

    def is_work(self, entry: Entry) -> bool:
        """Whether this, lying in a folder of students, stands for one."""
        if isinstance(entry, Folder | Barred) or is_archive(entry) or is_upload(entry):
            return True
        if not language_of(entry.name):
            return False
        name = bare_name(entry.name)
        tested = re.sub(r"^test|tests?$", "", name)
        return name != "conftest" and (tested == name or not self._exercises.named(tested))

    def is_only_a_project(self, download: Folder) -> bool:
        """Whether the download is one student's own folder, with nobody else in it."""
        work = [entry for entry in download.visible if self.is_work(entry)]
        if any(entry.name == MANIFEST for entry in download.entries):
            return self.is_project(download)
        files = [self._exercises.named(x.name) for x in work if isinstance(x, File)]
        return (
            len(set(files)) == len(files)
            and all(self._exercises.named(x.name) or is_project_part(x) for x in work)
            and not any(map(is_archive, work))
            and self.is_project(download)
        )

    def is_project(self, folder: Folder, depth: int = 0) -> bool:
        entries = listed(folder)
        if any(map(is_upload, entries)) or self._holds_students(folder):
            return False
        return any(self._marks_project(entry, depth) for entry in entries)

    def is_wrapper(self, folder: Folder) -> bool:
        """For a folder that lies alone, which may also be a class of one student."""
        entries = listed(folder)
        work = [entry for entry in entries if self.is_work(entry) and entry.name[0] != "."]
        work = [entry for entry in work if entry.name != "__MACOSX"]
        if _CLASS_WORDS.search(folder.name) and any(map(self._is_student, work)):
            return True
        if not work or self.is_project(folder):
            return False
        if any(map(is_upload, work)) or self._holds_students(folder):
            return True
        if _CLASS_WORDS.search(folder.name) or self._exercises.named(folder.name):
            return True
        if any(entry.name == ".git" for entry in entries):
            return False
        files = [entry for entry in work if isinstance(entry, File)]
        if len(files) < len(work):
            return True
        return len(files) > 1 and not self._is_solution_with_helpers(files)

    def _is_solution_with_helpers(self, files: list[File]) -> bool:
        """A file that the one solution never mentions is another student's failed attempt."""
        solutions = [file for file in files if self._exercises.solved_by(file)]
        if len(solutions) != 1:
            return False
        source = solutions[0].head(MAX_SOURCE_BYTES).decode(errors="replace").replace("\0", "")
        words = set(map(bare_name, re.findall(r"\w+", source)))
        return all(bare_name(file.name) in words for file in files if file not in solutions)

    def _marks_project(self, entry: Entry, depth: int) -> bool:
        is_named = bool(self._exercises.named(entry.name))
        if isinstance(entry, Folder):
            is_part = is_named or is_project_part(entry)
            return is_part and depth < 4 and self.is_project(entry, depth + 1)
        if entry.name == MANIFEST:
            return True
        is_usual = is_named or bare_name(entry.name) in PROJECT_FILES
        return is_usual and bool(language_of(entry.name))

    def _holds_students(self, folder: Folder) -> bool:
        """Two solutions under names of their own, even if a stub lies beside them."""
        students = (entry for entry in listed(folder) if self._is_student(entry))
        return len(list(islice(students, 2))) == 2

    def _is_student(self, entry: Entry) -> bool:
        if entry.name.startswith((".", "__")) or is_project_part(entry):
            return False
        if isinstance(entry, Folder):
            return not self._exercises.named(entry.name) and any(
                self._marks_project(inner, 3) for inner in listed(entry)
            )
        if self._exercises.mentioned(entry.name):
            return False
        return is_archive(entry) or bool(
            language_of(entry.name) and self._exercises.solved_by(entry)
        )


def is_upload(entry: Entry) -> bool:
    return bool(MOODLE.fullmatch(entry.name) or CANVAS.fullmatch(entry.name))


def is_project_part(entry: Entry) -> bool:
    name = entry.name.lower()
    is_usual = name in _PROJECT_FOLDERS or name in language_names() or is_passed_over(name)
    return isinstance(entry, Folder) and is_usual


def listed(folder: Folder) -> list[Entry]:
    """A folder that cannot be listed counts as a student, whose row then says why."""
    try:
        return folder.entries
    except Refusal:
        return []
