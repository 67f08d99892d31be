// What follows when every task passes.

import { element } from "../elements.js";
import { icon } from "../icons.js";
import { linkTo } from "../place.js";

const PIECES = 28;

export function confetti() {
  const piece = (_, at) => element("i", { style: `--x: ${(at * 37) % 100}%; --hue: ${(at * 67) % 360}; --late: ${(at * 53) % 400}ms` });
  const view = element("div.confetti", { "aria-hidden": true }, Array.from({ length: PIECES }, piece));
  setTimeout(() => view.remove(), 2500);
  return view;
}

export function solvedView({ slug, title, example }, next) {
  const onward = { href: next ? linkTo(next.slug) : linkTo(), "data-key": "onward" };
  return element(
    "div.solved",
    element("span.medal", icon("pass")),
    element("h3", "Well done!"),
    element("p", `You have solved ${title}${next ? "." : ", and with it the whole course."}`),
    element(
      "p.actions",
      element("a.button.primary", onward, next ? `Next: ${next.title}` : "Back to the course", icon("arrow")),
      example && element("a.button", { href: linkTo(slug, "example"), "data-key": "example" }, "Compare with the example"),
    ),
  );
}
