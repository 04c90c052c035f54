// Playwright's `test`, failing on any console error and on any request that leaves this computer.
import { test as base, expect } from "@playwright/test";
import { readFile } from "node:fs/promises";

export { expect };

export const test = base.extend({
  /** Errors that a test brings about on purpose. */
  allowedErrors: [/^$/, { option: true }],
  page: async ({ page, allowedErrors }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack ?? String(error)));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1|blob:|data:|file:)/.test(request.url()))
        problems.push(request.url());
    });
    await use(page);
    expect(problems.filter((problem) => !allowedErrors.test(problem))).toEqual([]);
  },
});

export const explorer = (page) => page.locator("nucleus-explorer").first();
export const headline = (page) => page.locator(".headline .count");
export const slider = (page, name) => page.getByRole("slider", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name: `${name} value` });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const result = (page) => explorer(page).evaluate((element) => element.result);
export const ready = (page) => explorer(page).evaluate((element) => element.ready);

export async function open(page, fragment = "") {
  await page.goto("about:blank");
  await page.goto(`/#${fragment}`);
  await ready(page);
}

export async function type(page, name, value) {
  await field(page, name).fill(value);
  await field(page, name).press("Enter");
}

export async function download(page, control) {
  const [saved] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await saved.path());
}

/** Saves a picture, or the table, from the page's menu. */
export async function save(page, format, index = 0) {
  await button(page, "Menu").click();
  const file = await download(page, button(page.getByRole("dialog"), format).nth(index));
  await page.keyboard.press("Escape");
  return file;
}

/** Picks a language or a theme. */
export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page, name).click();
  await page.keyboard.press("Escape");
}

export const picture = (canvas) => canvas.evaluate((element) => element.toDataURL());

/** The rows of a table, each as the text of its cells. */
export const rows = (table) =>
  table
    .locator("tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** The list of stages as it is shown, each with the count that it leaves. */
export const stages = (page) =>
  page
    .locator(".pipeline .stage")
    .evaluateAll((all) =>
      all
        .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
        .map((stage) =>
          [...stage.querySelectorAll("p")].map((part) => part.textContent).join(": "),
        ),
    );
