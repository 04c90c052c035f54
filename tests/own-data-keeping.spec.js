// The user's data outlives navigation, and the last choice wins.
import { npyLogits } from "../bench/inputs.js";
import { file, paste, pick, reloadOnceStored } from "./support/own-data.js";
import { button, expect, explorer, open, ready, result, test } from "./support/test.js";

const TABLE = "token,probability\nyes,0.7\nno,0.3";
const topToken = (page) => expect.poll(async () => (await result(page))?.top[0].token);
const chooseOwn = (page) =>
  page.getByRole("combobox", { name: "More examples" }).selectOption("own");

test("a pasted table outlives Back and a reload while another example is shown", async ({
  page,
}) => {
  await open(page);
  await paste(page, TABLE);
  await topToken(page).toBe("yes");
  await button(page, "Flat").click();
  await expect(page).not.toHaveURL(/data=/);
  await button(page, "Map").click();
  await page.goBack();
  await expect(button(page, "Explore")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Flat")).toHaveAttribute("aria-pressed", "true");
  await chooseOwn(page);
  await topToken(page).toBe("yes");
  await expect(page).toHaveURL(/data=token/);

  await button(page, "Flat").click();
  await expect(page).not.toHaveURL(/data=/);
  await reloadOnceStored(page);
  await chooseOwn(page);
  await topToken(page).toBe("yes");
  await expect(page).toHaveURL(/data=token/);
});

test("text that was refused is still in the box after a reload", async ({ page }) => {
  const mistyped = "token,probability\nyes,0.7\nno,oops";
  await open(page);
  await paste(page, mistyped);
  await expect(page.getByRole("alert").filter({ hasText: "oops" })).toBeVisible();
  await page.reload();
  await button(page, "Your data").click();
  await expect(page.getByLabel("Data to read")).toHaveValue(mistyped);
});

test("a file outlives Back, Forward and a reload", async ({ page }) => {
  await open(page);
  await paste(page, TABLE);
  await expect(page).toHaveURL(/data=token/);
  await button(page, "Map").click();
  await pick(page, "tests/fixtures/logits.npy", "tests/fixtures/tokenizer.json");
  await expect(page).not.toHaveURL(/data=/);
  await page.goBack();
  await topToken(page).toBe("yes");
  await page.goForward();
  await topToken(page).toBe(" cat");
  await reloadOnceStored(page);
  await topToken(page).toBe(" cat");
});

test("a file outlives being removed and added again in a hurry", async ({ page }) => {
  await open(page);
  await pick(page, "tests/fixtures/logits.npy", "tests/fixtures/tokenizer.json");
  await topToken(page).toBe(" cat");
  await explorer(page).evaluate(async (element) => {
    for (const pause of [0, 0, 5, 5, 20, 20]) {
      if (element.isConnected) element.remove();
      else document.body.append(element);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  });
  await topToken(page).toBe(" cat");
});

for (const [way, choose, example] of [
  ["a click", (page) => button(page, "Peaked").click(), "peaked"],
  ["a click on what is shown", (page) => button(page, "Flat").click(), undefined],
  [
    "an attribute",
    (page) => explorer(page).evaluate((it) => it.setAttribute("example", "coin")),
    "coin",
  ],
  [
    "a method",
    (page) => explorer(page).evaluate((it) => it.setState([["example", "coin"]])),
    "coin",
  ],
]) {
  test(`${way} wins over a file that is still being read`, async ({ page }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/import.wasm", (route) => held.then(() => route.continue()));
    await open(page);
    await pick(page, file("big.npy", npyLogits(1000)));
    await choose(page);
    release();
    await ready(page);
    expect(await explorer(page).evaluate((element) => element.state.example)).toBe(example);
    await chooseOwn(page);
    await topToken(page).toMatch(/^#/);
  });
}
