import os
import shutil
import subprocess
from functools import partial
from pathlib import Path

import pytest

from courses import COMMAND, case, exercise, process, task, write
from polykata.course import Course
from polykata.execute.children.launcher import Launcher
from polykata.execute.proof import tiny_exercise
from polykata.languages import _beam, language_named, language_names
from polykata.languages.contract import toolchain
from toolchains import LANGUAGES

WITH_TOOLS = [name for name in language_names() if language_named(name).tools]


@pytest.mark.parametrize("language", WITH_TOOLS)
def test_a_missing_toolchain_is_a_fault_with_advice(language, kata_of, tmp_path):
    text = exercise(task("one", {}, "int", case(1)), languages=[language])
    kata = kata_of(text, language=language)
    bare = {"cwd": kata.root, "PATH": str(tmp_path / "empty")}
    assert process(*COMMAND, "generate", **bare).status == 0
    done = process(*COMMAND, "check", kata.stub, **bare)
    assert (done.status, done.out) == (3, "")
    assert "is not on PATH; install" in done.err


def test_python_needs_no_toolchain(pantry, tmp_path):
    assert process(*COMMAND, "check", pantry.example, cwd=tmp_path, PATH="").status == 0


def test_doctor_says_how_to_get_what_is_missing_or_too_old(tmp_path):
    write(tmp_path / "gleam", "#!/bin/sh\necho gleam 0.34.1\n").chmod(0o755)
    done = process(*COMMAND, "doctor", PATH=str(tmp_path))
    assert done.status == 0
    assert "✓ Python" in done.out
    assert "version 0.34.1 is too old" in done.out
    assert "`dotnet` is not on PATH" in done.out
    assert "environment.yml" in done.out


@pytest.fixture(scope="module")
def said():
    """Asked once, since `doctor` judges a solution in every language."""
    return process(*COMMAND, "doctor").out


@pytest.mark.parametrize("language", LANGUAGES)
def test_doctor_lists_each_tool_with_its_version(language, said):
    assert f"✓ {language_named(language).title}" in said
    assert said.count("a tiny solution was judged") == said.count("✓") - ("✓ Sandbox" in said)
    for tool in language_named(language).tools:
        assert f"{tool.program} {tool.find()[1]}" in said


def one_task(kata_of, language):
    text = exercise(
        task("same", {"flag": "bool"}, "bool", case(True, flag=True)),
        slug="tiny",
        languages=[language],
    )
    kata = kata_of(text, slug="tiny", language=language).generated()
    return kata, kata.language.tiny_solution


@pytest.mark.toolchain("gleam")
def test_doctor_does_not_pass_a_program_that_only_tells_its_version(tmp_path):
    write(tmp_path / "gleam", "#!/bin/sh\necho gleam 1.99.0\n").chmod(0o755)
    said = process(*COMMAND, "doctor", PATH=f"{tmp_path}:{os.environ['PATH']}").out
    assert "✗ Gleam" in said
    assert "cannot run even a tiny, right solution" in said


def after_the_build(monkeypatch, kata, change):
    driver = type(kata.language).driver

    def changed(language, suite, folder):
        change(folder)
        return driver(language, suite, folder)

    monkeypatch.setattr(type(kata.language), "driver", changed)


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("?")])
@pytest.mark.parametrize("language", [x for x in LANGUAGES if x.values[0] in ("gleam", "fsharp")])
def test_a_build_that_gives_nothing_to_load_is_a_fault(language, damage, kata_of, monkeypatch):
    kata, right = one_task(kata_of, language)
    assert kata.judged(right.replace("same", "other")).failed == ["same"]

    def spoil(folder):
        for path in [*folder.glob("build/**/*.erl"), *folder.glob("*.dll")]:
            damage(path)

    after_the_build(monkeypatch, kata, spoil)
    done = kata.check(right)
    assert (done.status, done.out) == (3, "")


