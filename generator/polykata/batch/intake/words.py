"""The words that tell what a student calls their work from what a person is called."""

import re

PROJECT_FILES = {"solution", "main", "answer", "exercise", "homework", "submission", "program"}
DRAFT_WORDS = PROJECT_FILES | {
    *("v", "ver", "version", "draft", "final", "old", "new", "latest", "copy", "backup", "fixed"),
    *("try", "attempt", "part", "task", "ex", "q", "hw", "lab", "work", "sol", "code", "untitled"),
    *("my", "mine", "mysolution", "mycode", "assignment", "master", "project", "repo"),
    *("one", "two", "three", "first", "second", "third", "helper", "helpers", "utils", "scratch"),
}


def words_of(name: str) -> set[str]:
    """A long number, such as a student's, counts as one."""
    return set(re.findall(r"[^\W\d_]+|\d{4,}", name.lower()))


def is_draft_name(stem: str) -> bool:
    return bool(words := words_of(stem)) and words <= DRAFT_WORDS
