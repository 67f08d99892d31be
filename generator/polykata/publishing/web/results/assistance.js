// What a student can ask for about a task: its text, hints, the line, and a trace.

import { button, element, withCode } from "../elements.js";
import { icon } from "../icons.js";
import { prose } from "../prose.js";
import { panelView } from "./panel.js";

function hintsView({ number, hints }, count) {
  const hintView = (html, at) =>
    element(
      "div.aside.hint",
      { tabindex: -1, "data-key": `hint ${number} ${at + 1}` },
      icon("hint"),
      element("div", element("b", `Hint ${at + 1} of ${hints.length}`), prose(html)),
    );
  return hints.slice(0, count).map(hintView);
}

// The first button stays when it has no more to tell, since it may have the focus.
function questions({ verdict, help }, ask) {
  const isTold = help?.lines.length > 0 && !help.has_more;
  return [
    verdict.can_locate &&
      button("", () => isTold || ask("locate"), { "data-key": "locate", "aria-disabled": isTold }, icon("locate"), help?.has_more ? "What kind of change?" : "Which line?"),
    verdict.can_trace && button("", () => ask("trace"), { "data-key": "trace", "aria-expanded": Boolean(help?.trace) }, icon("trace"), "Trace"),
  ];
}

function helpView({ sentences, lines, trace }, goToLine) {
  const link = (line) => button("link", () => goToLine(line), { "data-key": `suspect ${line}` }, `Go to line ${line}`);
  const said = element("div", sentences.map((text) => element("p", withCode(text))), lines.map((line) => [link(line), " "]));
  return [
    sentences.length > 0 && element("div.aside.suspect", { "data-key": "sentences" }, icon("locate"), said),
    trace && element("div", { "data-key": "traced" }, panelView(trace)),
  ];
}

// `answers` has the `verdict` and the `help`, and is given only for the first failing task.
export function assistanceView(task, hintCount, answers, { hint, ask, goToTask, goToLine }) {
  const { number, hints } = task;
  return [
    element(
      "div.actions",
      hintCount < hints.length && button("", () => hint(number), { "data-key": `hint ${number}` }, icon("hint"), hintCount ? "Another hint" : "Hint"),
      answers && questions(answers, ask),
      button("bare", () => goToTask(number), { "data-key": `read ${number}` }, icon("read"), "Read the task"),
    ),
    answers?.help && helpView(answers.help, goToLine),
    hintsView(task, hintCount),
  ];
}
