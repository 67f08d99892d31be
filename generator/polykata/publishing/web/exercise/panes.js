// Which pane is in view. A wide window has one reading pane beside the code and the results; a narrow one has one pane in all.

import { element } from "../elements.js";
import { linkTo, restoreScrolls } from "../place.js";

const LABELS = { lesson: "Lesson", tasks: "Tasks", files: "Files", example: "Example", code: "Code", results: "Results" };

export class Panes {
  #slug;
  #reading;
  #views;
  #tabs = new Map();
  #layout = element("div.panes");
  #current = "";
  #read = "";
  // The same width as in exercise.css.
  #narrow = matchMedia("(width < 860px)");

  // Each is a pane's view by its name. A reading pane without a view is left out.
  constructor(slug, reading, working) {
    this.#slug = slug;
    this.#reading = Object.keys(reading).filter((name) => reading[name]);
    this.#views = { ...reading, ...working };
    for (const name of [...this.#reading, ...Object.keys(working)]) {
      this.#tabs.set(name, element(name in working ? "a.narrow" : "a", { href: linkTo(slug, name) }, LABELS[name]));
    }
    for (const name of this.#reading) {
      const attributes = { "aria-label": LABELS[name], tabindex: 0, "data-scroll": `${slug} ${name}` };
      for (const [key, value] of Object.entries(attributes)) reading[name].setAttribute(key, value);
    }
    this.#narrow.addEventListener("change", () => this.#draw());
  }

  layout(desk) {
    const tabs = element("nav.tabs", { "aria-label": "Parts of the exercise" }, [...this.#tabs.values()]);
    this.#layout.append(tabs, ...this.#reading.map((name) => this.#views[name]), desk);
    return this.#layout;
  }

  offer(name, isOffered) {
    this.#tabs.get(name)?.toggleAttribute("hidden", !isOffered);
  }

  // Follows the address.
  show(name, takesFocus) {
    this.#current = this.#tabs.get(name)?.hidden === false ? name : this.#reading[0];
    this.#read = this.#reading.includes(this.#current) ? this.#current : this.#read || "tasks";
    this.#draw();
    if (takesFocus) this.#views[this.#current].focus({ preventScroll: true });
  }

  // Brings a pane into view at once, if it is not.
  open(name) {
    if (!this.#views[name].hidden) return;
    history.pushState(null, "", linkTo(this.#slug, name));
    this.show(name, true);
  }

  #draw() {
    const chosen = this.#narrow.matches ? this.#current : this.#read;
    for (const [name, tab] of this.#tabs) {
      this.#views[name].hidden = name !== chosen && (this.#narrow.matches || this.#reading.includes(name));
      tab.ariaCurrent = name === chosen ? "page" : null;
    }
    this.#layout.dataset.pane = chosen;
    restoreScrolls(this.#layout);
  }
}
