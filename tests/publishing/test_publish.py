import base64
import io
import json
import re
import shutil
import zipfile
from urllib.request import urlopen

import pytest

from courses import ROOT, Kata, case, exercise, files_in, polykata, process, suite_of, task, write
from polykata import api
from polykata.course import Course
from polykata.publishing import folder
from sites import Site
from toolchains import lacking

pytestmark = pytest.mark.usefixtures("npm_packages")

ECHO = task("echo", {"text": "string"}, "string", case("a", text="a"), probes=0)
EXAMPLE = "def echo(text):\n    return text  # the-secret-way\n"


@pytest.fixture
def kata(kata_of):
    return kata_of(exercise(ECHO), EXAMPLE).generated()


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "site")


def add(kata, slug, example=EXAMPLE, **keys):
    return Kata.written(kata.root, exercise(ECHO, slug=slug, **keys), example, slug=slug)


def settings(kata, line):
    write(kata.root / "canonical-data/course.toml", f"format = 1\n{line}\n")


def all_text(site):
    """With the zip unpacked, and each exercise's Base64 decoded."""
    parts = []
    for name, data in files_in(site.folder).items():
        parts.append(data)
        if name.endswith("polykata.zip"):
            archive = zipfile.ZipFile(io.BytesIO(data))
            parts += map(archive.read, archive.namelist())
        elif name.startswith("exercises/"):
            runs = re.findall(rb"(?:[A-Za-z0-9+/]{4}){4,}", data)
            parts += map(base64.b64decode, runs)
    return b"\n".join(parts).decode("latin-1")


def test_the_bundled_course_has_every_python_exercise_and_no_word_of_a_terminal(bundled_site):
    assert {*bundled_site.slugs} == {x.name for x in (ROOT / "exercises" / "python").iterdir()}
    assert bundled_site.slugs[0] == "helter-skelter"
    for slug in bundled_site.slugs:
        exercise = bundled_site.exercise(slug)
        tasks = [task["instructions"] for task in exercise["tasks"]]
        text = "".join([exercise["lesson"], *tasks, exercise["judging"]])
        assert all(tasks) and "How it is judged" in exercise["judging"]
        assert not re.findall(r"<h1|HELP\.md|HINTS\.md|polykata check|this folder|pytest", text)


def test_a_site_is_served_under_a_path_with_all_that_it_names(site_of, trio):
    site = site_of(trio.root)
    with urlopen(site.url) as response:
        page = response.read().decode()
    named = {*re.findall(r'"(?:\./)?((?:app-|vendor-|exercises/)[^"]*[^"/])"', page)}
    assert len(named) > 20 and "{{" not in page
    for name in named:
        with urlopen(site.url + name) as response:
            assert response.read() == (site.folder / name).read_bytes()


def test_each_module_that_the_editor_imports_is_in_the_import_map_with_a_licence(bundled_site):
    files = files_in(bundled_site.folder)
    imports = json.loads(re.search(rb'"importmap">(.*?)<', files["index.html"])[1])["imports"]
    scripts = b"\n".join(data for name, data in files.items() if name.endswith(".js")).decode()
    named = re.findall(r"""(?m)^(?:import|export|}) .*from ["']([^.][^"']*)["']""", scripts)
    assert "@codemirror/state" in named and {*named} <= {*imports}
    licences = [name for name in files if "/licences/" in name]
    assert len(licences) >= len(imports) + 1 and any("pyodide" in name for name in licences)


def test_no_file_has_a_hidden_case_a_withheld_probe_or_the_example(kata_of, site):
    cases = case("seen-case", text="seen-case"), case("x-ray", "x-name", True, text="x-ray")
    echo = task("echo", {"text": "string"}, "string", *cases, probes=40)
    kata = kata_of(exercise(echo), EXAMPLE).generated()
    write(kata.folder / ".meta/example.md", "the-secret-note")
    write(kata.folder / ".meta/right/other.py", EXAMPLE + "# the-secret-other\n")
    text = all_text(site.publish(kata.root))
    assert "seen-case" in text
    assert not re.findall("x-ray|x-name|the-secret", text)

    whole = suite_of(Course(kata.root), kata.slug, kata.language).tasks[0].cases
    probes = [x.steps[0].values[0] for x in whole if x.origin == "probe"]
    unescaped = text.replace("\\", "")

    def is_held(probe):
        return probe.replace("\\", "") in unescaped

    shown, withheld = ([x for x in probes[start::2] if len(x) > 5] for start in (0, 1))
    assert shown and all(map(is_held, shown))
    assert withheld and not any(map(is_held, withheld))


