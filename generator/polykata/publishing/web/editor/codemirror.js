// CodeMirror, set up for a beginner's Python.

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, Prec, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { colours } from "./colours.js";
import { lineMarks, setMarks } from "./marks.js";
import { wrapping } from "./wrapping.js";

const fromPage = Annotation.define();

// CodeMirror's own way out lasts two seconds, and is skipped when Escape also drops a selection.
const escapeThenTab = [
  Prec.highest(keymap.of([{ key: "Escape", run: (view) => void view.setTabFocusMode(60_000) }])),
  EditorView.domEventObservers({ blur: (_, view) => view.setTabFocusMode(false) }),
];

// Only the part that differs is replaced, so the cursor and the marks stay where they can.
function change(before, after) {
  const most = Math.min(before.length, after.length);
  let [from, kept] = [0, 0];
  while (from < most && before[from] === after[from]) from += 1;
  while (kept < most - from && before.at(-1 - kept) === after.at(-1 - kept)) kept += 1;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

export function codeMirror(parent, doc, selection, attributes, onEdit) {
  const extensions = [
    python(),
    syntaxHighlighting(colours),
    lineNumbers(),
    lineMarks,
    history(),
    indentUnit.of("    "),
    EditorState.tabSize.of(4),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    // A list that opens by itself would take a beginner's Enter.
    autocompletion({ activateOnTyping: false }),
    highlightActiveLine(),
    highlightSpecialChars(),
    wrapping,
    escapeThenTab,
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, indentWithTab]),
    EditorView.contentAttributes.of({ ...attributes, tabindex: "0", "aria-describedby": "editor-keys" }),
    EditorView.updateListener.of(({ transactions, state }) => {
      if (transactions.some((x) => x.docChanged && !x.annotation(fromPage))) onEdit(state.doc.toString());
    }),
  ];
  const view = new EditorView({ parent, doc, selection, extensions });
  const lineAt = (number) => view.state.doc.line(Math.min(number, view.state.doc.lines));

  return {
    scroller: view.scrollDOM,
    focus: () => view.focus(),
    replace(source, canUndo) {
      const annotations = [fromPage.of(true), canUndo ? isolateHistory.of("full") : Transaction.addToHistory.of(false)];
      view.dispatch({ changes: change(view.state.doc.toString(), source), annotations });
    },
    mark(marks) {
      const shown = marks.slice(-1).map(({ line }) => EditorView.scrollIntoView(lineAt(line).from, { yMargin: 64 }));
      view.dispatch({ effects: [setMarks.of(marks.map(({ line, kind }) => ({ from: lineAt(line).from, kind }))), ...shown] });
    },
    goTo(line) {
      const { from, text } = lineAt(line);
      const anchor = from + text.length - text.trimStart().length;
      view.focus();
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    },
  };
}
