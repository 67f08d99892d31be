// The dialog of earlier versions.

import { button, element, redraw } from "../elements.js";

const SHOWN_CHARACTERS = 20_000;
const NONE = "Nothing here yet. When you use Reset or Open, the code that you had is kept here.";

export function historyDialog(work, bringBack) {
  const list = element("div.versions", { tabindex: -1 });
  const close = button("", () => view.close(), "Close");
  const view = element("dialog", { "aria-labelledby": "history" }, element("div.bar", element("h2", { id: "history" }, "Earlier versions"), close), list);

  function versionView({ source, reason, time }, at) {
    const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const about = { "aria-describedby": `version-${at}` };
    const choose = () => {
      view.close();
      bringBack(source);
    };
    const forget = () => {
      if (confirm("Delete this version for good?")) work.forget(source);
      draw();
    };
    return element(
      "article",
      element(
        "div.actions",
        element("h3", { id: `version-${at}` }, `${reason} `, element("small", when)),
        button("primary", choose, about, "Bring back"),
        button("", forget, about, "Delete"),
      ),
      element("pre", { tabindex: 0 }, source.slice(0, SHOWN_CHARACTERS), source.length > SHOWN_CHARACTERS && "…"),
    );
  }

  const draw = () => redraw(list, work.earlier.length ? work.earlier.map(versionView) : element("p.quiet", NONE));
  return {
    view,
    show() {
      draw();
      view.showModal();
    },
  };
}
