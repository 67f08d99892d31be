// The results pane: the tasks as a checklist, with the first failure open.

import { announce, element, keyed, redraw, unseen, withCode } from "../elements.js";
import { icon } from "../icons.js";
import { reveal } from "../place.js";
import { hintsShown, progressOf, showHint, unsolvedFrom } from "../saving/progress.js";
import { assistanceView } from "./assistance.js";
import { failureView, toneOf } from "./failure.js";
import { confetti, solvedView } from "./solved.js";

const TONES = { pass: "Passed", fail: "Not passed", todo: "To do", unknown: "Not run" };
const STALE = "Your code has changed. Run it again.";

const firstFailing = (verdict) => (verdict.error ? undefined : verdict.tasks.find((task) => !task.passed));
const firstFailure = (verdict) => verdict.error ?? firstFailing(verdict)?.failures[0];
const markOf = (failure) => (failure?.line ? [{ line: failure.line, kind: toneOf(failure) }] : []);

function spoken(verdict) {
  const [task, failure] = [firstFailing(verdict), firstFailure(verdict)];
  const parts = [verdict.summary, task && `Task ${task.number}, ${task.title}`, failure?.message, failure?.where];
  return [...parts, ...verdict.warnings.map(({ message }) => `Warning: ${message}`)].filter(Boolean).join(". ").replaceAll("`", "");
}

function invitation({ passed, isOutdated }) {
  if (isOutdated) return "This exercise has been updated. Run your code again.";
  return passed.length ? "The ticks are from your last run." : "Python is ready. Press Run to see how far you are.";
}

const printsView = ({ label, lines }) => element("div.prints", element("p", withCode(label)), element("pre", lines.join("\n")));

export class Results {
  // The verdict in a line, which stands beside Run.
  head = element("div.head");
  #age = element("p.stale", { hidden: "" }, STALE);
  #body = element("div.body", { tabindex: 0, role: "group", "aria-label": "Checklist" });
  view = element("section.results", { "aria-label": "Results", tabindex: -1 }, element("h2.unseen", "Results"), this.#body);
  #course;
  #entry;
  #exercise;
  #runner;
  #page;
  #open = new Set();

  // `page` can `mark` lines, `goToLine` and `goToTask`.
  constructor(course, entry, exercise, runner, page) {
    [this.#course, this.#entry, this.#exercise, this.#runner, this.#page] = [course, entry, exercise, runner, page];
    this.#body.dataset.scroll = `${entry.slug} results`;
    runner.addEventListener("verdict", () => this.#showVerdict());
    runner.addEventListener("help", () => this.#showHelp());
  }

  draw() {
    const [{ verdict }, progress] = [this.#runner, progressOf(this.#entry)];
    const { tasks } = this.#exercise;
    const tones = tasks.map((task) => this.#tone(task, progress));
    const isSolved = verdict ? verdict.status === "pass" : tones.every((tone) => tone === "pass");
    const [summary, ...remarks] = (verdict?.summary ?? invitation(progress)).split("\n");
    const aside = (selector, title, failure, key) => element(selector, element("h3", title), this.#failure(failure, key));

    redraw(
      this.head,
      element("div", element(verdict ? "p.summary" : "p.invitation", summary), this.#age),
      element("span.steps", { "aria-hidden": true }, tones.map((tone) => element(`i.${tone}`))),
    );
    redraw(
      this.#body,
      isSolved && solvedView(this.#exercise, unsolvedFrom(this.#course.exercises, this.#entry.slug)),
      verdict?.error && aside("div.error", [icon("fail"), verdict.error_title], verdict.error, "error"),
      verdict?.warnings.map((warning, at) => aside("div.warning", "Warning", warning, `warning ${at}`)),
      element("ol.checklist", tasks.map((task, at) => this.#task(task, tones[at]))),
      verdict && !firstFailing(verdict) && verdict.prints.map(printsView),
      remarks.map((text) => element("p.remark", text)),
    );
    this.showAge();
  }

  showAge() {
    const { verdict, isStale } = this.#runner;
    const isCurrentAgain = !this.#age.hidden && !isStale;
    this.#age.hidden = !isStale;
    for (const part of [this.head, this.view]) part.classList.toggle("outdated", isStale);
    if (verdict && isCurrentAgain) this.#mark();
  }

  #showVerdict() {
    const { verdict } = this.#runner;
    const task = firstFailing(verdict);
    this.#open = new Set(task ? [task.number] : []);
    this.draw();
    this.#mark();
    reveal(this.#body, this.#body.firstElementChild, true);
    if (task && !verdict.warnings.length) reveal(this.#body, keyed(this.#body, `task ${task.number}`).parentElement);
    if (verdict.status === "pass") this.view.append(confetti());
    announce(spoken(verdict));
  }

  #showHelp() {
    const { sentences, trace } = this.#runner.help;
    this.draw();
    this.#mark();
    const told = keyed(this.#body, trace ? "traced" : "sentences");
    if (told) reveal(this.#body, told);
    announce(trace ? "The trace is shown below." : sentences.join(" "));
  }

  // Line numbers mean nothing in code that has changed.
  #mark(failure = firstFailure(this.#runner.verdict)) {
    const suspects = this.#runner.help?.lines ?? [];
    const marks = [...markOf(failure).filter(({ line }) => !suspects.includes(line)), ...suspects.map((line) => ({ line, kind: "suspect" }))];
    this.#page.mark(this.#runner.isStale ? [] : marks);
  }

  #hint(number) {
    showHint(this.#entry.slug, number);
    this.draw();
    const hint = keyed(this.#body, `hint ${number} ${hintsShown(this.#entry.slug, number)}`);
    if (!hint) return;
    hint.focus({ preventScroll: true });
    reveal(this.#body, hint);
  }

  #judged({ number }) {
    const { verdict } = this.#runner;
    return verdict?.error ? undefined : verdict?.tasks.find((task) => task.number === number);
  }

  #tone(task, progress) {
    const judged = this.#judged(task);
    if (!judged) return !this.#runner.verdict && progress.passed.includes(task.number) ? "pass" : "unknown";
    return judged.passed ? "pass" : toneOf(judged.failures[0] ?? {});
  }

  #failure(failure, key) {
    return failureView(failure, key, () => {
      if (!this.#runner.isStale) this.#mark(failure);
      this.#page.goToLine(failure.line);
    });
  }

  #task(task, tone) {
    const [{ number, title }, judged, runner] = [task, this.#judged(task), this.#runner];
    const isFirst = judged && judged === firstFailing(runner.verdict);
    const actions = { ...this.#page, hint: (of) => this.#hint(of), ask: (question) => runner.ask(question) };
    const details = element(
      `details.${tone}`,
      this.#open.has(number) && { open: "" },
      element(
        "summary",
        { "data-key": `task ${number}` },
        element("span.tick", tone !== "unknown" && icon(tone), unseen(`${TONES[tone]}: `)),
        element("span.title", `${number}. ${title}`),
        judged?.gist && element("span.gist", withCode(judged.gist)),
        icon("forward"),
      ),
      element(
        "div.inside",
        judged?.failures.map((failure, at) => this.#failure(failure, `${number} ${at}`)),
        assistanceView(task, hintsShown(this.#entry.slug, number), isFirst && runner, actions),
        isFirst && runner.verdict.prints.map(printsView),
      ),
    );
    details.ontoggle = () => details.isConnected && this.#open[details.open ? "add" : "delete"](number);
    return element("li", details);
  }
}
