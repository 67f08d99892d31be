// Marked lines. A mark moves with its line, and goes when that line is changed.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

export const setMarks = StateEffect.define();

function moved(mark, { startState, changes, newDoc }) {
  const before = startState.doc.lineAt(mark.from);
  const after = newDoc.lineAt(changes.mapPos(before.from, 1));
  return after.text === before.text && changes.touchesRange(before.from, before.to) !== "cover" ? [{ ...mark, from: after.from }] : [];
}

class Gutter extends GutterMarker {
  constructor(kind) {
    super();
    this.elementClass = `marked-${kind}`;
  }
}

const ranges = (made) => (marks) => RangeSet.of(marks.map(({ from, kind }) => made(kind).range(from)), true);

export const lineMarks = StateField.define({
  create: () => [],
  update(marks, transaction) {
    const given = transaction.effects.find((effect) => effect.is(setMarks));
    if (given) return given.value;
    return transaction.docChanged ? marks.flatMap((mark) => moved(mark, transaction)) : marks;
  },
  provide: (field) => [
    EditorView.decorations.from(field, ranges((kind) => Decoration.line({ class: `marked-${kind}` }))),
    gutterLineClass.from(field, ranges((kind) => new Gutter(kind))),
  ],
});
