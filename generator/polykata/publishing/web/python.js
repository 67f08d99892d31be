// The one judge that all exercises share, and how far it has loaded. It sends "change" when that changes.

import { Judge } from "./judge/judge.js";

export class Python extends EventTarget {
  share = 0;
  isReady = false;
  problem = "";
  // The verdict that `locate` and `trace` would be about.
  lastVerdict = null;
  #runtime;
  #judge = null;

  constructor(runtime) {
    super();
    this.#runtime = runtime;
  }

  // After a failure, this tries again.
  start() {
    if (this.#judge && !this.problem) return;
    this.#judge = new Judge(this.#runtime, (share) => this.#set({ share }));
    this.#set({ share: 0, isReady: false, problem: "", lastVerdict: null });
    this.#watch();
  }

  // Whether it did load. If not, `problem` says why.
  loaded() {
    this.start();
    return this.#judge.ready.then(() => true, () => false);
  }

  // `request` is given the judge.
  async ask(request) {
    try {
      return await request(this.#judge);
    } catch (error) {
      this.#watch();
      throw error;
    }
  }

  stop() {
    if (this.isReady) this.#judge.stop();
  }

  #watch() {
    this.#judge.ready.then(
      () => this.#set({ isReady: true }),
      (error) => this.#set({ isReady: false, problem: error.message }),
    );
  }

  #set(state) {
    Object.assign(this, state);
    this.dispatchEvent(new Event("change"));
  }
}
