// Shows the page that the address names.

import { coursePage } from "./course/page.js";
import { button, element } from "./elements.js";
import { downloadAs } from "./exercise/file_tools.js";
import { exercisePage } from "./exercise/page.js";
import { currentPlace, linkTo, restoreScrolls } from "./place.js";
import { Python } from "./python.js";
import { Work } from "./saving/work.js";

const course = JSON.parse(document.getElementById("course").textContent);
const python = new Python(course.runtime);
const root = document.getElementById("page");
// A page is kept once made, and with it its verdict and what can be undone.
const pages = new Map([["", coursePage(course)]]);
let shown = null;
let visits = 0;

const GONE = "The course has been updated since you opened this page. Reload to get the new version. Your work is kept.";
const DROPPED = "The course no longer has this exercise. Your code for it is kept.";
const OFFLINE = "This exercise could not be loaded. Check your connection. Your work is kept.";

function plainPage(title, sentence, action) {
  const heading = element("h1", { tabindex: -1 }, title);
  const home = element("a.button", { href: linkTo() }, "All exercises");
  return { title, view: element("main.plain", heading, element("p", sentence), element("p.actions", action, home)) };
}

async function loadedPage(entry) {
  const response = await fetch(entry.url).catch(() => null);
  const exercise = response?.ok && (await response.json().catch(() => null));
  if (exercise) {
    if (!pages.has(entry.slug)) pages.set(entry.slug, exercisePage(course, entry, exercise, python));
    return pages.get(entry.slug);
  }
  // For a file that is gone, some hosts answer 403, and some send their front page.
  if (response && response.status < 500) return plainPage(entry.title, GONE, button("primary", () => location.reload(), "Reload"));
  return plainPage(entry.title, OFFLINE, button("primary", route, "Try again"));
}

function pageFor(slug) {
  const entry = course.exercises.find((x) => x.slug === slug);
  if (entry) return loadedPage(entry);
  const { source } = new Work({ slug, stub: "" });
  const download = () => downloadAs(`${slug.replaceAll("-", "_")}.py`, source);
  if (source) return plainPage("No such exercise", DROPPED, button("primary", download, "Download"));
  return plainPage("No such exercise", "The course has no exercise at this address.");
}

async function route() {
  const [visit, { slug, pane }] = [++visits, currentPlace()];
  document.body.classList.add("waiting");
  const page = pages.get(slug) ?? (await pageFor(slug));
  if (visit !== visits) return;
  document.body.classList.remove("waiting");

  const previous = shown;
  shown = page;
  if (page !== previous) {
    previous?.leave?.();
    root.replaceChildren(page.view);
    document.title = page.title ? `${page.title} · ${course.title}` : course.title;
  }
  page.enter?.(pane, page === previous);
  restoreScrolls();
  if (previous && page !== previous) root.querySelector("h1").focus({ preventScroll: true });
}

// Captured, so that the editor does not also take the key.
function onKey(event) {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || !shown?.run) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) shown.run();
}

addEventListener("keydown", onKey, { capture: true });
addEventListener("hashchange", route);
await route();
python.start();