def test_an_exercise_has_what_it_has_in_a_workspace(pantry, site, tmp_path):
    assert pantry.run("init", tmp_path / "katas").status == 0
    held = {name: data.decode() for name, data in files_in(tmp_path / "katas").items()}
    page = site.publish(pantry.root).exercise("pantry")
    assert page["suite"] + "\n" in held.values()
    stub = held[f"pantry/{page['file']}"]
    assert page["stub"] == stub.replace(": README.md describes the tasks.", "") != stub
    assert (page["partial"], page["example"]) == (True, None)


def test_examples_come_with_opting_in_and_go_with_opting_out(kata, site):
    write(kata.folder / ".meta/example.md", "The *note*.")
    settings(kata, "show_examples = true")
    example = site.publish(kata.root).exercise("kata")["example"]
    assert base64.b64decode(example["source"]).decode() == EXAMPLE
    assert "<em>note</em>" in example["note"] and "the-secret" in all_text(site)
    settings(kata, "")
    assert "the-secret" not in all_text(site.publish(kata.root))


def test_the_title_is_the_folders_name_or_the_setting_and_stays_text(kata, site):
    assert site.publish(kata.root).course["title"] == "course"
    title = "</script><b>{{app}}"
    settings(kata, f'title = "{title}"')
    assert site.publish(kata.root).course["title"] == title
    assert "<b>" not in (site.folder / "index.html").read_text()


def test_a_text_that_looks_like_the_readmes_headings_stays_in_its_place(kata_of, site):
    said = "Run `polykata check`.\n\n### 1. Again\n\n## How it is judged\n\nStill the task."
    kata = kata_of(exercise(ECHO | {"instructions": said, "hints": ["A *hint*"]}), EXAMPLE)
    write(kata.folder / ".meta/provided/words.txt", "one")
    write(kata.folder / ".meta/provided/picture.bin", b"\1\2\3\0\5")
    page = site.publish(kata.generated().root).exercise("kata")
    (first,) = page["tasks"]
    assert "polykata check" in first["instructions"] and "Still the task" in first["instructions"]
    assert "polykata check" not in page["lesson"] + page["judging"]
    assert first["hints"] == ["<p>A <em>hint</em></p>\n"]
    assert {x["name"]: x["text"] for x in page["files"]} == {
        "picture.bin": None,
        "words.txt": "one",
    }


def test_what_cannot_run_in_a_browser_is_named_and_left_out(kata, site):
    add(kata, "arrays", packages=["numpy"])
    add(kata, "threads", "from concurrent.futures import Future\n" + EXAMPLE)
    write(add(kata, "drawing").folder / ".meta/provided/pen.py", "def draw():\n  import turtle\n")
    add(kata, "validated")
    write(kata.root / "canonical-data/validators/validated.py", "from urllib import request\n")
    calling = ECHO | {"call": "import socket\necho(text)"}
    Kata.written(kata.root, exercise(calling, slug="calling"), slug="calling")
    own = add(kata, "own", "import turtle\nfrom os import pipe as socket\n" + EXAMPLE)
    write(own.folder / ".meta/provided/turtle.py", "# import threading\n")
    add(kata, "beam", None, languages=["gleam"])
    tested = kata.root / "exercises/practice/tested"
    files = {"solution": ["tested.py"], "test": ["tested_test.py"]}
    write(tested / ".meta/config.json", json.dumps({"files": files}))

    done = kata.run("publish", site.folder)
    assert (done.status, site.slugs) == (0, ["kata", "own"]), done.err
    reasons = dict(re.findall(r"(?m)^(\S+) is left out: (.*)", done.err))
    wanted = {
        "arrays": "it needs numpy",
        "threads": "example.py imports concurrent",
        "drawing": "pen.py imports turtle",
        "validated": "validated.py imports urllib.request",
        "calling": "task 1 imports socket",
        "tested": "pytest",
    }
    assert {*reasons} == {*wanted} and all(wanted[x] in reasons[x] for x in wanted), reasons
    assert "http.server" in done.out
    left_out = api.publish(kata.root, site.folder, ["kata", "beam"])
    assert (left_out, site.slugs) == ({"beam": "it is not offered in Python"}, ["kata"])


