// Run and Stop, the verdict in a line, and what Python is doing.

import { announce, button, element } from "../elements.js";
import { icon } from "../icons.js";

const LONG_MILLISECONDS = 700;
const DOING = { run: "Running…", locate: "Looking for the line…", trace: "Tracing…" };
const KEYS = /Mac|iPhone|iPad/.test(navigator.platform) ? "⌘ Enter" : "Ctrl Enter";

function doing(runner, python) {
  if (python.problem) return "Python is not loaded.";
  if (!python.isReady) return runner.busy ? "Your code will run when Python has loaded…" : "Loading Python… You can read and type meanwhile.";
  return DOING[runner.busy] ?? (runner.wasStopped ? "Stopped." : "");
}

export function runBar(runner, python, notices, head, onRun) {
  const keys = element("kbd", { "aria-hidden": true }, KEYS);
  const run = button("primary.run", onRun, { "aria-keyshortcuts": "Control+Enter Meta+Enter" }, icon("run"), "Run", keys);
  const stop = button("stop", () => runner.stop(), { hidden: "" }, icon("stop"), "Stop");
  const [words, bar] = [element("span"), element("progress", { "aria-label": "Loading Python" })];
  const status = element("div.doing", words, bar);
  const view = element("div.run-bar", run, stop, element("div.state", head, status));
  let timer;

  function draw() {
    words.textContent = doing(runner, python);
    status.hidden = !words.textContent;
    view.classList.toggle("busy", Boolean(runner.busy));
    Object.assign(bar, { value: python.share, hidden: python.isReady || Boolean(python.problem) });
    // After a republish, Python's files may be gone, and only a reload helps.
    const ways = [button("", () => python.start(), "Try again"), button("", () => location.reload(), "Reload the page")];
    notices.set("python", python.problem, ways);
    notices.set("fault", runner.problem !== python.problem && runner.problem);
  }

  function offerStop() {
    stop.hidden = false;
    announce(words.textContent);
  }

  runner.addEventListener("change", () => {
    clearTimeout(timer);
    if (runner.busy) timer = setTimeout(offerStop, LONG_MILLISECONDS);
    else {
      if (document.activeElement === stop) run.focus();
      stop.hidden = true;
    }
    draw();
    if (runner.wasStopped) announce(words.textContent);
  });
  python.addEventListener("change", draw);
  draw();
  return view;
}
