// The workers in which children run, one child at a time, for browser/launcher.py.
// A worker that loops can only be terminated, so a spare one is kept started.

const SETTLING_MILLISECONDS = 150;
const NOT_STARTED = "Python could not be started again. Check your connection, and run again. Your work is kept.";

const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

class ChildWorker {
  replies = "";
  strays = "";
  status = null;
  isWorn = false;
  #busy = 0;
  #wake = () => {};
  #worker = new Worker(new URL("solution_worker.js", import.meta.url), { type: "module" });

  constructor(assets) {
    this.#worker.onerror = () => this.#heard(["broken"]);
    this.#worker.onmessage = ({ data }) => this.#heard(data);
    this.post("boot", assets);
  }

  post(...message) {
    this.#busy += 1;
    this.#worker.postMessage(message);
  }

  // Whether it has done all that it was asked, within that time.
  async settled(milliseconds) {
    if (this.#busy > 0 && !this.isWorn) {
      let timer;
      await new Promise((resolve) => {
        this.#wake = resolve;
        timer = milliseconds < Infinity && setTimeout(resolve, milliseconds);
      });
      clearTimeout(timer);
    }
    return this.#busy === 0 && !this.isWorn;
  }

  terminate() {
    this.#worker.terminate();
  }

  #heard([word, body]) {
    if (word === "replies" || word === "strays") this[word] += body;
    else if (word === "exit") this.status ??= body;
    else if (word === "done") this.#busy -= 1;
    else this.isWorn = true;
    if (this.#busy === 0 || this.isWorn) this.#wake();
  }
}

export class Workers {
  cancelled = false;
  #assets;
  #current;
  #spare;
  #closing = Promise.resolve();

  constructor(assets) {
    this.#assets = assets;
    this.#current = new ChildWorker(assets);
  }

  async ready() {
    if (!(await this.#current.settled(Infinity))) throw new Error(NOT_STARTED);
    this.#spare ??= new ChildWorker(this.#assets);
  }

  cancel() {
    this.cancelled = true;
  }

  // Gives a problem, or nothing.
  async start(request, memoryBytes) {
    await this.#closing;
    if (!(await this.#current.settled(Infinity))) this.#replace();
    try {
      await this.ready();
    } catch {
      return NOT_STARTED;
    }
    Object.assign(this.#current, { replies: "", strays: "", status: null });
    this.#current.post("start", request, memoryBytes);
    return "";
  }

  send(requests) {
    this.#current.post("take", requests);
  }

  // Waking for each reply would take longer than the replies do, so this waits for them all.
  async read(seconds) {
    const child = this.#current;
    const isIdle = await child.settled(1000 * seconds);
    const { replies, strays, status } = child;
    child.replies = child.strays = "";
    if (!replies && !strays && status === null && (isIdle || child.isWorn)) await after(1000 * seconds);
    return { replies, strays, status, hasEnded: status !== null, cancelled: this.cancelled };
  }

  close() {
    this.#closing = this.#current.settled(SETTLING_MILLISECONDS).then((isIdle) => {
      if (isIdle) this.#current.post("end");
      else this.#replace();
    });
  }

  #replace() {
    this.#current.terminate();
    this.#current = this.#spare ?? new ChildWorker(this.#assets);
    this.#spare = undefined;
  }
}
