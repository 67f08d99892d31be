// A terminal, a file or a trace, beside what was expected if there is such a thing.

import { element, unseen } from "../elements.js";

const spanView = ([role, text]) => element(role === "mark" ? "mark" : `span.${role}`, text);

export function panelView({ kind, title, expected_title: expectedTitle, rows }) {
  const cell = (side, name, line) => element(`div.${side}${line ? "" : ".gap"}`, line && expectedTitle && unseen(`${name}: `), line?.map(spanView));
  return element(
    `div.panel.${kind}`,
    element(
      expectedTitle ? "div.two" : "div",
      element("div.own.title", title),
      expectedTitle && element("div.wanted.title", expectedTitle),
      rows.map(({ actual, expected }) => [cell("own", title, actual), expectedTitle && cell("wanted", expectedTitle, expected)]),
    ),
  );
}
