// The built wheel in a real JupyterLab.
import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipInstall, withPip } from "./outside-tools.js";

const PATIENCE = { timeout: 90_000 };
const OPTIONS = [
  "--no-browser",
  "--allow-root",
  "--ip=127.0.0.1",
  "--port=0",
  "--expose-app-in-browser",
  "--LabApp.news_url=None",
  "--LabApp.extension_manager=readonly",
];

/**
 * Opens a notebook of these cells in `page`, served from `folder`, for as long as `use` takes.
 * @param {import("@playwright/test").Page} page @param {string} folder @param {string[]} sources
 * @param {() => Promise<void>} use
 */
export async function withNotebook(page, folder, sources, use) {
  const programs = await withPip("jupyterlab==4.7.*", "anywidget==0.11.*", "numpy");
  const wheel = readdirSync("build/package").find((name) => name.endsWith(".whl"));
  await pipInstall(
    programs,
    "--no-index",
    "--no-deps",
    "--target",
    folder,
    `build/package/${String(wheel)}`,
  );
  const example = JSON.parse(readFileSync("python/example.ipynb", "utf8"));
  const blank = { cell_type: "code", metadata: {}, execution_count: null, outputs: [] };
  const cells = sources.map((source, index) => ({ ...blank, id: `cell-${String(index)}`, source }));
  writeFileSync(join(folder, "test.ipynb"), JSON.stringify({ ...example, cells }));

  const token = randomUUID();
  const lab = spawn(join(programs, "jupyter-lab"), OPTIONS, {
    cwd: folder,
    env: { PATH: programs, HOME: join(folder, "home"), JUPYTER_TOKEN: token },
  });
  try {
    let log = "";
    lab.stderr.on("data", (text) => (log += String(text)));
    const address = () => /http:\/\/127\.0\.0\.1:[1-9]\d*/.exec(log)?.[0];
    await expect.poll(address, PATIENCE).toBeDefined();
    await page.goto(`${String(address())}/lab/tree/test.ipynb?token=${token}`);
    await expect(page.getByText(/\| Idle/)).toBeVisible(PATIENCE);
    await use();
  } finally {
    await page.goto("about:blank");
    lab.kill();
  }
}

/** @param {import("@playwright/test").Page} page @param {number} index */
export const cellOf = (page, index) => page.locator(".jp-Cell").nth(index);

/** @param {import("@playwright/test").Page} page @param {number} index */
export async function runCell(page, index) {
  await cellOf(page, index).locator(".jp-InputPrompt").click();
  await page.keyboard.press("Control+Enter");
}
