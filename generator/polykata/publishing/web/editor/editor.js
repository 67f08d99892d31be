// The editor. It is a plain text box until CodeMirror has loaded, so that typing never has to wait.

import { element } from "../elements.js";
import { restoreScrolls } from "../place.js";

function textBox(parent, source, attributes, onEdit) {
  const box = element("textarea", attributes);
  box.value = source;
  box.setSelectionRange(0, 0);
  box.oninput = () => onEdit(box.value);
  parent.append(box);
  return {
    box,
    scroller: box,
    replace: (text) => (box.value = text),
    mark() {},
    focus: () => box.focus(),
    goTo(line) {
      const at = box.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
      box.setSelectionRange(at, at);
      box.focus();
    },
  };
}

export class Editor {
  view = element("div.editor");
  #inner;
  #marks = [];

  // `onEdit` hears only of what the student types.
  constructor({ slug, file }, source, onEdit) {
    const attributes = {
      "aria-label": `Your code, ${file}`,
      spellcheck: "false",
      autocorrect: "off",
      autocapitalize: "off",
      autocomplete: "off",
    };
    const use = (inner) => {
      this.#inner = inner;
      inner.scroller.dataset.scroll = `${slug} code`;
    };
    use(textBox(this.view, source, attributes, onEdit));

    this.loaded = import("./codemirror.js").then(({ codeMirror }) => {
      const { box } = this.#inner;
      const hadFocus = document.activeElement === box;
      use(codeMirror(this.view, box.value, { anchor: box.selectionStart, head: box.selectionEnd }, attributes, onEdit));
      box.remove();
      this.#inner.mark(this.#marks);
      if (hadFocus) this.focus();
      requestAnimationFrame(() => restoreScrolls(this.view));
    });
  }

  replace(source, { canUndo }) {
    this.#inner.replace(source, canUndo);
  }

  // Each mark is a `line` and a `kind`: "fail", "todo" or "suspect".
  mark(marks) {
    this.#marks = marks;
    this.#inner.mark(marks);
  }

  goTo(line) {
    this.#inner.goTo(line);
  }

  focus() {
    this.#inner.focus();
  }
}
