import shutil

import pytest

from courses import COMMAND, SAMPLE, Kata, case, exercise, files_in, process, task, write
from polykata import api
from polykata.model.errors import Mistakes


def test_a_folder_holds_a_typed_stub_tests_and_pages(pantry):
    pages = {"README.md", "HINTS.md", "HELP.md"}
    assert {"pantry.py", "pantry_test.py", *pages} <= files_in(pantry.folder).keys()
    signature = "def portion(total: int, people: int) -> tuple[int, int]:"
    assert f"{signature}\n    raise NotImplementedError" in pantry.read("pantry.py")
    assert "One set can be subtracted" in pantry.read("HINTS.md")
    assert "Do not change the arguments" in pantry.read("README.md")


def test_another_process_generates_the_same_bytes(pantry, tmp_path):
    root = shutil.copytree(SAMPLE, tmp_path / "again")
    assert process(*COMMAND, "generate", cwd=root, PYTHONHASHSEED="7").status == 0
    assert files_in(root) == files_in(pantry.root)


def test_check_shows_drift_and_writes_nothing(own_pantry):
    assert own_pantry.run("generate", "--check").status == 0
    own_pantry.edit("title: Pantry", "title: Larder")
    before = files_in(own_pantry.root)
    done = own_pantry.run("generate", "--check")
    assert done.status == 1
    assert "-# Pantry\n+# Larder\n" in done.out
    assert files_in(own_pantry.root) == before


def test_an_edited_stub_is_kept_unless_forced(own_pantry):
    stub = own_pantry.read("pantry.py")
    write(own_pantry.stub, "# mine\n")
    assert "kept" in own_pantry.run("generate").err
    assert own_pantry.read("pantry.py") == "# mine\n"
    own_pantry.run("generate", "--force")
    assert own_pantry.read("pantry.py") == stub


def test_mistakes_of_all_exercises_come_at_once_and_nothing_is_written(kata_of):
    kata = kata_of(exercise(task("f", {}, "int", case(1))))
    for slug, returns in {"one": "itn", "two": "set[list[int]]"}.items():
        text = exercise(task("f", {}, returns, case([])), slug=slug)
        write(kata.description.with_stem(slug), text)
    before = files_in(kata.root)
    done = kata.run("generate")
    assert done.status == 2
    assert "one.yaml:8:" in done.err
    assert "two.yaml:8:" in done.err
    assert files_in(kata.root) == before


def test_unreadable_files_are_reported_with_the_rest_whatever_their_names(tmp_path):
    kata = Kata.written(tmp_path / "week: 1; a", "format: 1\n")
    binary = write(kata.description.with_name("binary.yaml"), b"\0\1\2\0\0")
    with pytest.raises(Mistakes) as raised:
        api.generate(kata.root)
    first, second = raised.value.mistakes
    assert (first.place.file, first.problem) == (str(binary), "this is not a text file")
    assert "the exercise lacks" in second.problem


def test_hidden_cases_are_in_no_generated_file(kata_of):
    cases = case("SHOWN"), case("SECRET", "SECRET", hidden=True)
    kata = kata_of(exercise(task("f", {}, "string", *cases))).generated()
    everything = b"".join(files_in(kata.folder).values()).upper()
    assert b"SHOWN" in everything
    assert b"SECRET" not in everything


def test_the_readme_lists_exact_errors(kata_of):
    text = exercise(task("f", {}, "result[int]", case(ValueError("too few")), exact_errors=True))
    assert '"too few"' in kata_of(text).generated().read("README.md")
