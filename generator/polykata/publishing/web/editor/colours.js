// Colours Python with Pygments' classes, so that the lesson and the editor look alike.

import { pythonLanguage } from "@codemirror/lang-python";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { element } from "../elements.js";

export const colours = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.string, tags.escape], class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "nf" },
]);

export function coloured(source) {
  const parts = [];
  const put = (text, classes) => parts.push(classes ? element("span", { class: classes }, text) : text);
  highlightCode(source, pythonLanguage.parser.parse(source), colours, put, () => put("\n"));
  return parts;
}
