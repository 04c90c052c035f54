// A whole answer as a tensor at real size: loading it, and dragging a slider over it.
import { chromium } from "@playwright/test";
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHROMIUM, serve } from "../scripts/browser.js";
import { answerTensor } from "./inputs.js";
import { peakMemory } from "./memory.js";

const [POSITIONS, VOCABULARY] = [500, 152_000];
const TARGET_MEGABYTES = 400;

/** @param {string} line @param {boolean} met */
function report(line, met) {
  console.log(`${line}: ${met ? "met" : "MISSED"}`);
  if (!met) process.exitCode = 1;
}

/** Prints how long `work` takes. @param {string} what @param {() => Promise<unknown>} work */
async function time(what, work) {
  const start = performance.now();
  await work();
  console.log(`${what}: ${(performance.now() - start).toFixed(0)} ms`);
}

await using folder = await mkdtempDisposable(join(tmpdir(), "nucleus-bench-"));
const { logitsFile, idsFile } = answerTensor(POSITIONS, VOCABULARY);
const paths = [join(folder.path, "logits.npy"), join(folder.path, "ids.npy")];
await Promise.all(paths.map((path, index) => writeFile(path, index ? idsFile : logitsFile)));
const site = await serve({ "/bench/": "bench", "/": "dist" });
// A profile on disk: without one, the browser keeps what the tab stores in memory.
const context = await chromium.launchPersistentContext(join(folder.path, "profile"), {
  ...CHROMIUM,
  viewport: { width: 1440, height: 900 },
});
try {
  const [page, browser] = [await context.newPage(), context.browser()];
  if (!browser) throw new Error("The browser has closed");
  /** Calls a function of probe.js. @param {string} name @param {unknown[]} values @returns {Promise<number>} */
  const probe = (name, ...values) =>
    page.evaluate(async (call) => (await import(call.url))[call.name](...call.values), {
      url: "/bench/probe.js",
      name,
      values,
    });
  const finished = (/** @type {string} */ part) =>
    page.locator(`${part}[aria-busy=false]`).waitFor({ timeout: 300_000 });
  await page.goto(site.url);
  await page.getByRole("button", { name: "Your data" }).click();
  const idle = await peakMemory(browser, () => page.waitForTimeout(2000));

  const peak = await peakMemory(browser, async () => {
    await time(`${(logitsFile.length / 1e6).toFixed(0)} MB to its text`, async () => {
      await page.getByLabel("Pick files").setInputFiles(paths);
      await page.locator(".strip").waitFor({ timeout: 300_000 });
    });
    await time("its measures", () => finished(".measures"));
    await time("charting another position", () => probe("set", "position", "250"));
  });
  const above = peak.total - idle.total;
  report(
    `peak memory above an idle tab: ${above.toFixed(0)} MB (target ${String(TARGET_MEGABYTES)})`,
    above < TARGET_MEGABYTES,
  );

  await page.getByRole("button", { name: "Your data" }).click();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const slider of ["Top-p", "Temperature"]) {
    await probe("drag", slider, 10);
    const longest = await probe("drag", slider, 90);
    const found = longest ? `${String(longest)} ms` : "under 50 ms";
    report(`${slider} dragged with the CPU slowed 4×: longest task ${found}`, longest === 0);
  }
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  await probe("set", "measure", "long_shot");
  await time("its map of 56 settings", async () => {
    await probe("set", "view", "map");
    await finished(".map-card");
  });
} finally {
  await context.close();
  site.close();
}
