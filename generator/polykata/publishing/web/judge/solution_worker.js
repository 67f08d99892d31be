// Runs one child after another: a driver with a solution, or an exercise's validators.
// Each finds the interpreter's memory as the first one did. See browser/child.py.

import { startPython } from "./python.js";
import { keepToUtc } from "./utc.js";

const PAGE_BYTES = 2 ** 16;
// Memory never shrinks, so a worker that has grown past this is replaced.
const WORN_BYTES = 160 * 2 ** 20;
const SEGMENTATION_FAULT = -11;

let python, child, saved;
let mostBytes = Infinity;
let hasEnded = false;

// Python then raises MemoryError, long before the browser would end the tab.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * PAGE_BYTES > mostBytes) throw new RangeError("memory limit");
  return grow.call(this, pages);
};

function stream(word) {
  const decoder = new TextDecoder();
  return {
    write(bytes) {
      if (!hasEnded) postMessage([word, decoder.decode(bytes, { stream: true })]);
      return bytes.length;
    },
  };
}

function exit(status) {
  if (!hasEnded) postMessage(["exit", status]);
  hasEnded = true;
}

// After these words Pyodide dumps its stack, which is nothing that the solution printed.
const complain = console.error;
console.error = (...words) => (String(words[0]).includes("fatal error") ? exit(SEGMENTATION_FAULT) : complain(...words));

function save(modules) {
  child.warm_up(modules);
  // The stack holds nothing between calls, and neither does the memory that was never handed out.
  const runtime = python._module;
  const used = [[0, runtime._emscripten_stack_get_end()], [runtime._emscripten_stack_get_base(), runtime._sbrk(0)]];
  saved = used.map(([start, end]) => [runtime.HEAPU8.slice(start, end), start]);
}

function reopenStreams() {
  const { FS } = python;
  for (const open of FS.streams) if (open) FS.close(open);
  for (const [name, mode] of [["stdin", "r"], ["stdout", "w"], ["stderr", "w"]]) FS.open(`/dev/${name}`, mode);
}

const handlers = {
  async boot(assets) {
    keepToUtc();
    python = await startPython(assets);
    python.setStdin({ stdin: () => null });
    python.setStdout(stream("replies"));
    python.setStderr(stream("strays"));
    // A proxy made later would point into memory that is put back.
    const own = python.pyimport("polykata.browser.child").Child(exit);
    const names = ["warm_up", "start", "take", "imported", "clear"];
    child = Object.fromEntries(names.map((name) => [name, own[name].copy()]));
    save("ast reprlib");
  },
  start(request, memoryBytes) {
    [hasEnded, mostBytes] = [false, python._module._sbrk(0) + memoryBytes];
    child.start(request);
  },
  take(requests) {
    // Such a call has a stack of its own, which is deeper than a worker's.
    return hasEnded || child.take.callPromising(requests);
  },
  end() {
    [hasEnded, mostBytes] = [true, Infinity];
    if (python._module.HEAPU8.length > WORN_BYTES) return postMessage(["worn"]);
    const modules = child.imported();
    for (const [bytes, start] of saved) python._module.HEAPU8.set(bytes, start);
    reopenStreams();
    child.clear();
    if (modules) save(modules);
  },
};

async function handle([word, ...given]) {
  try {
    await handlers[word](...given);
    postMessage(["done"]);
  } catch {
    // Such as when recursion has used up the browser's own stack.
    exit(SEGMENTATION_FAULT);
    postMessage(["broken"]);
  }
}

let queue = Promise.resolve();
onmessage = ({ data }) => (queue = queue.then(() => handle(data)));