@pytest.mark.toolchain("gleam")
def test_gleam_may_write_forms_in_place_of_text(kata_of, monkeypatch):
    kata, right = one_task(kata_of, "gleam")
    convert = """
        [begin
            {ok, Forms} = epp:parse_file(File, []),
            ok = file:write_file(filename:rootname(File) ++ ".abstr", term_to_binary(Forms)),
            ok = file:delete(File)
        end || File <- [_ | _] = filelib:wildcard("build/**/*.erl")], halt().
    """
    run = partial(subprocess.run, ["erl", "-noshell", "-eval", convert], check=True)
    after_the_build(monkeypatch, kata, lambda folder: run(cwd=folder))
    assert kata.judged(right).failed == []


@pytest.mark.toolchain("gleam", "elixir")
@pytest.mark.parametrize("language", ["gleam", "elixir"])
def test_a_shim_is_followed_to_the_version_of_the_current_folder(language, kata_of, tmp_path):
    kata, right = one_task(kata_of, language)
    home, real = tmp_path / ".asdf", Path(shutil.which("erl")).parent
    manager = f"""\
        #!/bin/sh
        [ -e .tool-versions ] || {{ echo "No version is set" >&2; exit 126; }}
        [ "$1" = which ] && echo "{real}/$2" && exit
        shift; program=$1; shift; exec "{real}/$program" "$@"
    """
    write(home / "bin" / "asdf", manager).chmod(0o755)
    for name in ("erl", "gleam", "elixir"):
        write(home / "shims" / name, f'#!/bin/sh\nexec {home}/bin/asdf exec {name} "$@"').chmod(
            0o755
        )
    solution = write(tmp_path / "project" / kata.stub.name, right)
    check = partial(
        process,
        *(*COMMAND, "check", solution, "--course", kata.root),
        cwd=solution.parent,
        PATH=f"{home / 'shims'}:/usr/bin:/bin",
    )
    assert "asdf has no `" in check().err
    write(solution.with_name(".tool-versions"), "")
    done = check()
    assert (done.status, done.err) == (0, "")


@pytest.mark.parametrize("isolation", ["sandbox", "plain"])
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_toolchain_is_started_by_a_shell(language, isolation, kata_of, monkeypatch):
    kata, right = one_task(kata_of, language)
    start, programs = Launcher.start, []

    def noted(launcher, command, *more):
        programs.append(Path(command.argv[0]))
        return start(launcher, command, *more)

    monkeypatch.setattr(Launcher, "start", noted)
    monkeypatch.setenv("POLYKATA_ISOLATION", isolation)
    assert kata.judged(right).failed == []
    assert {x.name for x in programs} <= {"erlexec", "gleam", "dotnet"} and programs


@pytest.mark.toolchain("elixir")
def test_a_node_without_a_jit_gets_no_option_for_one(tmp_path, monkeypatch):
    language = language_named("elixir")
    suite, _ = tiny_exercise(language)
    assert "+JMsingle" in language.driver(suite, tmp_path).argv
    write(tmp_path / "homes", "/erlang\0/erlang/bin\0emu")
    monkeypatch.setattr(_beam, "_compiled_driver", lambda *_: tmp_path)
    assert not any(x.startswith("+J") for x in language.driver(suite, tmp_path).argv)


def test_what_setup_has_built_serves_without_a_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("POLYKATA_CACHE", str(tmp_path / "installed"))
    built = toolchain.built_once("driver", ["source"], lambda x: write(x / "made", "once"))
    monkeypatch.setenv("POLYKATA_CACHE", str(tmp_path / "empty"))
    monkeypatch.setattr(toolchain, "_INSTALLED", tmp_path / "installed")
    assert toolchain.built_once("driver", ["source"], pytest.fail) == built


def test_ints_are_as_wide_as_their_bounds_and_cases_need(kata_of):
    parameters = {"a": "int", "b": "list[int]", "c": {"type": "int", "max": 2**40}}
    text = exercise(task("f", parameters, "int", case(2**63, a=-(2**31), b=[1, 2**31], c=0)))
    read = Course(kata_of(text).root).exercise("kata").tasks[0]
    a, b, c, returns = read.types()
    assert (a.bits, b.item.bits, c.bits, returns.bits) == (32, 64, 64, None)
