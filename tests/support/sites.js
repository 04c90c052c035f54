// Real sites, built outside the checkout from the manual's recipes.
import { unzipSync } from "fflate";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as base } from "./test.js";

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "nucleus-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});

export function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** What stands under a heading of the manual. */
export const manual = (heading) =>
  readFileSync("docs/embedding.md", "utf8")
    .split(`\n### ${heading}\n`)[1]
    .split(/\n##+ /)[0];

export const firstBlock = (text) => /```\w+\n(.*?)```/s.exec(text)[1];

/** Unpacks the site where the recipe says, and writes the files that it names. */
export function followRecipe(name, folder) {
  const recipe = manual(name);
  const [, place] = /zip into `(.+?)`/.exec(recipe) ?? [];
  const site = () => unzipSync(readFileSync("build/package/nucleus-explorer-site.zip"));
  if (place) write(join(folder, place), site());
  const files = recipe.matchAll(/^`(\S+)`:\n\n```\w+\n(.*?)```/gms);
  write(folder, Object.fromEntries([...files].map(([, path, text]) => [path, text])));
}
