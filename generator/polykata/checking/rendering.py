"""Renders an exercise with all that its course holds for it."""

from polykata.checking.solutions import solution_in_file
from polykata.course import Course
from polykata.course.provided import provided_files
from polykata.files import shown
from polykata.languages.contract.language import Language
from polykata.model.errors import Mistake, Mistakes
from polykata.model.exercise import Exercise
from polykata.render.folder import Rendered, render


def rendered(
    course: Course, exercise: Exercise, language: Language, on_site: bool = False
) -> Rendered:
    path = course.written_stub_path(exercise.slug, language)
    stub = solution_in_file(path, language).source if path.exists() else None
    needs = (need for task in exercise.in_language(language.name).tasks for need in task.needs)
    if stub is None and (calls := [place for key, place in needs if key == "call"]):
        problem = "no stub can be generated for a task with `call`"
        raise Mistakes([Mistake(min(calls), problem, f"write one in {shown(path)}")])
    provided = provided_files(course, exercise, language)
    return render(exercise, language, course.lessons(exercise, language), stub, provided, on_site)
