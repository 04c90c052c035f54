// The widget in JupyterLab: from running a cell to its chart, and a slider move there.
import { chromium } from "@playwright/test";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { CHROMIUM } from "../scripts/browser.js";
import { cellOf, runCell, withNotebook } from "../scripts/jupyter.js";
import { npyLogits } from "./inputs.js";

const MOVES = 90;
const SIZES = [12, 262_144, 2_621_440];

const folder = mkdtempSync(join(tmpdir(), "nucleus-bench-"));
cpSync("bench/probe.js", join(folder, "probe.js"));
cpSync("dist/examples/flat.logits", join(folder, "flat.logits"));
for (const size of SIZES) writeFileSync(join(folder, `${String(size)}.npy`), npyLogits(size));
/** Each cell's name, its code, and the file of its baseline. The first also sends the program. */
const CELLS = [
  ["flat, first in the notebook", "show()", "flat.logits"],
  ...SIZES.map(String).map((size) => [size, `show(numpy.load("${size}.npy"))`, `${size}.npy`]),
];

const browser = await chromium.launch(CHROMIUM);
const page = await browser.newPage({ viewport: { width: 1440, height: 1100 } });
await page.route("**/bench/*", (route) =>
  route.fulfill({ path: join(folder, basename(route.request().url())) }),
);
/** Calls a function of probe.js. @param {string} name @param {unknown[]} values @returns {Promise<number>} */
const probe = (name, ...values) =>
  page.evaluate(async (call) => (await import(call.url))[call.name](...call.values), {
    url: "/bench/probe.js",
    name,
    values,
  });
const sources = [
  "import numpy\nfrom nucleus_explorer import show\n'imported'",
  ...CELLS.map(([, code = ""]) => code),
];
try {
  await withNotebook(page, folder, sources, async () => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async () =>
      (await devtools.send("Performance.getMetrics")).metrics.find(
        ({ name }) => name === "TaskDuration",
      )?.value ?? NaN;
    await runCell(page, 0);
    await cellOf(page, 0).locator(".jp-OutputArea").getByText("imported").waitFor();
    for (const [index, [name = "", , file = ""]] of CELLS.entries()) {
      const start = performance.now();
      await runCell(page, index + 1);
      await page.waitForFunction(() => document.querySelector("nucleus-explorer")?.result);
      const shown = performance.now() - start;
      const figure = cellOf(page, index + 1).locator("nucleus-explorer");
      await figure.scrollIntoViewIfNeeded();
      await probe("drag", "Temperature", 30);
      const before = await busy();
      await probe("drag", "Temperature", MOVES);
      const move = (((await busy()) - before) * 1000) / MOVES;
      const baseline = await probe("softmaxAndSort", `/bench/${file}`);
      console.log(
        `${name}: shown in ${shown.toFixed(0)} ms; a move ${move.toFixed(1)} ms, the baseline ${baseline.toFixed(1)} ms`,
      );
      // The probe takes the first figure in the page.
      await figure.evaluate((element) => {
        element.remove();
      });
    }
  });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
