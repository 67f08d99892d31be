// Which tasks passed, which hints were shown, and which exercise was worked on last.

import { read, write } from "./storage.js";

const COURSE = "*";

// `passed` has the task numbers of the last run. An exercise stays solved while the student tries other things in it.
export function progressOf({ slug, version }) {
  const record = read(slug, "progress");
  const isCurrent = record?.version === version && Array.isArray(record.passed);
  return {
    passed: isCurrent ? record.passed : [],
    isSolved: isCurrent && record.isSolved === true,
    isOutdated: Boolean(record) && !isCurrent,
    isStarted: Boolean(record) || typeof read(slug, "code")?.source === "string",
  };
}

export function saveProgress(entry, verdict) {
  const passed = verdict.tasks.filter((task) => task.passed).map((task) => task.number);
  const isSolved = verdict.status === "pass" || progressOf(entry).isSolved;
  write(entry.slug, "progress", { version: entry.version, passed, isSolved });
}

export const hintsShown = (slug, task) => Number(read(slug, "hints")?.[task]) || 0;

export function showHint(slug, task) {
  write(slug, "hints", { ...read(slug, "hints"), [task]: hintsShown(slug, task) + 1 });
}

export const saveVisit = (slug) => write(COURSE, "visit", { slug });

// The first exercise that is not solved, from `slug` on and then from the start.
export function unsolvedFrom(exercises, slug = read(COURSE, "visit")?.slug) {
  const at = Math.max(0, exercises.findIndex((entry) => entry.slug === slug));
  return [...exercises.slice(at), ...exercises.slice(0, at)].find((entry) => !progressOf(entry).isSolved);
}
