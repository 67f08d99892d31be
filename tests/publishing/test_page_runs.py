"""The page with Python loaded. The tests share one tab, since Python takes seconds to start."""

import csv

import pytest
from playwright.sync_api import expect

from students import LAPTOP, MARKUP, PHONE, RIGHT, WRONG, small_course, student_at


@pytest.fixture(scope="module")
def sums(tmp_path_factory):
    return small_course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="module")
def student(browser, site_of, sums):
    with student_at(browser, site_of(sums.root)) as student:
        yield student


@pytest.fixture(scope="module")
def shared_tab(student):
    return student.tab(has_python=True)


@pytest.fixture
def tab(student, shared_tab):
    shared_tab.page.set_viewport_size(LAPTOP)
    shared_tab.page.goto(student.site.url + "#/sums")
    expect(shared_tab.page.locator("h1")).to_contain_text("Sums")
    yield shared_tab
    student.check()


def marked(tab, kind):
    return tab.page.locator(f".cm-gutterElement.marked-{kind}")


def test_a_failed_load_can_be_tried_again_and_an_early_run_waits(student, tab):
    held = []
    tab.page.goto("about:blank")
    tab.page.route("**/judge_worker.js", lambda route: route.abort(), times=1)
    tab.page.goto(student.site.url + "#/greeter")
    expect(tab.notices).to_contain_text("Python could not be loaded")

    tab.page.route("**/judge_worker.js", lambda route: held.append(route), times=1)
    tab.button("Try again").click()
    expect(tab.notices).to_be_empty()
    expect(tab.page.get_by_role("progressbar", name="Loading Python")).to_be_visible()
    tab.button("Run").click()
    expect(tab.page.get_by_text("will run when Python has loaded").first).to_be_visible()
    tab.write("print('Ho')\n")
    held[0].continue_()

    expect(tab.results.locator(".panel .own mark")).to_contain_text("o")
    expect(tab.results.locator(".panel .wanted").last).to_contain_text("Hi")
    expect(tab.page.get_by_role("progressbar")).to_be_hidden()
    student.forgive_failed_requests()


def test_a_stub_is_a_list_of_things_to_do(tab):
    tab.button("Reset").click()
    tab.run()
    expect(tab.results.locator("summary")).to_contain_text(["To do: 1. double", "To do: 2. shout"])
    expect(tab.page.locator(".cm-line.marked-todo")).to_contain_text("NotImplementedError")
    assert tab.page.locator(".fail").count() == 0


def test_the_first_failure_is_open_and_announced_and_the_others_can_be_opened(tab):
    tab.run(WRONG.replace("'!'", "'?'"))
    values = tab.results.locator("dd:visible")
    expect(values).to_have_text(["double(2)", "4", "6"])
    expect(tab.page.get_by_role("status")).to_contain_text("0 of 2 tasks passed")
    expect(tab.page.get_by_role("status")).to_contain_text("Task 1, double")
    expect(tab.editor).to_be_focused()

    tab.results.get_by_text("2. shout").click()
    expect(values.last.locator("mark")).to_have_text("?")
    tab.button("sums.py:5").click()
    expect(marked(tab, "fail")).to_have_text("5")
    expect(tab.editor).to_be_focused()


def test_the_mark_follows_its_line_and_a_verdict_on_older_code_says_so(tab):
    tab.run(RIGHT.replace("n * 2", "n / 0"))
    stale = tab.page.get_by_text("Your code has changed")
    expect(marked(tab, "fail")).to_have_text("2")
    expect(stale).to_be_hidden()

    tab.editor.press("Control+Home")
    tab.editor.press("Enter")
    expect(marked(tab, "fail")).to_have_text("3")
    expect(stale).to_be_visible()
    for key in ("ArrowDown", "End", "1"):
        tab.editor.press(key)
    expect(marked(tab, "fail")).to_have_count(0)

    tab.editor.press("Control+z")
    tab.editor.press("Control+z")
    expect(stale).to_be_hidden()
    expect(marked(tab, "fail")).to_have_text("2")


def test_a_file_that_does_not_load_shows_why_and_where(tab):
    tab.run("x = 1\ndef double(:\n")
    expect(tab.results.locator(".error")).to_contain_text("SyntaxError")
    expect(tab.results.locator(".error h3")).to_contain_text("could not be loaded")
    expect(marked(tab, "fail")).to_have_text("2")


def test_a_warning_is_shown_and_announced(tab):
    tab.run(WRONG + "print(1 / 0)\n")
    expect(tab.results.locator(".warning")).to_contain_text("ZeroDivisionError")
    expect(tab.page.get_by_role("status")).to_contain_text("Warning")


def test_what_is_printed_stays_text(tab):
    printing = WRONG.replace("    return n", f"    print('in {MARKUP}')\n    return n")
    tab.run(f"print('top {MARKUP}')\n{printing}")
    expect(tab.results.locator(".printed")).to_have_text(f"in {MARKUP}")
    expect(tab.results.locator(".prints")).to_contain_text(f"top {MARKUP}")
    assert tab.page.locator("img").count() == 0


