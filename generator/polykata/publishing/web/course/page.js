// The course: how far the student is, where to go on, and a card for each exercise.

import { counted, element, redraw, skipLink, unseen } from "../elements.js";
import { icon } from "../icons.js";
import { linkTo } from "../place.js";
import { progressOf, unsolvedFrom } from "../saving/progress.js";
import { onOtherTabs } from "../saving/storage.js";

const steps = (count, done) =>
  element("span.steps", { "aria-hidden": true }, Array.from({ length: count }, (_, at) => element(done(at) ? "i.pass" : "i")));

function standing(entry, { passed, isSolved, isOutdated, isStarted }) {
  if (isSolved) return "Solved";
  if (isOutdated) return "Updated: run it again";
  return isStarted ? `${passed.length} of ${counted(entry.tasks, "task")}` : counted(entry.tasks, "task");
}

function card(entry, at, isNext) {
  const progress = progressOf(entry);
  const link = element("a", { href: linkTo(entry.slug), "data-key": `card ${entry.slug}` }, entry.title);
  return element(
    `li.card${progress.isSolved ? ".solved" : ""}${isNext ? ".next" : ""}`,
    element("div.name", element("span.number", { "aria-hidden": true }, progress.isSolved ? icon("pass") : `${at + 1}`), element("h3", link)),
    element("p.blurb", entry.blurb),
    entry.concepts.length > 0 && element("p.concepts", unseen("Concepts: "), entry.concepts.map((x) => [element("span.chip", x), " "])),
    element(
      "p.standing",
      steps(entry.tasks, (task) => progress.isSolved || task < progress.passed.length),
      element("span", standing(entry, progress)),
    ),
  );
}

function onward(next, isStarted) {
  if (!next) return element("div.onward", element("p.eyebrow", "Course complete"), element("h2", "You have solved every exercise. Well done!"));
  const word = isStarted ? "Continue" : "Start";
  return element(
    "div.onward",
    element("p.eyebrow", isStarted ? "Up next" : "Begin here"),
    element("h2", next.title),
    element("p.quiet", next.blurb),
    element("a.button.primary", { href: linkTo(next.slug), "data-key": "onward" }, word, unseen(` with ${next.title}`), icon("arrow")),
  );
}

export function coursePage({ title, exercises }) {
  const [heading, overall, top] = [element("h1", { tabindex: -1 }, title), element("div.overall"), element("div", { tabindex: -1 })];
  const cards = element("ol.cards", { tabindex: -1, "aria-labelledby": "exercises" });
  let drawn = "";

  function draw() {
    const [all, next] = [exercises.map(progressOf), unsolvedFrom(exercises)];
    // The window's focus asks for a redraw, which would otherwise swallow the click that gave it.
    if (drawn === (drawn = JSON.stringify([all, next]))) return;
    const solved = all.filter((x) => x.isSolved).length;
    redraw(overall, steps(all.length, (at) => all[at].isSolved), element("p", `${solved} of ${counted(all.length, "exercise")} solved`));
    redraw(top, onward(next, all.some((x) => x.isStarted)));
    redraw(cards, exercises.map((entry, at) => card(entry, at, entry === next)));
  }

  const view = element(
    "div.course",
    element(
      "header.hero",
      skipLink("Skip to the exercises", () => cards.focus()),
      element("div", heading, element("p.lead", "Read a little, write some Python, and run it right here. There is nothing to install."), overall),
      top,
    ),
    element("main", element("h2", { id: "exercises" }, "Exercises"), cards),
    element("footer", "Your work is saved in this browser only. To hand it in or take it with you, use Download in each exercise."),
  );
  onOtherTabs(draw);
  const { dataset } = document.documentElement;
  return {
    view,
    enter() {
      dataset.scroll = "course";
      draw();
    },
    leave: () => delete dataset.scroll,
  };
}
