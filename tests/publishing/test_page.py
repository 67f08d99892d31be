"""The page while Python is still loading: reading, typing, moving about and keeping work."""

import pytest
from playwright.sync_api import expect

from courses import write
from students import MARKUP, PHONE, TITLE, small_course, student_at

# As in a tab that is frozen, or in the back-forward cache.
MISS_OTHER_TABS = """for (const name of ["storage", "focus", "visibilitychange"])
    addEventListener(name, (event) => event.stopImmediatePropagation(), true)"""
FILL_STORAGE = """for (let size = 2 ** 22, at = 0; size >= 1; at += 1)
    try { localStorage.setItem(at, "x".repeat(size)) } catch { size /= 2 }"""
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("blocked") } })"""


@pytest.fixture(scope="module")
def sums(tmp_path_factory):
    return small_course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="module")
def site(site_of, sums):
    return site_of(sums.root)


@pytest.fixture
def student(browser, site):
    with student_at(browser, site) as student:
        yield student


def test_the_course_leads_to_an_exercise_and_markup_stays_text(student):
    tab = student.tab("")
    expect(tab.page.get_by_text("0 of 2 exercises solved")).to_be_visible()
    expect(tab.page.locator("h1")).to_have_text(f"Course {MARKUP}")
    expect(tab.page.locator(".card").first).to_contain_text(f"Blurb {MARKUP}")
    tab.link(f"Start with {TITLE}").click()
    expect(tab.focused).to_have_text(TITLE)
    expect(tab.page.get_by_role("region", name="Lesson")).to_contain_text(MARKUP)
    expect(tab.page.get_by_role("progressbar", name="Loading Python")).to_be_visible()
    tab.link("Files").click()
    expect(tab.page.get_by_role("region", name="Files").locator("pre")).to_have_text(MARKUP)
    assert tab.page.locator("img").count() == 0 and tab.page.locator("h1").count() == 1


def test_the_policy_refuses_an_inline_script_and_these_tests_notice(student):
    page = student.tab().page
    with page.expect_console_message():
        page.evaluate("document.head.appendChild(document.createElement('script')).text = 'x = 1'")
    assert page.evaluate("window.x") is None
    assert "Content Security Policy" in student.problems.pop()


def test_the_keyboard_reaches_the_editor_indents_and_leaves(student):
    tab = student.tab()
    expect(tab.page.locator(".cm-content")).to_have_attribute("autocorrect", "off")
    keys = tab.page.keyboard
    for key in ("Tab", "Enter", "Control+a"):
        keys.press(key)
    keys.type("if x:\ny")
    keys.press("Tab")
    tab.has_code("if x:\n        y")
    for key in ("Control+a", "Escape", "Tab", "Tab"):
        keys.press(key)
    expect(tab.button("Run")).to_be_focused()
    tab.editor.press("Shift+Tab")
    tab.has_code("if x:\n    y")


def test_what_is_typed_before_the_editor_loads_is_in_it(student):
    tab, held = student.tab(None), []
    tab.page.route("**/codemirror.js", lambda route: held.append(route))
    tab.page.goto(student.site.url + "#/sums")
    tab.page.locator("textarea").fill("early")
    held[0].continue_()
    expect(tab.page.locator(".cm-content")).to_be_focused()
    tab.page.keyboard.type(" bird")
    tab.has_code("early bird")


def test_a_plain_box_stays_if_the_editor_does_not_load(student):
    tab = student.tab(None)
    tab.page.route("**/codemirror.js", lambda route: route.abort(), times=1)
    tab.page.goto(student.site.url + "#/sums")
    expect(tab.notices).to_contain_text("editor could not be loaded")
    tab.editor.fill("plain")
    tab.button("Reload").click()
    tab.has_code("plain")
    student.forgive_failed_requests()


def test_back_and_reload_keep_the_pane_and_its_scroll(student):
    tab = student.tab()
    lesson = tab.page.get_by_role("region", name="Lesson")
    tab.write("x = 1\n" * 80 + "last = 2")
    last = tab.page.get_by_text("last = 2").locator("visible=true")
    expect(last).to_be_in_viewport()
    lesson.evaluate("(x) => new Promise((end) => { x.onscroll = end; x.scrollTop = 700 })")
    tab.link("Tasks").click()
    tab.page.reload()
    expect(tab.link("Tasks")).to_have_attribute("aria-current", "page")
    expect(last).to_be_in_viewport()
    tab.page.go_back()
    expect(lesson).to_have_js_property("scrollTop", 700)


def test_hints_come_one_at_a_time_and_stay(student):
    tab = student.tab()
    hints = tab.results.locator(".hint .prose")
    tab.results.get_by_text("1. double").click()
    tab.button("Hint").click()
    expect(hints).to_have_text(["Add."])
    tab.page.reload()
    tab.results.get_by_text("1. double").click()
    tab.button("Another hint").click()
    expect(hints).to_have_text(["Add.", "Or multiply."])
    expect(tab.focused).to_contain_text("Hint 2 of 2")
    expect(tab.button("Another hint")).to_have_count(0)


def test_nothing_is_cut_off_on_a_phone(student):
    tab = student.tab("")
    tab.page.set_viewport_size(PHONE)
    expect(tab.link(TITLE)).to_be_visible()
    assert tab.cut_off() == []
    tab.link(TITLE).click()
    for name in ("Lesson", "Tasks", "Files", "Code", "Results"):
        tab.link(name).click()
        expect(tab.page.get_by_role("region", name=name)).to_be_focused()
        expect(tab.button("Run")).to_be_in_viewport(ratio=1)
        assert tab.cut_off() == []


def test_work_survives_a_reload_and_reset(student, site):
    tab = student.tab()
    tab.write("first")
    tab.page.reload()
    tab.has_code("first")
    tab.button("Reset").click()
    tab.has_code(site.exercise("sums")["stub"])
    tab.button("Reset").click()
    tab.write("second")
    tab.page.reload()
    tab.button("History").click()
    tab.button("Bring back").click()
    tab.has_code("first")
    assert tab.earlier() == ["second", "first"]


def test_work_belongs_to_the_sites_path(student, site):
    student.tab().write("mine")
    student.tab("index.html#/sums").has_code("mine")

    def same_files(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace("/other/", "/course/")))

    student.context.route("**/other/**", same_files)
    other = student.tab(url=site.url.replace("/course/", "/other/"))
    other.has_code(site.exercise("sums")["stub"])
    student.context.unroute_all(behavior="ignoreErrors")


def test_two_tabs_follow_each_other(student):
    one, two = student.tab(), student.tab()
    one.write("from one")
    two.has_code("from one")
    two.write("from two")
    one.has_code("from two")
    assert one.earlier() == []
    expect(one.notices).to_be_empty()


def test_a_tab_that_missed_a_change_catches_up_or_keeps_both(student):
    one, asleep = student.tab(), student.tab(None)
    asleep.page.add_init_script(MISS_OTHER_TABS)
    asleep.page.goto(one.page.url)
    expect(asleep.editor).to_be_visible()

    def write_unseen(source):
        one.write(source)
        asleep.page.wait_for_function(f"() => JSON.stringify(localStorage).includes('{source}')")

    write_unseen("alpha")
    asleep.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    asleep.has_code("alpha")
    write_unseen("beta")
    asleep.write("gamma")
    one.has_code("gamma")
    for tab in (one, asleep):
        expect(tab.notices).to_contain_text("another tab")
        assert tab.earlier() == ["beta"]


def test_after_a_republish_typed_work_stays_and_a_stub_follows(browser, site_of, sums, tmp_path):
    with student_at(browser, site := site_of(sums.root)) as student:
        tab, old = student.tab("#/greeter"), student.tab("")
        tab.write("undone")
        tab.button("Reset").click()
        tab.link(f"Previous exercise: {TITLE}").click()
        expect(tab.focused).to_have_text(TITLE)
        tab.write("mine")

        changed = sums.copied(tmp_path / "changed")
        changed.edit("order: 1", "order: 3")
        for slug in ("sums", "greeter"):
            write(changed.folder.parent / slug / ".meta" / "stub.py", "# new\n")
        site.publish(changed.generated().root)

        old.link("Greeter").click()
        expect(old.page.get_by_text("The course has been updated")).to_be_visible()
        old.button("Reload").click()
        old.has_code("# new\n")
        old.link(f"Next exercise: {TITLE}").click()
        old.has_code("mine")
        student.forgive_failed_requests()


@pytest.mark.parametrize("trouble", [FILL_STORAGE, BLOCK_STORAGE], ids=["full", "blocked"])
def test_without_storage_the_page_says_so_and_reset_asks_first(student, trouble, tmp_path):
    student.context.add_init_script(f"if (location.host) {{ {trouble} }}")
    tab, asked = student.tab(), []
    tab.write("precious")
    expect(tab.notices).to_contain_text("not being saved")
    tab.page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    tab.button("Reset").click()
    assert "Download" in asked[0]
    assert tab.download(tmp_path).read_text() == "precious"


def test_work_on_an_exercise_that_the_course_has_dropped_can_be_downloaded(student, tmp_path):
    tab = student.tab()
    tab.write("precious")

    def without_it(route):
        page = route.fetch()
        route.fulfill(response=page, body=page.text().replace('"slug":"sums"', '"slug":"new"'))

    tab.page.route("**/course/", without_it)
    tab.page.reload()
    expect(tab.page.locator("main")).to_contain_text("no longer has this exercise")
    assert tab.download(tmp_path).read_text() == "precious"


def test_an_exercise_that_did_not_arrive_can_be_tried_again(student):
    tab = student.tab("#/nothing")
    expect(tab.page.locator("h1")).to_have_text("No such exercise")
    tab.link("All exercises").click()
    tab.page.route("**/exercises/*", lambda route: route.abort(), times=1)
    tab.link("Greeter").click()
    tab.button("Try again").click()
    expect(tab.editor).to_be_visible()
    student.forgive_failed_requests()


def test_a_file_address_and_no_javascript_each_get_a_sentence(browser, student, site):
    tab = student.tab("index.html", url=f"{site.folder.as_uri()}/")
    expect(tab.page.get_by_role("main")).to_contain_text("must be opened from a web address")
    with student_at(browser, site, java_script_enabled=False) as plain:
        assert "needs JavaScript" in plain.tab("").page.get_by_role("main").inner_text()
