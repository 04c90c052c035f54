// Links and exports that format version 1 (commit c4cc90f) made, with what it showed for each.
import { readFileSync } from "node:fs";
import { expect, explorer, open, result, test } from "./support/test.js";

const stored = (name) => readFileSync(`tests/fixtures/version-1/${name}`, "utf8");

async function expectShown(page, { size, exact, mass, first }) {
  await expect
    .poll(() => result(page))
    .toMatchObject({ size, exact, mass: expect.closeTo(mass, 9) });
  expect((await result(page)).top[0].token).toBe(first);
}

test("every link opens whole", async ({ page }) => {
  for (const { link, ...shown } of JSON.parse(stored("links.json"))) {
    await open(page, link);
    await expectShown(page, shown);
    expect(await explorer(page).evaluate((element) => element.state)).toEqual(
      Object.fromEntries(new URLSearchParams(link)),
    );
    await expect(page.locator(".notices .note:not(:empty)")).toHaveCount(0);
  }
});

test("every export reads back", async ({ page }) => {
  for (const { file, top_p, ...shown } of JSON.parse(stored("exports.json"))) {
    await open(page, `top_p=${top_p}`);
    await explorer(page).evaluate((element, text) => element.load(text), stored(file));
    await expectShown(page, shown);
  }
});
