// Downloads Python, and runs the judge in it. No solution ever runs here.

import { startPython } from "./python.js";
import { Workers } from "./workers.js";

const DOWNLOAD_SHARE = 0.7;
const OUR_FAULT = "Something went wrong in the judge, and not in your code. Reload the page; your work is kept.";

let workers, answer;
let latest = 0;
let queue = Promise.resolve();

async function downloaded(runtime, base) {
  const whole = (url) => new URL(url, base).href;
  const sizes = Object.entries(runtime.sizes).filter(([url]) => !url.endsWith(".mjs"));
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  const counter = {
    transform(chunk, stream) {
      done += chunk.length;
      postMessage({ share: DOWNLOAD_SHARE * Math.min(done / total, 1) });
      stream.enqueue(chunk);
    },
  };
  const files = sizes.map(async ([url]) => {
    const response = await fetch(whole(url));
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    const bytes = await new Response(response.body.pipeThrough(new TransformStream(counter))).arrayBuffer();
    // Not every host knows this type, and WebAssembly insists on it.
    return [whole(url), new Blob([bytes], { type: url.endsWith(".wasm") ? "application/wasm" : "" })];
  });
  return { pyodide: whole(runtime.pyodide), package: whole(runtime.package), files: new Map(await Promise.all(files)) };
}

async function start({ runtime, base }) {
  const assets = await downloaded(runtime, base);
  workers = new Workers(assets);
  const python = await startPython(assets);
  postMessage({ share: 0.85 });
  answer = python.pyimport("polykata.browser.judging").Judging(workers).answer.copy();
  postMessage({ share: 0.95 });
  await workers.ready();
  postMessage({ share: 1 });
  postMessage({ ready: true });
}

async function work({ serial, request }) {
  if (serial !== latest) return;
  workers.cancelled = false;
  try {
    postMessage({ serial, answer: await answer.callPromising(request) });
  } catch (error) {
    console.error(error);
    postMessage({ serial, answer: JSON.stringify({ problem: OUR_FAULT }) });
  }
}

onmessage = ({ data }) => {
  if (data.runtime) return start(data).catch((error) => postMessage({ broken: String(error) }));
  if (data.serial > latest) {
    latest = data.serial;
    workers?.cancel();
  }
  if (data.request) queue = queue.then(() => work(data));
};
