// Where the student is: the exercise and the pane in the address, and how far each part is scrolled.

import { SITE } from "./saving/storage.js";

const KEY = `${SITE} scrolls`;

export const linkTo = (...parts) => `#/${parts.join("/")}`;

export function currentPlace() {
  const [, slug = "", pane = ""] = location.hash.split("/");
  return { slug, pane };
}

function savedScrolls() {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(KEY)));
  } catch {
    return new Map();
  }
}

const scrolls = savedScrolls();

// An element is remembered if it has a `data-scroll` name. Hiding it scrolls it to the top, which does not count.
function remember(target) {
  if (!target.dataset.scroll || !target.clientHeight) return;
  scrolls.set(target.dataset.scroll, target.scrollTop);
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...scrolls]));
  } catch {
    // Without storage, the place is kept until a reload.
  }
}

export function restoreScrolls(within = document) {
  for (const part of within.querySelectorAll("[data-scroll]")) part.scrollTop = scrolls.get(part.dataset.scroll) ?? 0;
}

// Scrolls `container` alone, and only as far as is needed. The top of a tall `part` is what is shown.
export function reveal(container, part, toTop = false) {
  const [outer, inner] = [container.getBoundingClientRect(), part.getBoundingClientRect()];
  const [above, below] = [inner.top - outer.top - 8, inner.bottom - outer.bottom + 8];
  container.scrollTop += toTop ? above - 10 : Math.min(above, Math.max(below, 0));
  remember(container);
}

history.scrollRestoration = "manual";
addEventListener("scroll", ({ target }) => remember(target.documentElement ?? target), { capture: true, passive: true });
