// The page's way to the judge, which is polykata's own Python in a worker.

const OLD_BROWSER =
  "This browser is too old to run Python here. Use Chrome or Edge 137, Firefox 153, Safari 27, or a newer one.";
const NOT_LOADED = "Python could not be loaded. Check your connection, and try again. Your work is kept.";

export class Judge {
  #worker;
  #waiting = new Map();
  #serial = 0;

  constructor(runtime, onProgress) {
    this.ready = new Promise((resolve, reject) => {
      // The judge waits for a solution's worker in the middle of ordinary Python, which needs this.
      if (!globalThis.WebAssembly?.Suspending) return reject(new Error(OLD_BROWSER));
      const fail = (message) => {
        this.#worker.terminate();
        this.ready = Promise.reject(new Error(message));
        this.ready.catch(() => {});
        for (const end of [reject, ...[...this.#waiting.values()].map((x) => x.reject)]) end(new Error(message));
      };
      this.#worker = new Worker(new URL("judge_worker.js", import.meta.url), { type: "module" });
      this.#worker.onerror = () => fail(NOT_LOADED);
      this.#worker.onmessage = ({ data }) => {
        if ("share" in data) onProgress(data.share);
        else if (data.ready) resolve();
        else if (data.broken) fail(NOT_LOADED);
        else this.#answered(data);
      };
      this.#worker.postMessage({ runtime, base: document.baseURI });
    });
  }

  run({ file, suite, advice, partial }, source) {
    return this.#ask({ ask: "run", exercise: { file, suite, advice, partial }, source });
  }

  locate() {
    return this.#ask({ ask: "locate" });
  }

  trace() {
    return this.#ask({ ask: "trace" });
  }

  // The text of a file that the student opens, in whatever encoding `check` would read it.
  async read(file) {
    const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (x) => String.fromCharCode(x)).join("");
    return (await this.#ask({ ask: "read", name: file.name, bytes }))?.source ?? null;
  }

  // Whatever is being worked on gives null.
  stop() {
    this.#serial += 1;
    this.#worker?.postMessage({ serial: this.#serial });
    for (const { resolve } of this.#waiting.values()) resolve(null);
    this.#waiting.clear();
  }

  #ask(request) {
    this.stop();
    const serial = this.#serial;
    return new Promise((resolve, reject) => {
      this.#waiting.set(serial, { resolve, reject });
      this.ready.then(() => this.#worker.postMessage({ serial, request: JSON.stringify(request) }), reject);
    });
  }

  #answered({ serial, answer }) {
    const { result, problem } = JSON.parse(answer);
    const asked = this.#waiting.get(serial);
    this.#waiting.delete(serial);
    if (problem) asked?.reject(new Error(problem));
    else asked?.resolve(result);
  }
}
