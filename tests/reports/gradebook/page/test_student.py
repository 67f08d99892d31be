"""One student's work, opened from the page."""

from dataclasses import replace

import pytest

from class_page import WIDTHS, cut_off, graded, handed_in, in_view, texts
from courses import Kata, case, exercise, task, write
from polykata import api
from polykata.model import cells
from polykata.model.errors import Place
from polykata.model.grade import Adjustment, Grade, Sender, Sheet, Submission, TaskSheet
from polykata.model.solution import Solution
from polykata.reports.gradebook.page import SHOWN_CHARACTERS

LONG_TITLE = "Work out what the ferry charges a party of cyclists on a bank holiday"


@pytest.fixture(scope="module")
def long_class(tmp_path_factory):
    """Twelve tasks. Ann fails the first five and the last, and Bob only the last."""
    cases = case(3000, n=3000), case(2, n=2)
    tasks = [task(f"fare_{n}", {"n": "int"}, "int", *cases, title=LONG_TITLE) for n in range(1, 13)]
    kata = Kata.written(tmp_path_factory.mktemp("long") / "course", exercise(*tasks)).generated()

    def source(*wrong):
        return "".join(
            f"def fare_{n}(n):\n    return n + {int(n in wrong)}\n\n\n\n\n" for n in range(1, 13)
        )

    return graded(kata, {"ann": source(1, 2, 3, 4, 5, 12), "bob": source(12)})


@pytest.mark.parametrize("width", WIDTHS)
def test_a_student_opens_at_the_mistake_that_led_there(opened, long_class, width):
    page = opened(long_class, width=width)
    page.locator("#mistakes article", has_text="fare_12(2)").get_by_text("ann").click()
    for student, step in [
        ("ann", page.reload),
        ("ann", page.locator("#next").click),
        ("bob", None),
    ]:
        assert texts(page, "#student-name") == [student]
        assert in_view(page.locator("#student .call", has_text="fare_12(2)"))
        assert width < 800 or in_view(page.locator(".failing", has_text="fare_12"))
        if step:
            step()


@pytest.mark.parametrize("width", WIDTHS)
def test_a_student_opens_at_the_chosen_task_or_else_the_first_failure(opened, long_class, width):
    page = opened(long_class, width=width)
    failure = page.locator("#student .call", has_text="fare_12(3000)")
    page.locator("#rows").get_by_text("bob").click()
    assert in_view(failure)
    page.click("#close")
    page.locator("#rates button").last.click()
    page.locator("#rows").get_by_text("ann").click()
    assert in_view(failure)


def test_nothing_is_cut_off_in_a_narrow_window(opened, long_class, grades):
    name = "Maximiliane_Vandenberghe_Featherstonehaugh_Cholmondeley"
    ann, bob = long_class
    ann = handed_in(ann, sender=Sender(name, "0012345678"), origin=f"{name}_4021_88310_kata.py" * 2)
    ann = replace(
        handed_in(ann, late=True, unmatched=name * 3), adjustment=Adjustment(comment=name * 2)
    )
    other = replace(grades[-1], sheet=replace(grades[-1].sheet, exercise="other", title=LONG_TITLE))
    page = opened([ann, bob, other], [name * 3], width=390)
    assert texts(page, "#rates .name")[0] == f"1. {LONG_TITLE}"
    assert cut_off(page, "main") == []
    page.locator("#rows").get_by_text(name, exact=True).click()
    assert cut_off(page, "#student") == []
    assert in_view(page.locator("#student-name")) and in_view(page.locator("#close"))


def test_adjustments_are_shown_with_the_student(opened, grades, markup):
    adjustment = Adjustment(days_late=2, percent_a_day=10, change=1, comment=markup)
    page = opened([grades[0], replace(grades[2], adjustment=adjustment)])
    told = ["Late by 2 days, at 10% a day: -0.5", "Changed by the grader: +1", f"Comment: {markup}"]
    assert texts(page, "#rows .of-notes p") == told
    assert texts(page, "#rows tr:has(.adjusted) :is(button, .of-score)") == ["cy", "3"]
    page.fill("#search", "adjusted")
    page.click("#rows button")
    assert texts(page, "#student-notes p") == ["Judged: 2.5", *told]
    assert "3 / 5" in page.inner_text("#student-facts")


def test_the_keyboard_opens_a_student_and_walks_to_the_next(opened, grades):
    page = opened(grades)
    page.locator("#rows").get_by_text("eve").press("Enter")
    assert texts(page, "#student-name") == ["eve"]
    assert "    raise NotImplementedError" in texts(page, ".failing")
    page.locator("#next").press("Enter")
    assert texts(page, ".failing") == ["def double(:"]
    assert "SyntaxError" in page.inner_text("#student-tasks")
    for _ in range(2):
        page.keyboard.press("Enter")
    assert "not graded" in page.inner_text("#student-facts")
    page.keyboard.press("Escape")
    assert texts(page, ":focus") == ["eve"]