def test_the_line_and_the_trace_are_shown_and_the_focus_stays(tab):
    tab.run(WRONG)
    tab.button("Which line?").press("Enter")
    expect(marked(tab, "suspect")).to_have_text("2")
    expect(tab.button("What kind of change?")).to_be_focused()
    said = tab.results.locator(".suspect").inner_text()
    tab.page.keyboard.press("Enter")
    expect(tab.focused).to_have_attribute("aria-disabled", "true")
    assert tab.results.locator(".suspect").inner_text() != said

    tab.button("Trace").press("Enter")
    expect(tab.results.locator(".trace")).to_contain_text("return n * 3")
    tab.page.keyboard.press("Enter")
    expect(tab.results.locator(".trace")).to_have_count(0)


def test_a_trace_is_of_the_code_in_the_editor_whatever_ran_last(tab):
    tab.run(WRONG)
    tab.link("Next exercise: Greeter").click()
    expect(tab.page.locator("h1")).to_have_text("Greeter")
    tab.run("print('Ho')\n")
    tab.page.go_back()
    tab.button("Trace").click()
    expect(tab.results.locator(".trace")).to_contain_text("return n * 3")
    tab.write(WRONG.replace("3", "7"))
    tab.button("Trace").click()
    expect(tab.results.locator(".trace")).to_contain_text("return n * 7")


def test_passing_leads_to_the_example_and_the_next_exercise(tab):
    tab.page.emulate_media(reduced_motion="reduce")
    tab.write(RIGHT.replace("n * 2", "n + n"))
    tab.page.locator("h1").press("Meta+Enter")
    expect(tab.results).to_contain_text("Well done")
    assert not tab.page.locator(".confetti").is_visible()
    tab.link("Compare with the example").click()
    expect(tab.page.get_by_role("region", name="Example")).to_contain_text("return n * 2")
    expect(tab.editor).to_contain_text("return n + n")
    tab.link("Next: Greeter").click()
    expect(tab.focused).to_have_text("Greeter")


def test_progress_is_kept_but_not_for_a_suite_that_has_changed(tab, student, sums, tmp_path):
    tab.run(RIGHT)
    other = student.tab("")
    expect(other.page.get_by_text("1 of 2 exercises solved")).to_be_visible()
    expect(other.link("Continue with Greeter")).to_be_visible()

    changed = sums.copied(tmp_path / "changed")
    changed.edit("expected: 10", "expected: 12")
    changed.edit("n: 5", "n: 6")
    try:
        student.site.publish(changed.generated().root)
        other.page.reload()
        expect(other.page.get_by_text("0 of 2 exercises solved")).to_be_visible()
        expect(other.page.locator(".card").first).to_contain_text("Updated")
    finally:
        student.site.publish(sums.root)
        other.page.close()


def test_an_opened_file_is_decoded_and_its_download_is_graded(tab, sums, tmp_path):
    tab.write("# mine")
    source = f"# café\n{RIGHT}"
    tab.open_file("old.py", source.replace("\n", "\r\n").encode("utf-8-sig"))
    tab.has_code(source)
    assert tab.earlier()[0] == "# mine"

    path = tab.download(tmp_path / "class" / "ada")
    assert path.name == "sums.py"
    options = ("--exercise", "sums", "--out", tmp_path / "out")
    done = sums.run("grade", tmp_path / "class", *options)
    assert done.status == 0, done.err
    with (tmp_path / "out" / "grades.csv").open(encoding="utf-8-sig") as grades:
        (graded,) = csv.DictReader(grades)
    assert (graded["student"], graded["status"]) == ("ada", "pass")


@pytest.mark.parametrize("data", [b"#" * (2**20 + 1), b"\x89PNG\0\xff\xfe"], ids=["big", "binary"])
def test_a_file_that_cannot_be_opened_is_named_and_replaces_nothing(tab, data):
    tab.write("# mine")
    tab.open_file(name := f"file{len(data)}.py", data)
    expect(tab.notices.locator(".trouble")).to_contain_text(name)
    tab.has_code("# mine")


def test_on_a_phone_run_leads_to_the_failure_and_that_to_its_line(tab):
    tab.page.set_viewport_size(PHONE)
    tab.link("Code").click()
    tab.write(RIGHT.replace("n * 2", "'w' * 300"))
    expect(tab.button("Run")).to_be_in_viewport(ratio=1)
    tab.button("Run").click()
    expect(tab.results.locator("dd.actual")).to_contain_text("www")
    expect(tab.results.locator("dd.actual")).to_be_in_viewport()
    expect(tab.page.locator(".summary")).to_be_in_viewport(ratio=1)
    assert tab.cut_off() == []
    tab.button("sums.py:1").click()
    expect(tab.editor).to_be_focused()
    tab.page.go_back()
    expect(tab.results).to_be_visible()


def test_a_long_run_can_be_stopped(tab):
    tab.write(RIGHT.replace("return n * 2", "while True: pass"))
    tab.button("Run").click()
    tab.button("Stop").press("Enter")
    expect(tab.page.get_by_role("status")).to_have_text("Stopped.")
    expect(tab.button("Run")).to_be_focused()
    tab.run(WRONG)
    expect(tab.page.locator(".summary")).to_contain_text("1 of 2 tasks passed")
