"""Run to verdict on a published page that has loaded, in Chromium, against pytest."""

import shutil
import threading
import time
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.measuring import Figure
from benchmarks.subjects import COURSE, SLUG, Solved
from polykata import api

_PROGRAM = "penny-pier"
_ROUNDS = 15
# From the click until the frame that shows the verdict.
_RUN = """async () => {
  const [start, bar] = [performance.now(), document.querySelector(".run-bar")];
  bar.querySelector(".run").click();
  await new Promise((resolve) => {
    const look = () => bar.classList.contains("busy") || resolve();
    new MutationObserver(look).observe(bar, { attributes: true });
  });
  await new Promise(requestAnimationFrame);
  return (performance.now() - start) / 1000;
}"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments: object, **named: object) -> None:
        pass


def figures(scratch: Path) -> Iterator[Figure]:
    if not (chromium := shutil.which("chromium")):
        print("not measured: the site, since `chromium` is not on PATH")
        return
    api.publish(COURSE.root, scratch / "site", [SLUG, _PROGRAM])
    handler = partial(_Quiet, directory=str(scratch / "site"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        start = time.perf_counter()
        page.goto(f"http://127.0.0.1:{server.server_port}/#/{SLUG}")
        page.get_by_text("Python is ready.").wait_for(timeout=120_000)
        loading = time.perf_counter() - start
        ours, theirs = _in_turns(page, Solved(scratch))
        detail = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f} ms; it loads in {loading:.1f} s"
        yield Figure("site, Run: speed against pytest", theirs / ours, "times", detail, at_least=1)
        page.evaluate(f"location.hash = '#/{_PROGRAM}'")
        page.get_by_role("heading", name="penny_pier.py").wait_for()
        ours, theirs = _in_turns(page, Solved(scratch, slug=_PROGRAM))
        detail = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f} ms, {_PROGRAM}"
        yield Figure("site, Run of a program: speed against pytest", theirs / ours, "times", detail)
        server.shutdown()


def _in_turns(page: Page, solved: Solved) -> tuple[float, float]:
    """The median seconds of each."""
    rounds = []
    for _ in range(_ROUNDS):
        page.locator(".cm-content").fill(solved.another())
        rounds.append((page.evaluate(_RUN), solved.pytest().seconds()))
        page.locator(".results:not(.outdated) .solved").wait_for()  # It has passed.
    ours, theirs = map(median, zip(*rounds, strict=True))
    return ours, theirs
