// Times the page and the element in Chromium, against plain JavaScript in the same run.
// An argument runs only the groups whose name holds it.
import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { CHROMIUM, serve, watchMemory } from "../scripts/browser.js";
import { chatResponse, csvLogits, npyLogits } from "./inputs.js";

const MOVES = 90;
const ROUNDS = 5;
const SLIDERS = ["Temperature", "Top-p", "Top-k", "Min-p"];
/** @type {Record<string, Buffer>} */
const INPUTS = {
  "12.npy": npyLogits(12),
  "262144.npy": npyLogits(262_144),
  "262144-ties.npy": npyLogits(262_144, 0.5),
  "262144.csv": csvLogits(262_144),
  "2621440.npy": npyLogits(2_621_440),
  "2000-positions.json": chatResponse(2000),
};
/** Each further sampler's link keys, then the sliders that it adds. */
const SAMPLERS = [
  ["top_n_sigma=1", "Top-n-sigma"],
  ["dynatemp_range=0.5", "Dynamic range", "Dynamic exponent"],
  ["smoothing_factor=0.3", "Smoothing"],
  ["top_h=0.4", "Top-H"],
  ["typical_p=0.9", "Typical-p"],
  ["epsilon_cutoff=0.001", "Epsilon"],
  ["eta_cutoff=0.001", "Eta"],
  ["tfs=0.95", "Tail-free"],
  ["top_a=0.2", "Top-a"],
  ["xtc_probability=0.5&xtc_threshold=0.01", "XTC chance", "XTC threshold"],
  ["mirostat=2", "Mirostat target", "Mirostat rate"],
  ["example=coin&dry_multiplier=0.8", "DRY strength", "DRY growth", "DRY free length"],
  ["example=coin&no_repeat_ngram_size=3", "No-repeat n-gram"],
];
const FLAT = "/examples/flat.logits";

const site = await serve({
  "/inputs/": (request, response) => response.end(INPUTS[request.url?.slice(1) ?? ""]),
  "/settings/": (_, response) =>
    response.end("llama-server --temp 1 --top-k 0 --top-p 0.9 --min-p 0"),
  "/gzipped/": (request, response) => {
    const path = request.url === "/" ? "/index.html" : String(request.url);
    const type = {
      js: "text/javascript",
      css: "text/css",
      html: "text/html",
      svg: "image/svg+xml",
    }[path.split(".").at(-1) ?? ""];
    response.writeHead(200, {
      "Content-Encoding": "gzip",
      "Content-Type": type ?? "application/octet-stream",
    });
    response.end(gzipSync(readFileSync(`dist${path}`)));
  },
  "/bench/": "bench",
  "/model/": ".tools/model",
  "/": "dist",
});
const browser = await chromium.launch(CHROMIUM);

/** @param {string} fragment @param {string} [input] a key of INPUTS */
async function open(fragment, input) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const memory = await watchMemory(page);
  await page.goto(`${site.url}/#${fragment}`);
  await page.waitForLoadState("networkidle");
  /** Calls a function of probe.js. @param {string} name @param {unknown[]} values @returns {Promise<number>} */
  const probe = (name, ...values) =>
    page.evaluate(async (call) => (await import(call.url))[call.name](...call.values), {
      url: "/bench/probe.js",
      name,
      values,
    });
  /** @param {string} name */
  const metric = async (name) =>
    (await devtools.send("Performance.getMetrics")).metrics.find((found) => found.name === name)
      ?.value ?? NaN;
  /** Main-thread milliseconds for each move, with style, layout and paint. @param {string} slider */
  const perMove = async (slider) => {
    await probe("drag", slider, 30);
    const before = await metric("TaskDuration");
    await probe("drag", slider, MOVES);
    return (((await metric("TaskDuration")) - before) * 1000) / MOVES;
  };
  if (input) await probe("load", `/inputs/${input}`);
  return { page, devtools, probe, metric, perMove, memory };
}

/** @param {string} what @param {number} ms @param {number} [baseline] */
function report(what, ms, baseline) {
  const ratio = baseline
    ? `  ${(baseline / ms).toFixed(1)}× faster than JavaScript's ${baseline.toFixed(1)} ms`
    : "";
  console.log(`${what.padEnd(58)}${ms.toFixed(2).padStart(9)} ms${ratio}`);
}

