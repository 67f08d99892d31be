"""Follows docs/maintainers.md: writes its files, runs its commands, and compares their output."""

import re
import shlex

from courses import ROOT, polykata

BLOCK = re.compile(r"(?ms)(?:^(Replace|Write|Add to) `([^`]+)`:\n\n)?^```(\w+)\n(.*?)^```")


def pattern(shown):
    lines = (
        r"(?:.*\n)*" if line == "…" else ".*".join(map(re.escape, line.split("…"))) + r"\n"
        for line in shown.splitlines()
    )
    return "".join(lines)


def test_the_guide_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    statuses = []
    page = (ROOT / "docs/maintainers.md").read_text(encoding="utf-8")
    for verb, name, kind, body in BLOCK.findall(page):
        if kind != "console":
            path = tmp_path / name
            assert path.is_file() == (verb != "Write")
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a" if verb == "Add to" else "w", encoding="utf-8") as file:
                file.write(body)
            continue
        for session in body.split("$ polykata ")[1:]:
            command, _, shown = session.partition("\n")
            done = polykata(*shlex.split(command))
            assert re.fullmatch(pattern(shown), done.out), done.out + done.err
            statuses.append(done.status)
    assert statuses == [0, 0, 1, 0, 0, 0]
