// One failure, in the judge's words.

import { button, element, withCode } from "../elements.js";
import { icon } from "../icons.js";
import { panelView } from "./panel.js";

export const toneOf = (failure) => (failure.kind === "unwritten" ? "todo" : "fail");

// Where two values differ only in their spaces, each space is drawn so that they can be counted.
function spacing({ expected, actual }) {
  if (expected === actual || expected.replaceAll(" ", "") !== actual.replaceAll(" ", "")) return (text) => text;
  return (text) => text.split(/( )/).map((part) => (part === " " ? element("span.space", part) : part));
}

function comparison(failure) {
  const { call, expected, actual, mark, output } = failure;
  if (!(call || expected || actual || output)) return null;
  const spaced = spacing(failure);
  // Marks count code points, and JavaScript's strings count UTF-16 units.
  const part = (start, end) => spaced([...actual].slice(start, end).join(""));
  const got = mark ? [part(0, mark[0]), element("mark", part(...mark)), part(mark[1])] : spaced(actual);
  const row = (label, selector, content) => [element("dt", label), element(selector, content)];
  return element(
    "dl.comparison",
    call && row(call.includes("\n") ? "steps" : "call", "dd.call", call),
    expected && row("expected", "dd.expected", spaced(expected)),
    actual && row("got", failure.kind === "changed" ? "dd" : "dd.actual", got),
    output && row("printed", "dd.printed", output),
  );
}

// `key` tells this failure from the others, so that a redraw can keep the focus.
export function failureView(failure, key, goToFailure) {
  const { name, message, advice, line, where, source, panels } = failure;
  const place = line ? button("link.where", () => goToFailure(failure), { "data-key": `line ${key}` }, where) : where && element("span.where", where);
  return element(
    "div.failure",
    element("div.lead", element("p.message", withCode(message)), place),
    name && element("p.case", "Case: ", name),
    source && element("pre.source", source),
    comparison(failure),
    panels.map(panelView),
    advice && element("p.aside.advice", icon("hint"), element("span", withCode(advice))),
  );
}
