"""Finds the solution among the files that one student uploaded."""

import re
from pathlib import Path, PurePosixPath

from polykata.checking.solutions import own_files, solution_in_folder
from polykata.languages.language import Language
from polykata.model.errors import BadInput
from polykata.model.solution import Solution
from polykata.model.wording import joined


def uploaded_solution(folder: Path, slug: str, language: Language) -> Solution:
    """Raises BadInput, in words for the student, if there is not just one."""
    wanted = PurePosixPath(language.solution_path(slug))
    main = _main_file(list(own_files(folder)), wanted, language)
    # Helpers are named from the project's top, which may lie inside a wrapping folder.
    in_project = main.parent.parts[1 - len(wanted.parts) :] == wanted.parent.parts
    top = main.parents[len(wanted.parts) - 1] if in_project else main.parent
    return solution_in_folder(folder / top, folder / main, language)


def _main_file(
    files: list[PurePosixPath], wanted: PurePosixPath, language: Language
) -> PurePosixPath:
    sources = [x for x in files if x.name.lower().removesuffix(".txt").endswith(language.suffix)]
    candidates = (
        [file for file in sources if file == wanted]
        or [file for file in sources if file.name == wanted.name]
        or [file for file in sources if _bare(file) == _bare(wanted)]
        or [file for file in sources if language.is_helper(wanted.with_name(file.name))]
    )
    if len(candidates) == 1:
        return candidates[0]
    if candidates:
        raise BadInput(
            f"The solution could be {_listed(candidates, 'or')}; submit just one, as {wanted.name}"
        )
    holds = f"only {_listed(files, 'and')}" if files else "no file that could be one"
    raise BadInput(
        f"The submission has no {language.title} solution: it holds {holds}; submit {wanted.name}"
    )


def _bare(file: PurePosixPath) -> str:
    return re.sub(r"\(\d+\)$|[\W_]", "", file.name.lower().partition(".")[0])


def _listed(files: list[PurePosixPath], conjunction: str) -> str:
    more = [f"{len(files) - 5} more"] if len(files) > 5 else []
    return joined([*map(str, files[:5]), *more], conjunction)
