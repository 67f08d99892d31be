// Asks the judge about one exercise, and holds the answers.
// It sends "verdict" and "help" for those, and "change" when it starts or ends being busy.

import { saveProgress, saveVisit } from "../saving/progress.js";

export class Runner extends EventTarget {
  verdict = null;
  help = null;
  // "run", "locate", "trace" or nothing.
  busy = "";
  wasStopped = false;
  problem = "";
  #entry;
  #exercise;
  #work;
  #python;
  #judged = null;
  #turn = 0;

  constructor(entry, exercise, work, python) {
    super();
    [this.#entry, this.#exercise, this.#work, this.#python] = [entry, exercise, work, python];
  }

  get isStale() {
    return this.verdict !== null && this.#judged !== this.#work.source;
  }

  run() {
    return this.#doing("run", () => this.#judge());
  }

  // `question` is "locate" or "trace". The judge answers about its last run, so that must be of this code.
  ask(question) {
    return this.#doing(question, async () => {
      if ((this.isStale || this.#python.lastVerdict !== this.verdict) && !(await this.#judge())) return;
      if (!this.verdict[`can_${question}`]) return;
      const help = await this.#python.ask((judge) => judge[question]());
      if (help) this.#send("help", { help });
    });
  }

  stop() {
    if (!this.busy) return;
    this.#turn += 1;
    this.#python.stop();
    this.#send("change", { busy: "", wasStopped: true });
  }

  async #judge() {
    const source = this.#work.source;
    this.#python.lastVerdict = null;
    const verdict = await this.#python.ask((judge) => judge.run(this.#exercise, source));
    if (!verdict) return false;
    [this.#python.lastVerdict, this.#judged] = [verdict, source];
    saveProgress(this.#entry, verdict);
    saveVisit(this.#entry.slug);
    this.#send("verdict", { verdict, help: null });
    return true;
  }

  async #doing(busy, job) {
    const turn = ++this.#turn;
    let problem = "";
    this.#send("change", { busy, problem, wasStopped: false });
    try {
      if ((await this.#python.loaded()) && turn === this.#turn) await job();
    } catch (error) {
      problem = error.message;
    }
    if (turn === this.#turn) this.#send("change", { busy: "", problem });
  }

  #send(name, state) {
    Object.assign(this, state);
    this.dispatchEvent(new Event(name));
  }
}
