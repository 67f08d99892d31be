// Sentences above the exercise: one on each topic. "news" is what has just happened.

import { button, element, redraw, withCode } from "../elements.js";
import { icon } from "../icons.js";

export class Notices {
  view = element("div.notices", { "aria-live": "polite", tabindex: -1 });
  #shown = new Map();

  // Without a text, the trouble is over.
  set(topic, text, ...actions) {
    if ((text || undefined) === this.#shown.get(topic)?.text) return;
    this.#put(topic, text && { text, view: element("div.notice.trouble", element("p", withCode(text)), actions) });
  }

  // The student can dismiss this one.
  tell(text, { topic = "news", isTrouble = false } = {}) {
    const close = button("bare", () => this.dismiss(topic), { "aria-label": "Dismiss" }, icon("fail"));
    this.#put(topic, { view: element(isTrouble ? "div.notice.trouble" : "div.notice", element("p", withCode(text)), close) });
  }

  dismiss(topic) {
    if (this.#shown.has(topic)) this.#put(topic, null);
  }

  #put(topic, notice) {
    if (notice) this.#shown.set(topic, notice);
    else this.#shown.delete(topic);
    redraw(this.view, [...this.#shown.values()].map(({ view }) => view));
  }
}
