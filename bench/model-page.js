// The half of bench/model.js that runs in the browser.

/** @typedef {{ prompt: number, decode: number, promptTokens: number }} Rates In tokens a second. */

const MODEL_URL = new URL("/.tools/model/", location.href).href;
const WLLAMA = "/node_modules/@wllama/wllama/esm";

/** @type {(method: string, input?: unknown, onProgress?: () => void) => Promise<unknown>} */
let call;
/** @type {import("@wllama/wllama/esm/index.js").Wllama} */
let wllama;

/** @returns {Promise<number>} The seconds that loading took. */
export async function loadOurs() {
  const worker = new Worker("/build/workers/model.js");
  call = (method, input, onProgress) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if ("progress" in data) onProgress?.();
        else if ("error" in data) reject(new Error(JSON.stringify(data.error)));
        else resolve(data.value);
      };
      worker.postMessage({ id: 0, method, input });
    });
  const start = performance.now();
  await call("start", await (await fetch("/build/workers/model.wasm")).arrayBuffer());
  await call("load", { url: MODEL_URL });
  return (performance.now() - start) / 1000;
}

/** Visits more texts of full length than the key-value cache can hold. @param {number} length */
export async function fillCache(length) {
  for (const token of [100, 200, 300, 400]) {
    await call("logits", new Uint32Array(length).fill(token));
  }
}

/**
 * Timed from the page, so tokenizing, sampling and messages all count.
 * @param {string} prompt
 * @param {number[]} request
 * @returns {Promise<Rates>}
 */
export async function runOurs(prompt, request) {
  const promptTokens = /** @type {Uint32Array} */ (await call("encode", prompt)).length;
  const start = performance.now();
  let [first, steps] = [0, 0];
  await call("run", Uint8Array.from(request), () => {
    if (steps++ === 0) first = performance.now();
  });
  const decode = (1000 * steps) / (performance.now() - first);
  return { prompt: (1000 * promptTokens) / (first - start), decode, promptTokens };
}

/** @param {string} url The GGUF file. @param {number} context */
export async function loadWllama(url, context) {
  const { Wllama } = await import(`${WLLAMA}/index.js`);
  const wasm = new URL(`${WLLAMA}/wasm/wllama.wasm`, location.href).href;
  wllama = new Wllama({ default: wasm }, { suppressNativeLog: true });
  wllama.setCompat(null);
  const gguf = await (await fetch(url)).blob();
  await wllama.loadModel([gguf], { n_threads: 1, n_gpu_layers: 0, n_ctx: context });
}

/**
 * Timed by llama.cpp itself, which leaves its messages out.
 * @param {string} prompt
 * @param {number} topP
 * @param {number} maxTokens
 * @returns {Promise<Rates>}
 */
export async function runWllama(prompt, topP, maxTokens) {
  const sampling = { temperature: 1, top_p: topP, top_k: 0, min_p: 0, seed: 1, ignore_eos: true };
  const { timings } = await wllama.createCompletion({ prompt, max_tokens: maxTokens, ...sampling });
  if (!timings) throw new Error("wllama gave no timings");
  const { prompt_per_second, predicted_per_second, prompt_n } = timings;
  return { prompt: prompt_per_second, decode: predicted_per_second, promptTokens: prompt_n };
}
