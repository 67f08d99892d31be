"""Tells whether a command is run in a workspace, without loading what a workspace needs."""

import os
from pathlib import Path

from polykata.course.layout import DATA

OWN = ".polykata"
INDEX = f"{OWN}/workspace.json"


def workspace_root(chosen: Path | None = None, near: Path | None = None) -> Path | None:
    """Found as `find_course` finds a course. None if a course comes first."""
    if chosen:
        return chosen.absolute() if os.path.exists(chosen / INDEX) else None
    for start in (Path.cwd(), *([near.resolve()] if near else [])):
        for folder in (start, *start.parents):
            if os.path.exists(folder / INDEX):
                return folder
            if os.path.isdir(folder / DATA):
                return None
    return None