/**
 * A shared computer's speed drifts, so the two take turns, and the round of median ratio counts.
 * @param {string} what @param {() => Promise<number>} ours @param {() => Promise<number>} baseline
 */
async function reportInTurns(what, ours, baseline) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push({ ms: await ours(), theirs: await baseline() });
  const median = rounds.toSorted((a, b) => a.theirs / a.ms - b.theirs / b.ms)[ROUNDS >> 1];
  if (median) report(what, median.ms, median.theirs);
}

/** Browsers report only tasks over 50 ms. @param {number} ms */
const taskLength = (ms) => (ms ? `${String(ms)} ms` : "under 50 ms");

/** @type {Record<string, () => Promise<void>>} */
const GROUPS = {
  async "sliders, by size"() {
    for (const input of [undefined, "12.npy", "262144.npy", "262144-ties.npy", "2621440.npy"]) {
      const { page, probe, perMove } = await open("", input);
      const baseline = async () =>
        input === "12.npy" ? 0 : probe("softmaxAndSort", input ? `/inputs/${input}` : FLAT);
      for (const slider of input ? SLIDERS.slice(0, 2) : SLIDERS)
        await reportInTurns(`${input ?? "flat"}: ${slider}`, () => perMove(slider), baseline);
      await page.close();
    }
  },
  async "each sampler's sliders, against a temperature move without it"() {
    for (const input of [undefined, "262144.npy"]) {
      const { page, perMove } = await open("", input);
      /** @param {string} keys */
      const show = async (keys) => {
        await page.evaluate(
          async (entries) => {
            const explorer = document.querySelector("nucleus-explorer");
            await explorer?.setState(entries);
            await explorer?.ready;
            if (!explorer?.result) throw new Error("nothing is drawn");
          },
          [...new URLSearchParams(input ? `example=own&${keys}` : keys)],
        );
        await page.waitForLoadState("networkidle");
      };
      for (const [keys = "", ...sliders] of SAMPLERS) {
        // Imported logits have no text for a sampler to read.
        if (input && keys.startsWith("example")) continue;
        await show("");
        const temperature = await perMove("Temperature");
        await show(keys);
        for (const slider of sliders) {
          await page.getByRole("slider", { name: slider, exact: true }).waitFor();
          const ratio = (await perMove(slider)) / temperature;
          console.log(
            `${`${input ?? "flat"}: ${slider}`.padEnd(58)}${ratio.toFixed(2).padStart(9)}×`,
          );
        }
      }
      await page.close();
    }
  },
  async element() {
    const { page, probe, perMove } = await open("embed=1");
    await reportInTurns(
      "flat: set temperature, read result, draw",
      () => perMove("temperature"),
      () => probe("softmaxAndSort", FLAT),
    );
    report("mount twenty figures", await probe("mount", 20));
    await page.close();
  },
  async "views, then their longest task with the CPU slowed 4×"() {
    /** @type {[string, string?][]} */
    const views = [
      ["view=explore"],
      ["draws=10000&engine=llama.cpp&show=table"],
      ["chart=wall"],
      ["example=story"],
      ["view=compare"],
      ["view=map"],
      ["view=lesson&present=1&section=6"],
      ["view=lesson&present=1&section=14"],
      ["view=explore", "2000-positions.json"],
      ["view=map&measure=median", "2000-positions.json"],
    ];
    for (const [fragment, input] of views) {
      const { page, devtools, probe, perMove } = await open(fragment, input);
      const sliders = fragment.includes("lesson") ? ["Temperature"] : SLIDERS;
      const times = [];
      for (const slider of sliders) times.push((await perMove(slider)).toFixed(1));
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      let longest = 0;
      for (const slider of sliders) longest = Math.max(longest, await probe("drag", slider, 30));
      console.log(
        `${`${fragment} ${input ?? ""}`.padEnd(48)}${times.join(" / ").padStart(26)} ms; longest ${taskLength(longest)}`,
      );
      await page.close();
    }
  },
  async "sliders while the model writes"() {
    const { page, probe, perMove } = await open(
      "view=generate&example=live&prompt=Once+upon+a+time",
    );
    await probe("loadModel", "/model/");
    await page.getByRole("button", { name: "Run", exact: true }).click();
    report("Top-p, with the tokens that arrive meanwhile", await perMove("Top-p"));
    const longest = await probe("drag", "Top-p", MOVES);
    const written = await page.locator(".stepper .strip span:not(.lead)").count();
    console.log(`${String(written)} tokens written; longest task ${taskLength(longest)}`);
    await page.close();
  },
  async "single actions"() {
    const { page, probe } = await open("");
    const baseline = await probe("softmaxAndSort", FLAT);
    report("switch example, first time", await probe("set", "example", "peaked"), baseline);
    report("switch example, back", await probe("set", "example", "flat"), baseline);
    await probe("set", "draws", "1");
    report("10,000 draws, twice over", await probe("set", "draws", "10000"), baseline);
    await page.getByRole("button", { name: "Menu" }).click();
    for (const name of ["SVG", "PNG", "CSV"]) {
      const start = performance.now();
      await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name, exact: true }).dispatchEvent("click"),
      ]);
      report(`export: ${name}`, performance.now() - start);
    }
    await page.keyboard.press("Escape");
    await probe("set", "draws", "0");
    report("import 12.npy, starting the worker", await probe("load", "/inputs/12.npy"));
    report("pasted settings", await probe("load", "/settings/"));
    for (const input of Object.keys(INPUTS)) {
      const sorting = /^26.*npy$/.test(input)
        ? await probe("softmaxAndSort", `/inputs/${input}`)
        : 0;
      report(`import ${input}`, await probe("load", `/inputs/${input}`), sorting);
    }
    await page.close();
  },
  async map() {
    const { page, probe } = await open("view=map&example=peaked");
    await probe("set", "example", "flat");
    await page.waitForTimeout(1000);
    const baseline = 121 * (await probe("softmaxAndSort", FLAT));
    report(
      "121 × 118 cells of a new distribution",
      await probe("repaintMap", "example", "peaked"),
      baseline,
    );
    report(
      "the same after a change of min-p",
      await probe("repaintMap", "min-p", "0.01"),
      baseline,
    );
    await probe("load", "/inputs/2000-positions.json");
    await page.waitForTimeout(500);
    const start = performance.now();
    await probe("set", "measure", "median");
    await page.locator(".map-card[aria-busy=false]").waitFor();
    report("8 × 7 settings over 2,000 positions", performance.now() - start);
    await page.close();
  },
  async "first chart on a phone (1.6 Mbit/s, 150 ms, CPU slowed 4×)"() {
    const page = await browser.newPage({
      viewport: { width: 375, height: 667 },
      deviceScaleFactor: 2,
    });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 90_000,
    });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(`${site.url}/gzipped/`, { waitUntil: "commit" });
    /** @param {() => unknown} test */
    const timeOf = async (test) => {
      await page.waitForFunction(test);
      return page.evaluate(() => performance.now());
    };
    const picture = () =>
      performance.getEntriesByType("resource").some(({ name }) => name.includes("main-chart"));
    report("the first picture", await timeOf(picture));
    report(
      "the live chart",
      await timeOf(() => document.querySelector("nucleus-explorer")?.result),
    );
    report(
      "its exact logits",
      await timeOf(() => document.querySelector("nucleus-explorer")?.result?.exact),
    );
    await page.close();
  },
  async "memory and idling"() {
    const { page, probe, metric, memory } = await open("");
    const megabytes = async () => {
      const { heap, wasm } = await memory();
      return `JavaScript ${(heap / 1e6).toFixed(2)} MB, wasm ${(wasm / 1e6).toFixed(2)} MB`;
    };
    await probe("drag", "Temperature", 2000, 50);
    console.log(`before 10,000 moves: ${await megabytes()}`);
    await probe("drag", "Temperature", 10_000, 50);
    console.log(`after them:          ${await megabytes()}`);
    await page.waitForTimeout(1000);
    const before = await metric("ScriptDuration");
    await page.waitForTimeout(3000);
    report("script time in three idle seconds", ((await metric("ScriptDuration")) - before) * 1000);
    await page.close();
  },
};

console.log(`Chromium ${browser.version()}`);
for (const [name, run] of Object.entries(GROUPS).filter(([name]) =>
  name.includes(process.argv[2] ?? ""),
)) {
  console.log(`\n# ${name}`);
  await run();
}
await browser.close();
site.close();
