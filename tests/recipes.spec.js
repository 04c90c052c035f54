// Sites built by the manual's recipes, with the real site generators.
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { serve } from "../scripts/browser.js";
import { run, withNpm, withPip } from "../scripts/outside-tools.js";
import { followRecipe, test } from "./support/sites.js";
import { expect, explorer, result } from "./support/test.js";

test.describe.configure({ timeout: 300_000 });
test.use({ allowedErrors: /favicon|404/ });

/** Follows the recipe's link, and loads data, which needs the second wasm file and the worker. */
async function tryOut(page, folder, more = () => undefined) {
  const site = await serve({ "/": folder });
  try {
    await page.goto(site.url);
    await expect.poll(() => result(page)).toMatchObject({ size: 969, exact: true });
    await expect(explorer(page).getByRole("slider")).toHaveCount(2);
    await page.getByRole("link", { name: "Turn up the heat" }).click();
    await expect.poll(() => result(page)).toMatchObject({ size: 5304 });
    await explorer(page).evaluate((element) => element.load("token,count\na,999\nb,1"));
    expect(await result(page)).toMatchObject({ size: 1 });
    await more();
  } finally {
    await page.goto("about:blank");
    site.close();
  }
}

async function expectToDarken(page, switchTheme) {
  await expect(explorer(page).locator(".root")).toHaveCSS("color-scheme", "light");
  await switchTheme();
  await expect(explorer(page).locator(".root")).toHaveCSS("color-scheme", "dark");
}

test("plain HTML", async ({ page, folder }) => {
  followRecipe("Plain HTML", folder);
  await tryOut(page, folder);
});

test("MkDocs Material", async ({ page, folder }) => {
  followRecipe("MkDocs Material", folder);
  await run(folder, join(await withPip("mkdocs-material==9.8.*"), "mkdocs"), "build", "--strict");
  await tryOut(page, join(folder, "site"));
});

test("VitePress", async ({ page, folder }) => {
  cpSync(await withNpm("vitepress@1.6"), folder, { recursive: true, verbatimSymlinks: true });
  followRecipe("VitePress", folder);
  const tarball = resolve("build/package/nucleus-explorer.tgz");
  await run(folder, "npm", "install", "--offline", "--no-audit", tarball);
  await run(folder, "node_modules/.bin/vitepress", "build");
  await tryOut(page, join(folder, ".vitepress/dist"), () =>
    expectToDarken(page, () => page.getByRole("switch").first().click()),
  );
});

test("mdBook", async ({ page, folder }) => {
  followRecipe("mdBook", folder);
  await run(folder, resolve(".tools/bin/mdbook"), "build");
  const chooseNavy = async () => {
    await page.getByRole("button", { name: "Change theme" }).click();
    await page.getByRole("menuitem", { name: "Navy" }).click();
  };
  await tryOut(page, join(folder, "book"), () => expectToDarken(page, chooseNavy));
});
