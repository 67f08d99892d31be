// One exercise: joins its reading, its editor, its saved work and its results.

import { button, element, skipLink } from "../elements.js";
import { Editor } from "../editor/editor.js";
import { icon } from "../icons.js";
import { linkTo, reveal } from "../place.js";
import { Results } from "../results/results.js";
import { progressOf, saveVisit } from "../saving/progress.js";
import { onOtherTabs } from "../saving/storage.js";
import { Work } from "../saving/work.js";
import { divider } from "./divider.js";
import { fileTools } from "./file_tools.js";
import { Notices } from "./notices.js";
import { Panes } from "./panes.js";
import { examplePane, filesPane, lessonPane, tasksPane } from "./reading.js";
import { runBar } from "./run_bar.js";
import { Runner } from "./runner.js";

const UNSAVED = "Your work is not being saved, because this browser’s storage is full or blocked. Download it before you leave.";
const CLASH = "This exercise was also changed in another tab. The other version is under History.";
const PLAIN_EDITOR = "The full editor could not be loaded. You can still type and run your code.";

function topBar(course, entry, skip) {
  const at = course.exercises.indexOf(entry);
  const step = (to, word, side) =>
    to && element("a.button.bare", { href: linkTo(to.slug), "aria-label": `${word}: ${to.title}`, title: to.title }, icon(side));
  return element(
    "header.top",
    skipLink("Skip to your code", skip),
    element("a.button.bare.home", { href: linkTo() }, icon("back"), element("span", "Course")),
    element("h1", { tabindex: -1 }, entry.title),
    element(
      "nav",
      { "aria-label": "Exercises" },
      step(course.exercises[at - 1], "Previous exercise", "back"),
      element("span", `${at + 1} of ${course.exercises.length}`),
      step(course.exercises[at + 1], "Next exercise", "forward"),
    ),
  );
}

export function exercisePage(course, entry, exercise, python) {
  const [work, notices] = [new Work(exercise), new Notices()];
  const editor = new Editor(exercise, work.source, (source) => {
    work.save(source);
    saveVisit(entry.slug);
  });
  const runner = new Runner(entry, exercise, work, python);
  const tools = fileTools(exercise, work, editor, python, notices);
  const results = new Results(course, entry, exercise, runner, { mark: (marks) => editor.mark(marks), goToLine, goToTask });
  const saved = element("span.saved");
  const code = element(
    "section.code",
    { "aria-label": "Code", tabindex: -1 },
    element("div.bar", element("h2", exercise.file), tools.view),
    editor.view,
    element("p.under", element("span", { id: "editor-keys" }, "Tab indents. To leave the editor, press Esc, then Tab."), saved),
  );
  const [tasks, example] = [tasksPane(exercise), exercise.example && examplePane(exercise)];
  const reading = { lesson: lessonPane(exercise), tasks: tasks.view, files: filesPane(exercise), example: example?.view };
  const panes = new Panes(entry.slug, reading, { code, results: results.view });

  function goToLine(line) {
    panes.open("code");
    editor.goTo(line);
  }

  function goToTask(number) {
    panes.open("tasks");
    tasks.heading(number).focus({ preventScroll: true });
    reveal(tasks.view, tasks.heading(number), true);
  }

  function goToCode() {
    panes.open("code");
    editor.focus();
  }

  function run() {
    notices.dismiss("news");
    panes.open("results");
    runner.run();
  }

  function showProgress() {
    const { passed, isSolved } = progressOf(entry);
    tasks.showPassed(passed);
    panes.offer("example", isSolved);
  }

  function showWork() {
    saved.textContent = work.isSaved ? (work.source === exercise.stub ? "" : "Saved") : "Not saved";
    notices.set("storage", !work.isSaved && UNSAVED, button("", tools.download, "Download"));
    example?.showOwn(work.source);
    results.showAge();
  }

  work.addEventListener("saved", showWork);
  work.addEventListener("clash", () => notices.tell(CLASH, { topic: "clash", isTrouble: true }));
  work.addEventListener("followed", () => {
    editor.replace(work.source, { canUndo: false });
    showWork();
  });
  runner.addEventListener("verdict", showProgress);
  onOtherTabs(showProgress);
  editor.loaded.catch(() => notices.set("editor", PLAIN_EDITOR, button("", () => location.reload(), "Reload")));
  showWork();

  const desk = element("div.desk", code, divider(code), runBar(runner, python, notices, results.head, run), results.view);
  return {
    title: entry.title,
    view: element(
      "div.exercise",
      topBar(course, entry, goToCode),
      element("main", notices.view, panes.layout(desk), tools.dialog),
    ),
    run,
    enter(pane, wasHere) {
      showProgress();
      panes.show(pane, wasHere);
      if (!wasHere) results.draw();
    },
    leave() {
      runner.stop();
      notices.dismiss("news");
      tools.dialog.close();
    },
  };
}
