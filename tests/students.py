"""A small course, and a student who uses its site in a browser."""

from contextlib import contextmanager

from playwright.sync_api import expect

from courses import Kata, case, exercise, task, write

MARKUP = "<img src=x onerror=alert(1)>"
TITLE = f"Sums {MARKUP}"
RIGHT = "def double(n):\n    return n * 2\n\n\ndef shout(word):\n    return word + '!'\n"
WRONG = RIGHT.replace("n * 2", "n * 3")
PHONE = {"width": 390, "height": 760}
LAPTOP = {"width": 1280, "height": 760}

expect.set_options(timeout=120_000)


def small_course(root):
    """Gives `sums`, which `greeter` follows."""
    settings = f"format = 1\ntitle = 'Course {MARKUP}'\nshow_examples = true\n"
    write(root / "canonical-data" / "course.toml", settings)
    doubles = case(4, n=2), case(10, n=5)
    tasks = [
        task("double", {"n": "int"}, "int", *doubles, hints=["Add.", "Or multiply."], timeout=30),
        task("shout", {"word": "string"}, "string", case("🐝 hi!", word="🐝 hi")),
    ]
    introduction = f"{MARKUP}\n\n" + "A paragraph.\n\n" * 60
    keys = {"title": TITLE, "blurb": f"Blurb {MARKUP}", "introduction": introduction}
    described = exercise(*tasks, slug="sums", order=1, languages=["python"], **keys)
    sums = Kata.written(root, described, RIGHT, slug="sums")
    write(sums.folder / ".meta" / "provided" / "notes.txt", MARKUP)

    greet = {"title": "Greet", "program": "greet", "cases": [{"description": "hi", "prints": "Hi"}]}
    described = exercise(greet, slug="greeter", title="Greeter", order=2, languages=["python"])
    Kata.written(root, described, "print('Hi')\n", slug="greeter")
    return sums.generated()


class Tab:
    def __init__(self, page):
        self.page = page
        self.editor = page.get_by_role("textbox", name="Your code")
        self.notices = page.locator(".notices")
        self.results = page.get_by_role("region", name="Results")
        self.focused = page.locator(":focus")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def write(self, source):
        self.page.locator(".cm-content").press("Control+a")
        self.page.keyboard.insert_text(source)

    def has_code(self, source):
        expect(self.page.locator(".cm-line")).to_have_text(source.split("\n"))
        assert self.page.locator(".cm-line").all_text_contents() == source.split("\n")

    def run(self, source=None):
        if source is not None:
            self.write(source)
        self.page.keyboard.press("Control+Enter")
        expect(self.page.locator(".run-bar.busy")).to_have_count(0)

    def open_file(self, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.button("Open").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})

    def download(self, folder):
        with self.page.expect_download() as download:
            self.button("Download").last.click()
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path

    def earlier(self):
        self.button("History").click()
        versions = self.page.locator("dialog pre").all_text_contents()
        self.button("Close").click()
        return versions

    def cut_off(self):
        """What reaches past the window's side, or scrolls sideways."""
        return self.page.evaluate(
            """[...document.querySelectorAll("body *")]
                .filter((x) => x.clientWidth > 1 && !x.closest(".confetti"))
                .filter((x) => x.getBoundingClientRect().right > innerWidth + 1
                    || (getComputedStyle(x).overflowX === "auto" && x.scrollWidth > x.clientWidth))
                .map((x) => x.outerHTML.slice(0, 80))"""
        )


class Student:
    """One browser. `problems` gathers its errors, which a breach of the CSP is among."""

    def __init__(self, context, site):
        self.context, self.site, self.problems = context, site, []
        self._origin = "/".join(site.url.split("/")[:3])
        self._allowed = [site.url, f"blob:{self._origin}/"]
        context.on("console", lambda x: x.type == "error" and self.problems.append(x.text))
        context.on("weberror", lambda x: self.problems.append(str(x.error)))
        context.on("request", self._requested)

    def _requested(self, request):
        if not request.url.startswith(tuple(self._allowed)):
            self.problems.append(f"a request for {request.url}")

    def tab(self, place="#/sums", has_python=False, url=None):
        """Python takes seconds to start, so unless it is asked for, it never finishes loading."""
        page = self.context.new_page()
        if not has_python:
            empty = {"body": "", "content_type": "text/javascript"}
            page.route("**/judge_worker.js", lambda route: route.fulfill(**empty))
        if url:
            self._allowed.append(url)
        if place is not None:
            page.goto((url or self.site.url) + place)
        return Tab(page)

    def forgive_failed_requests(self):
        self.problems[:] = [x for x in self.problems if "Failed to load resource" not in x]

    def check(self):
        problems, self.problems[:] = [*self.problems], []
        assert problems == []


@contextmanager
def student_at(browser, site, **options):
    with browser.new_context(viewport=LAPTOP, **options) as context:
        student = Student(context, site)
        yield student
        student.check()
