// The exercises, and the plans in docs/teaching.md.
import { readFileSync } from "node:fs";
import { button, expect, field, headline, open, test } from "./support/test.js";

const guide = readFileSync(new URL("../docs/teaching.md", import.meta.url), "utf8");

function plan(minutes) {
  const text = guide.split(/^## /m).find((part) => part.startsWith(`A ${minutes}-minute plan`));
  return [...text.matchAll(/^\| (\d+)–(\d+) +\| (\d+) +\| ([^|]+?) +\|/gm)].map(
    ([, from, to, number, title]) => ({ from: Number(from), to: Number(to), number, title }),
  );
}

test("the plans fill their minutes, and name each section as its link does", async ({ page }) => {
  await open(page, "view=lesson&present=1");
  await expect(page.locator(".entries button")).toHaveText(plan(45).map(({ title }) => title));
  for (const minutes of [45, 20]) {
    const steps = plan(minutes);
    expect([...steps.map(({ from }) => from), minutes]).toEqual([0, ...steps.map(({ to }) => to)]);
    for (const { number, title } of steps) {
      await page.goto(`/#view=lesson&present=1&section=${number}`);
      await expect(page.locator(".contents .here")).toContainText(title);
    }
  }
});

test("a student answers, takes a hint, prints the sheet and gets other numbers", async ({
  page,
}) => {
  await open(page, "view=lesson&section=16&seed=7");
  const exercise = (number) => page.locator(".exercise").nth(number - 1);
  const given = async (number, pattern) =>
    Number(pattern.exec(await exercise(number).locator("> p").textContent())[1]);
  async function answer(number, text, verdict) {
    await exercise(number)
      .getByRole("textbox", { name: /^Answer/ })
      .fill(String(text));
    await button(exercise(number), "Check").click();
    await expect(exercise(number).locator(".verdict")).toContainText(verdict);
  }

  const p = await given(1, /top-p ([\d.]+) /);
  const size = [0.4, 0.65, 0.8, 0.9, 0.96].findIndex((sum) => sum >= p) + 1;
  await answer(1, "", "Type an answer");
  await answer(1, "some", "whole number");
  await answer(1, size + 1, "Not yet");
  await exercise(1).getByText("Hint and figure").click();
  await button(exercise(1), "Reach p").click();
  await expect(exercise(1).locator(".is-kept")).toHaveCount(size);
  await answer(1, `${size} tokens`, "Right");

  const risk = 1 - (1 - (await given(7, /([\d.]+)%/)) / 100) ** (await given(7, /(\d+) tokens/));
  await answer(7, risk.toFixed(2), "as a percentage");
  await answer(7, `${(risk * 100).toFixed(1).replace(".", ",")} %`, "Right");

  await exercise(6).getByText("Hint and figure").click();
  for (const [name, pattern] of [
    ["Top-p", /top-p ([\d.]+) /],
    ["Temperature", /temperature ([\d.]+)\?/],
  ]) {
    await field(exercise(6), name).fill(String(await given(6, pattern)));
    await field(exercise(6), name).press("Enter");
  }
  await answer(6, /[\d,]+/.exec(await headline(exercise(6)).textContent())[0], "Right");
  await page.reload();
  await expect(page.locator(".score")).toHaveText("3 of 8 right.");

  await page.getByText("Answers to this sheet").click();
  await expect(page.locator(".answers li").first()).toHaveText(String(size));
  // A headless browser has no print dialog to hold the sheet in its printed form.
  await page.evaluate(() => (window.print = () => undefined));
  await button(page, "Print the sheet").click();
  await page.emulateMedia({ media: "print" });
  const paper = await page.locator(".page").innerText();
  expect(paper).toMatch(/^Top-p and temperature: sheet 7/);
  expect(paper).not.toMatch(/Right|Answers|Hint/);
  await expect(page.locator(".page input:visible")).toHaveCount(0);
  await expect(page.locator(".exercise:visible")).toHaveCount(8);
  await page.emulateMedia({ media: "screen" });

  const questions = await page.locator(".exercise > p").allTextContents();
  await button(page, "Other numbers").click();
  await expect(page).toHaveURL(/seed=8/);
  await expect(page.locator(".score")).toHaveText("0 of 8 right.");
  expect(await page.locator(".exercise > p").allTextContents()).not.toEqual(questions);
});
