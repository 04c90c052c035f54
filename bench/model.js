// The live model beside wllama: the same weights in 8 bits, one thread each, taking turns.
import { chromium } from "@playwright/test";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { CHROMIUM, serve } from "../scripts/browser.js";
import { peakMemory } from "./memory.js";

/** @typedef {typeof import("./model-page.js")} InPage */
/** @typedef {import("./model-page.js").Rates} Rates */
/** @typedef {import("@playwright/test").Page} Page */

const GGUF = ".tools/model-q8_0.gguf";
const TARGET = { speedUp: 4, megabytes: 600, sharedCost: 0.5 };
const [CONTEXT, TOP_P, NEW_TOKENS, SAMPLES] = [1024, 0.9, 64, 4];

// Each round starts with another word, so that neither side finds it in its key-value cache.
// The first round only warms up.
const OPENERS = ["Yesterday", "Today", "Later", "Then", "Finally", "Now", "Afterwards", "Soon"];
const STORY =
  " the keeper of the lighthouse climbed the long stairs, as she had done every evening for" +
  " thirty years. The wind had turned to the north, and the fishing boats were hurrying home" +
  " ahead of the rain. She cleaned the great lens, wound the clock and wrote the weather in her" +
  " book. Far out, beyond the last of the rocks, a small sail was moving the wrong way. She" +
  " watched it for a while through her father's telescope, and wondered who would put to sea on" +
  " such a night. When the lamp was lit she went down to the kitchen, opened the door and saw a";

const run = promisify(execFile);

/** @param {string} name @param {(string | number)[]} values */
async function cargoExample(name, ...values) {
  const command = ["run", "-q", "-p", "nucleus-model", "--example", name, "--"];
  const options = { encoding: /** @type {const} */ ("buffer") };
  return (await run("cargo", [...command, ...values.map(String)], options)).stdout;
}

/**
 * @template {keyof InPage} Name
 * @param {Page} page
 * @param {Name} name
 * @param {Parameters<InPage[Name]>} values
 * @returns {Promise<Awaited<ReturnType<InPage[Name]>>>}
 */
function inPage(page, name, ...values) {
  const call = { module: "/bench/model-page.js", name: String(name), values: [...values] };
  return page.evaluate(async (c) => (await import(c.module))[c.name](...c.values), call);
}

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** @param {string} line @param {boolean} met */
function report(line, met) {
  console.log(`${line}: ${met ? "met" : "MISSED"}`);
  if (!met) process.exitCode = 1;
}

/** @param {Page} page */
async function compare(page) {
  await inPage(page, "loadWllama", `/${GGUF}`, CONTEXT);
  /** @type {{ ours: Rates, theirs: Rates }[]} */
  const rounds = [];
  for (const prompt of OPENERS.map((opener) => opener + STORY)) {
    const request = await cargoExample("request", prompt, TOP_P, NEW_TOKENS, 1);
    const ours = await inPage(page, "runOurs", prompt, [...request]);
    const theirs = await inPage(page, "runWllama", prompt, TOP_P, NEW_TOKENS);
    if (ours.promptTokens !== theirs.promptTokens) throw new Error("The prompts' lengths differ");
    rounds.push({ ours, theirs });
  }
  rounds.shift();
  const promptTokens = median(rounds.map(({ ours }) => ours.promptTokens));
  console.log(`Medians of ${rounds.length} rounds: ${promptTokens} tokens in, ${NEW_TOKENS} out`);
  for (const phase of /** @type {const} */ (["prompt", "decode"])) {
    const ours = median(rounds.map(({ ours }) => ours[phase])).toFixed(1);
    const theirs = median(rounds.map(({ theirs }) => theirs[phase])).toFixed(1);
    const ratio = median(rounds.map(({ ours, theirs }) => ours[phase] / theirs[phase]));
    const rates = `${phase}: ${ours} tokens/s, wllama ${theirs}, ${ratio.toFixed(2)}x`;
    report(`${rates} (target ${TARGET.speedUp}x)`, ratio >= TARGET.speedUp);
  }
}

/** What a token costs when several texts are written together, against one alone. @param {Page} page */
async function together(page) {
  const costs = [];
  for (const opener of OPENERS.slice(0, 5)) {
    /** @param {number} samples */
    const rate = async (samples) => {
      // Another prompt, or one of the texts would be in the key-value cache already.
      const prompt = `${opener} ${samples > 1 ? "he" : "she"} opened the door and saw a`;
      const request = await cargoExample("request", prompt, TOP_P, NEW_TOKENS, samples);
      return (await inPage(page, "runOurs", prompt, [...request])).decode * samples;
    };
    costs.push((await rate(1)) / (await rate(SAMPLES)));
  }
  const line = `${SAMPLES} samples at once: ${median(costs).toFixed(2)} of the cost a token`;
  report(`${line} (target ${TARGET.sharedCost})`, median(costs) <= TARGET.sharedCost);
}

if (!existsSync(GGUF)) {
  console.log(`Converting the model to ${GGUF}`);
  await cargoExample("gguf", ".tools/model", GGUF);
}
const site = await serve({
  "/blank": (_, response) => response.setHeader("Content-Type", "text/html").end(),
  "/.tools/": ".tools",
  "/": ".",
});

// A profile on disk: without one, the browser keeps its cache in memory.
await using profile = await mkdtempDisposable(join(tmpdir(), "nucleus-bench-"));
const context = await chromium.launchPersistentContext(profile.path, CHROMIUM);
try {
  const [page, browser] = [await context.newPage(), context.browser()];
  if (!browser) throw new Error("The browser has closed");
  await page.goto(`${site.url}/blank`);
  const { largest: peak } = await peakMemory(browser, async () => {
    console.log(`load from loopback: ${(await inPage(page, "loadOurs")).toFixed(1)} s`);
    await inPage(page, "fillCache", CONTEXT);
  });
  const memory = `peak memory with a full cache: ${peak.toFixed(0)} MB`;
  report(`${memory} (target ${TARGET.megabytes} MB)`, peak < TARGET.megabytes);
  await together(page);
  await compare(page);
} finally {
  await context.close();
  site.close();
}
