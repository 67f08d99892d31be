from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from textwrap import indent

from polykata.authoring.mutation import Strength
from polykata.authoring.verify import Account, verify
from polykata.checking.pool import cores
from polykata.cli import FAILED, FAULT, PASSED, terminal
from polykata.cli.progress import progress
from polykata.course import find_course
from polykata.languages import language_named
from polykata.model.wording import counted


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="default: every exercise")
    parser.add_argument(
        "--language", action="append", default=[], metavar="L", help="may be repeated; default: all"
    )


def run(options: Namespace) -> int:
    course = find_course(options.course)
    _ = course.settings  # Its mistakes would otherwise first be met by a student's `init`.
    languages = [language_named(name) for name in options.language]
    accounts = verify(course, options.slugs, languages, cores(), progress)
    for account in accounts:
        terminal.say(_heading(account))
        for text in _details(account):
            terminal.say(indent(text, "    "))
    if left := [(x.measured_in, x.language) for x in accounts if x.measured_in and x.is_sound]:
        mutated, other = left[0]
        terminal.say(f"\nWhere an exercise has a {mutated.title} example, only that is mutated.")
        terminal.say(f"To mutate another, name its language: `--language {other.name}`.")
    findings = sum(len(account.findings) for account in accounts)
    faults = sum(bool(account.fault) for account in accounts)
    sound = sum(account.is_sound for account in accounts)
    terminal.say(
        f"\n{sound} of {counted(len(accounts), 'exercise folder')} verified;"
        f" {counted(findings, 'finding')}{f'; {faults} could not be tried' if faults else ''}"
    )
    return FAILED if findings else FAULT if faults else PASSED


def _heading(account: Account) -> str:
    mark = "✓" if account.is_sound else "✗" if account.findings else "?"
    tried = f", with {counted(account.solutions, 'sample solution')}" if account.solutions else ""
    return f"{mark} {account.exercise.slug} in {account.language.title}{tried}"


def _details(account: Account) -> Iterator[str]:
    yield from map(str, account.warnings)
    if strength := account.strength:
        yield from _counts(strength)
        yield from (f"probably equivalent: {line}" for line in strength.equivalent)
        if strength.unexamined:
            yield "Every test still passes after each change below. Add a test where it is a bug:"
            yield from (f"    {line}" for line in strength.unexamined)
    yield from map(str, account.findings)
    if account.fault:
        yield str(account.fault)


def _counts(strength: Strength) -> Iterator[str]:
    total, alone, both = strength.total, strength.killed_by_cases, strength.killed_with_probes
    if total:
        cases = f"{alone} killed by the cases ({100 * alone // total}%)"
        probes = "" if both is None else f", {both} with the probes ({100 * both // total}%)"
        yield f"{counted(total, 'mutant')}: {cases}{probes}"
    else:
        yield "no mutant could be made, so the strength of the cases is not measured"
    if strength.sample:
        yield "a sample: {} of {} changes, evenly spread over the example".format(*strength.sample)
    if strength.uncompiled:
        yield f"not counted: {counted(strength.uncompiled, 'change')} that did not compile"
