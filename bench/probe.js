// Runs in the page that bench/page.js measures.

const explorer = () =>
  /** @type {import("../web/api.ts").NucleusExplorerElement} */ (
    document.querySelector("nucleus-explorer")
  );
const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** The baseline: milliseconds for plain JavaScript to softmax and sort these logits. @param {string} url */
export async function softmaxAndSort(url) {
  const buffer = await (await fetch(url)).arrayBuffer();
  const logits = new Float32Array(buffer, url.endsWith(".npy") ? 128 : 0);
  const times = [];
  for (let round = 0; round < (logits.length > 1e6 ? 3 : 15); round++) {
    const start = performance.now();
    const top = logits.reduce((a, b) => Math.max(a, b));
    const weights = new Float64Array(logits).map((logit) => Math.exp((logit - top) / 0.9));
    const total = weights.reduce((a, b) => a + b);
    const p = weights.map((weight) => weight / total);
    const ranked = Array.from(p.keys()).sort((a, b) => Number(p[b]) - Number(p[a]));
    times.push(ranked.length > 0 ? performance.now() - start : NaN);
  }
  return times.sort((a, b) => a - b)[times.length >> 1] ?? NaN;
}

/**
 * Drags a slider to and fro. Returns the longest task in milliseconds, or 0 if none took over 50.
 * @param {string} name the slider's name, or an attribute to set through the element
 * @param {number} moves
 * @param {number} [movesPerFrame]
 */
export async function drag(name, moves, movesPerFrame = 1) {
  const slider = explorer().shadowRoot?.querySelector(`input[type=range][aria-label="${name}"]`);
  let longest = 0;
  const observer = new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map((entry) => entry.duration));
  });
  observer.observe({ type: "longtask" });
  slider?.dispatchEvent(new PointerEvent("pointerdown"));
  for (let move = 0; move < moves; move++) {
    const along = 0.15 + (0.8 * Math.abs((move % 60) - 30)) / 30;
    if (slider instanceof HTMLInputElement) {
      slider.value = String(Math.round(along * Number(slider.max)));
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    } else {
      explorer().setAttribute(name, along.toFixed(3));
      if (!explorer().result) throw new Error(`no result for ${name}`);
    }
    await (move % movesPerFrame ? Promise.resolve() : frame());
  }
  // A real release is a task of its own, and not part of a frame.
  await new Promise((resolve) => setTimeout(resolve));
  slider?.dispatchEvent(new PointerEvent("pointerup"));
  await frame();
  await frame();
  observer.disconnect();
  return longest;
}

/** Milliseconds from having a file to its chart. @param {string} url */
export async function load(url) {
  const blob = await (await fetch(url)).blob();
  const start = performance.now();
  await explorer().load(blob);
  return performance.now() - start;
}

/** Milliseconds from setting an attribute to the chart. @param {string} name @param {string} value */
export async function set(name, value) {
  const start = performance.now();
  explorer().setAttribute(name, value);
  await explorer().ready;
  return performance.now() - start;
}

/** Milliseconds from setting an attribute until the map is painted anew. @param {string} name @param {string} value */
export async function repaintMap(name, value) {
  const canvas = /** @type {HTMLCanvasElement} */ (
    explorer().shadowRoot?.querySelector(".heat-map canvas")
  );
  const painted = new Promise((resolve) => {
    // Every painting starts by asking for the context.
    const context = canvas.getContext("2d");
    Object.assign(canvas, { getContext: () => (resolve(undefined), context) });
  });
  const start = performance.now();
  explorer().setAttribute(name, value);
  await painted;
  return performance.now() - start;
}

/** @param {string} url */
export async function loadModel(url) {
  explorer().setAttribute("model-url", url);
  await explorer().loadModel();
}

/** Milliseconds to mount and draw this many figures. @param {number} count */
export async function mount(count) {
  const start = performance.now();
  const figures = Array.from({ length: count }, () =>
    document.body.appendChild(document.createElement("nucleus-explorer")),
  );
  await Promise.all(figures.map((figure) => figure.ready));
  return performance.now() - start;
}