def test_markup_in_names_prints_and_code_stays_text(opened, grades, markup):
    page = opened(grades)
    page.locator("#rows button").first.click()
    assert texts(page, "#student-name") == [markup]
    assert texts(page, ".printed") == [markup + "\n"]
    assert f"    print({markup!r})" in texts(page, ".file li")
    assert texts(page, ".file h3") == ["kata.py", "photo.png", "tools.py"]
    assert "    raise ValueError('<b>bold</b>')" in texts(page, ".failing")
    assert page.locator("img, b").count() == 0
    assert page.title() == "Kata: class report"


def test_code_past_the_limit_is_cut_with_a_notice(opened, grades):
    work = Solution("kata.py", "#" * SHOWN_CHARACTERS + "END")
    page = opened([replace(grades[0], submission=replace(grades[0].submission, work=work))])
    page.click("#rows button")
    assert texts(page, ".file li") == ["#" * SHOWN_CHARACTERS]
    assert "Too long" in page.inner_text(".file p")


def test_a_terminal_stands_beside_what_was_expected_or_above_it(opened, markup, tmp_path):
    run = {"description": "one", "stdin": "1\n", "prints": "1\n2"}
    text = exercise({"title": "Count", "program": "count", "cases": [run]})
    kata = Kata.written(tmp_path / "course", text).generated()
    source = f"print(input('n? '))\nprint({markup!r})"
    verdict = api.check(write(tmp_path / "kata.py", source), course=kata.root, exercise="kata")
    submission = Submission("ann", "kata", "python", "ann", Solution("kata.py", source, {}))
    page = opened(
        [Grade(submission, Sheet("kata", "Kata", 1, (TaskSheet(1, "Count", 1),)), verdict)]
    )
    assert texts(page, "#mistakes .own")[1:] == ["python kata.py", "n? 1", "1", markup]
    assert texts(page, "#mistakes .wanted")[1:] == ["", "", "1", "2"]
    page.locator("#rows").get_by_text("ann").click()
    assert texts(page, "#student .typed") == ["1"]
    assert texts(page, "#student .wanted mark") == ["2"]
    for width, is_beside in [(1280, True), (390, False)]:
        page.set_viewport_size({"width": width, "height": 800})
        own, wanted = (x.bounding_box() for x in page.locator("#student .title").all())
        assert (own["y"] == wanted["y"], own["x"] < wanted["x"]) == (is_beside, is_beside)
        assert wanted["x"] + wanted["width"] <= width


def test_a_notebook_is_shown_by_cell(opened, grades):
    (fay,) = (grade for grade in grades if grade.submission.student == "fay")
    work = Solution("kata.ipynb", cells.joined("", {2: "x = 1\ny = 2", 5: "\ndef double(:"}))
    error = replace(fay.result.error, place=Place(work.name, 2, cell=5))
    submission, verdict = replace(fay.submission, work=work), replace(fay.result, error=error)
    page = opened([replace(fay, submission=submission, result=verdict)])
    page.locator("#rows button").click()
    assert texts(page, "#student-tasks .link") == ["kata.ipynb, cell 5, line 2"]
    assert texts(page, "#student-code .failing") == ["def double(:"]


def test_a_line_that_was_passed_over_is_a_warning_beside_the_code(opened, tmp_path):
    text = exercise(task("same", {"n": "int"}, "int", case(1, n=1)))
    kata, right = Kata.written(tmp_path / "course", text).generated(), "def same(n): return n\n"
    page = opened(graded(kata, {"ann": right, "bob": right + "print(same(1) / 0)"}))
    page.fill("#search", "warning")
    page.click("#rows button")
    assert texts(page, ".warnings .link") == ["kata.py:2"]
    assert texts(page, ".failing") == ["print(same(1) / 0)"]


def test_the_line_to_look_at_is_marked(opened, kata_of):
    kata = kata_of(exercise(task("half", {"n": "int"}, "int", case(2, n=4), case(3, n=7))))
    (grade,) = graded(kata, {"one": "def half(n):\n    part = n % 2\n    return part\n"})
    path = kata.root.parent / "one" / "kata.py"
    page = opened([replace(grade, result=api.check(path, course=kata.root, locate=True))])
    page.click("#rows button")
    assert texts(page, "#student-code .suspect") == ["    part = n % 2"]
    assert texts(page, "p.suspect")[0].startswith("Look at line 2")
