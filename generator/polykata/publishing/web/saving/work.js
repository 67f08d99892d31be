// A student's code for one exercise, and its earlier versions.
// It sends "followed" when it takes another tab's code, "clash" when two tabs differed, and "saved" after each try to save.

import { isBlocked, onOtherTabs, read, stored, write } from "./storage.js";

const OTHER_TAB = "Typed in another tab";
const THIS_TAB = "Before a change from another tab";

export class Work extends EventTarget {
  source;
  isSaved = !isBlocked();
  #slug;
  #stub;
  // Each record has a random stamp, and names the last record of another tab that its writer had seen.
  #stamp = null;
  #followed = null;
  #isOwn = false;

  constructor({ slug, stub }) {
    super();
    [this.#slug, this.#stub, this.source] = [slug, stub, stub];
    this.#follow();
    onOtherTabs(() => this.#follow());
    addEventListener("beforeunload", (event) => !this.isSaved && this.source !== stub && event.preventDefault());
  }

  save(source) {
    const missed = this.#news();
    if (missed) this.#clash(missed.source, OTHER_TAB);
    this.source = source;
    this.#isOwn = true;
    const stamp = Math.random().toString(36).slice(2);
    // An untouched stub is not stored, so that it follows the course.
    this.isSaved = write(this.#slug, "code", { source: source === this.#stub ? null : source, stamp, after: this.#followed });
    this.#stamp = this.isSaved ? stamp : (missed?.stamp ?? this.#stamp);
    this.dispatchEvent(new Event("saved"));
  }

  // Newest first.
  get earlier() {
    // Those that this tab could not store are joined by any that another tab has stored since.
    const versions = [stored, read].flatMap((get) => get(this.#slug, "earlier")).filter((x) => typeof x?.source === "string");
    return [...new Map(versions.map((x) => [x.source, x])).values()].sort((a, b) => b.time - a.time);
  }

  // Whether it will be there after a reload.
  keep(source, reason) {
    if (source === this.#stub || !source.trim()) return true;
    return write(this.#slug, "earlier", [{ source, reason, time: Date.now() }, ...this.#without(source)]);
  }

  forget(source) {
    write(this.#slug, "earlier", this.#without(source));
    if (!this.isSaved) this.save(this.source);
  }

  #without(source) {
    return this.earlier.filter((version) => version.source !== source);
  }

  #news() {
    const record = stored(this.#slug, "code");
    if (!record?.stamp || record.stamp === this.#stamp) return null;
    return { ...record, source: typeof record.source === "string" ? record.source : this.#stub };
  }

  #follow() {
    const news = this.#news();
    if (!news) return;
    const hadSeenOurs = this.isSaved && news.after === this.#stamp;
    if (this.#isOwn && !hadSeenOurs && news.source !== this.source) this.#clash(this.source, THIS_TAB);
    this.source = news.source;
    this.#stamp = this.#followed = news.stamp;
    [this.#isOwn, this.isSaved] = [false, true];
    this.dispatchEvent(new Event("followed"));
  }

  #clash(source, reason) {
    if (source === this.#stub) return;
    this.keep(source, reason);
    this.dispatchEvent(new Event("clash"));
  }
}
