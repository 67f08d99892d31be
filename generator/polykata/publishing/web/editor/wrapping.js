// Long lines wrap, and go on further in than they began, so that a wrapped line never looks like a new one.

import { Decoration, EditorView } from "@codemirror/view";

const [FURTHER, MOST] = [4, 16];

function hanging({ state, viewport }) {
  const ranges = [];
  for (let at = viewport.from; at <= viewport.to; ) {
    const line = state.doc.lineAt(at);
    const indent = Math.min(MOST, line.text.match(/^ */)[0].length + FURTHER);
    const style = `text-indent: -${indent}ch; padding-left: calc(${indent}ch + 6px)`;
    // A negative indent would shift the tab stops.
    if (!line.text.includes("\t")) ranges.push(Decoration.line({ attributes: { style } }).range(line.from));
    at = line.to + 1;
  }
  return Decoration.set(ranges);
}

export const wrapping = [EditorView.lineWrapping, EditorView.decorations.of(hanging)];