def test_nothing_to_publish_is_bad_input(kata_of, site):
    done = kata_of(exercise(ECHO, packages=["numpy"])).run("publish", site.folder)
    assert done.status == 2 and "numpy" in done.err and "nothing to publish" in done.err
    assert not site.folder.exists()


def test_a_fault_leaves_one_exercise_out(kata, site):
    probed = exercise(ECHO | {"probes": 4}, slug="broken")
    broken = Kata.written(kata.root, probed, EXAMPLE, slug="broken").generated()
    write(broken.example, "def echo(text):\n    return 'wrong'\n")
    done = kata.run("publish", site.folder)
    assert (done.status, site.slugs) == (3, ["kata"]) and "broken is left out" in done.err
    with pytest.raises(api.Fault):
        api.publish(kata.root, site.folder)


def test_publishing_again_gives_what_a_first_time_would_and_keeps_other_files(kata, site, tmp_path):
    add(kata, "second")
    others = {"CNAME": b"name", ".git/HEAD": b"ref", "exercises/mine.json": b"{}"}
    for name, data in others.items():
        write(site.folder / name, data)
    before = site.publish(kata.root).course["exercises"][0]
    kata.edit("title: Kata", "title: Kata\nblurb: New words.")
    after = site.publish(kata.root, "kata").course["exercises"][0]
    assert after["url"] != before["url"] and after["version"] == before["version"]
    fresh = Site(tmp_path / "fresh").publish(kata.copied(tmp_path / "moved/course").root, "kata")
    assert files_in(site.folder) == files_in(fresh.folder) | others
    archive = zipfile.ZipFile(site.folder / site.course["runtime"]["package"])
    assert {x.date_time for x in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_a_run_that_is_cut_short_leaves_the_old_site_and_the_next_tidies(kata, site, monkeypatch):
    before = files_in(site.publish(kata.root).folder)
    kata.edit("title: Kata", "title: Other")
    really = folder.write_atomically

    def all_but_the_page(path, content):
        if path.name == "index.html":
            raise KeyboardInterrupt
        really(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(folder, "write_atomically", all_but_the_page)
        assert kata.run("publish", site.folder).status == 130
    assert site.exercise("kata")["title"] == "Kata"
    assert len(files_in(site.folder)) == len(before) + 1
    kata.edit("title: Other", "title: Kata")
    assert files_in(site.publish(kata.root).folder) == before


def test_an_edited_file_is_neither_replaced_nor_removed(kata, site):
    old = write(site.folder / site.publish(kata.root).course["exercises"][0]["url"], "mine")
    kata.edit("title: Kata", "title: Other")
    assert "kept since it was changed" in kata.run("publish", site.folder).err
    page = write(site.folder / "index.html", "mine")
    done = kata.run("publish", site.folder)
    assert done.status == 2 and "changed since polykata wrote it" in done.err
    assert old.read_text() == page.read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("index.html", "mine", "polykata did not write this file"),
        ("exercises", "mine", "polykata did not write this file"),
        (".polykata/workspace.json", "{}", "a course or a workspace"),
        (folder.RECORD, "{", "damaged"),
        (folder.RECORD, '{"format": 1, "written": {"../x": []}}', "damaged"),
        (folder.RECORD, '{"format": 2}', "upgrade polykata"),
    ],
)
def test_a_folder_with_something_in_the_way_stays_as_it_is(kata, site, name, content, problem):
    write(site.folder / name, content)
    done = kata.run("publish", site.folder)
    assert done.status == 2 and problem in done.err
    assert files_in(site.folder) == {name: content.encode()}


def test_the_course_is_refused_but_not_a_new_folder_in_it(kata):
    before = files_in(kata.root)
    for wrong in (kata.root, kata.folder, kata.root / "canonical-data/site", kata.description):
        assert kata.run("publish", wrong).status == 2
    assert files_in(kata.root) == before
    for _ in range(2):
        assert polykata("publish", kata.root / "docs", "--course", kata.root).status == 0


def test_actionlint_accepts_the_guides_workflow(tmp_path):
    if not shutil.which("actionlint"):
        lacking("`actionlint` is not on PATH; bin/toolchains installs it")
    guide = (ROOT / "docs/maintainers.md").read_text(encoding="utf-8")
    (workflow,) = re.findall(r"(?s)```yaml\n(name: pages.*?)```", guide)
    done = process("actionlint", write(tmp_path / "pages.yml", workflow))
    assert (done.status, done.out) == (0, "")
