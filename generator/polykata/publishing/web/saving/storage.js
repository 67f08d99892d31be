// This site's records in the browser's storage. What cannot be stored is held until the tab closes.

// The format is part of each key, so a page never reads or overwrites records of another format.
const FORMAT = 1;
const path = location.pathname.replace(/\/index\.html$/, "/");
export const SITE = `polykata ${FORMAT} ${path}`;

const unsaved = new Map();
const keyOf = (slug, part) => `${SITE} ${slug} ${part}`;

// What the browser holds, which may be another tab's.
export function stored(slug, part) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(slug, part)));
  } catch {
    return null;
  }
}

export const read = (slug, part) => unsaved.get(keyOf(slug, part)) ?? stored(slug, part);

// Whether it was stored.
export function write(slug, part, record) {
  const key = keyOf(slug, part);
  try {
    localStorage.setItem(key, JSON.stringify(record));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, record);
    return false;
  }
}

export function isBlocked() {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}

// A tab that is frozen, or in the back-forward cache, misses the storage event, and so looks again when it returns.
export function onOtherTabs(look) {
  addEventListener("storage", ({ key }) => key?.startsWith(`${SITE} `) && look());
  for (const name of ["pageshow", "focus"]) addEventListener(name, () => look());
  for (const name of ["visibilitychange", "resume"]) document.addEventListener(name, () => look());
}
