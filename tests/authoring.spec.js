// A figure where an author puts it, and in the author's words.
import { test } from "./support/host.js";
import { firstBlock, manual } from "./support/sites.js";
import {
  button,
  expect,
  explorer,
  field,
  open,
  ready,
  result,
  slider,
  type,
} from "./support/test.js";

const all = (page) => page.locator("nucleus-explorer");
const allReady = (page) => all(page).evaluateAll((all) => Promise.all(all.map((one) => one.ready)));
const state = (page) => explorer(page).evaluate((element) => element.state);
const FIGURE = '<nucleus-explorer example="six"></nucleus-explorer>';

test("it has a width in every kind of container, and never overflows a phone", async ({
  page,
  host,
}) => {
  await host(
    `<p class="row">${FIGURE}</p><p class="column">${FIGURE}</p><p class="grid">${FIGURE}</p>
     <table><tr><td>${FIGURE}</table><dialog open>${FIGURE}</dialog>`,
    {
      css: `.row { display: flex } .column { display: flex; flex-direction: column; align-items: center }
            .grid { display: grid; place-items: center }`,
    },
  );
  await allReady(page);
  const widths = () => all(page).evaluateAll((all) => all.map((one) => one.offsetWidth));
  expect(await widths()).toEqual([720, 720, 720, 720, 720]);
  await page.setViewportSize({ width: 375, height: 700 });
  expect(Math.min(...(await widths()))).toBeGreaterThan(300);
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("every view lives through a panel that slides open, and is sharp when scaled", async ({
  page,
  host,
}) => {
  const figures = ['show="wall draws"', 'view="map"', 'view="compare"', 'view="generate"'];
  await host(
    `<main>${figures.map((keys) => `<nucleus-explorer ${keys}></nucleus-explorer>`).join("")}</main>`,
  );
  await allReady(page);
  await page.locator("main").evaluate(async (panel) => {
    for (const width of [0, 1, 2, 5, 12, 25, 40, 50, 70, 100, 150, 500]) {
      panel.style.width = `${width}px`;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }
    panel.style.transform = "scale(2)";
    dispatchEvent(new Event("resize"));
  });
  const sharpness = (all) => [
    ...new Set(all.map((one) => Math.round((10 * one.width) / one.clientWidth))),
  ];
  await expect.poll(() => page.locator("canvas:visible").evaluateAll(sharpness)).toEqual([20]);
});

test("a figure fits the height that it is given, and an iframe's fits its frame", async ({
  page,
  host,
  baseURL,
}) => {
  const frames = [
    ["", 900, 420],
    ["&view=compare", 360, 590],
    ["&view=map", 700, 600],
  ].map(
    ([keys, width, height]) =>
      `<iframe src="${baseURL}/#embed=1${keys}" width="${width}" height="${height}"></iframe>`,
  );
  await page.setViewportSize({ width: 1280, height: 2000 });
  await host(`<nucleus-explorer fit height="380"></nucleus-explorer>${frames.join("")}`);
  for (const frame of page.frames()) {
    await ready(frame);
    const gap = (element) =>
      element.getBoundingClientRect().bottom -
      element.shadowRoot.querySelector(".root").getBoundingClientRect().bottom;
    await expect
      .poll(async () => Math.abs((await explorer(frame).evaluate(gap)) - 35))
      .toBeLessThanOrEqual(35);
    await expect
      .poll(() => explorer(frame).evaluate((it) => it.scrollHeight - it.clientHeight))
      .toBe(0);
  }
  expect((await explorer(page).boundingBox()).height).toBe(380);
});

test("the manual's figure has its author's data, words, range, presets and link", async ({
  page,
  host,
}) => {
  const notes = [];
  page.on("console", (message) => notes.push(message.text()));
  await host(firstBlock(manual("Your own words")));
  await ready(page);
  expect((await result(page)).top.map(({ token }) => token)).toEqual(["cat", "dog", "fish"]);
  for (const text of [
    "My favourite pet is a",
    "Share of the probability to keep",
    "Figure 1. What top_p keeps.",
  ])
    await expect(page.getByText(text)).toBeVisible();
  await expect(page.locator(".root")).not.toContainText(/Read as a table|Your data/);
  await expect.poll(() => notes.join()).toContain("Read as a table");

  await slider(page, "Temperature").press("End");
  await expect(field(page, "Temperature")).toHaveValue("2");
  await type(page, "top_p", "0.6");
  await button(page, "Creative").click();
  expect(await state(page)).toMatchObject({ temperature: "1.5", top_p: "1" });
  await button(page, "Precise").click();
  await expect(field(page, "top_p")).toHaveValue("0.9");
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["Precise"]);
  await type(page, "Temperature", "2.5");
  await expect(field(page, "Temperature")).toHaveValue("2");
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(0);

  await page.getByRole("link").click();
  await expect(field(page, "Temperature")).toHaveValue("1");
  expect(await result(page)).toMatchObject({ size: 2 });
  await expect(page).toHaveURL(/#intro$/);

  await page.locator("pre").evaluate((data) => (data.textContent = "token,count\nant,1"));
  await expect.poll(async () => (await result(page))?.top[0].token).toBe("ant");
});

test("figures with data share one worker", async ({ page, host }) => {
  const figure = (_, index) =>
    `<nucleus-explorer data="token,count&#10;t${index},1"></nucleus-explorer>`;
  await host(Array.from({ length: 8 }, figure).join(""));
  await all(page)
    .first()
    .evaluate((element) => element.remove());
  await allReady(page);
  expect(
    await all(page)
      .last()
      .evaluate((element) => element.result.top[0].token),
  ).toBe("t7");
  expect(page.workers()).toHaveLength(1);
});

async function fill(page, name, text) {
  await page.getByRole("textbox", { name, exact: true }).fill(text);
  await page.getByRole("textbox", { name, exact: true }).press("Enter");
}

test("Share builds an author's figure, also of data too large for a link", async ({
  page,
  host,
}) => {
  await open(page, "prompt=Left+from+Generate&top_k=40");
  const rows = Array.from({ length: 400 }, (_, index) => `"<t${index}>",${400 - index}`);
  await explorer(page).evaluate(
    (element, text) => element.load(text),
    ["token,count", "", ...rows].join("\n"),
  );
  await expect(page.getByText("Left from Generate")).toHaveCount(0);
  await button(page, "Share").click();
  const dialog = page.locator("dialog[open]");
  await dialog.getByText("Customise").click();
  await button(dialog, "Top-k").click();
  await expect(dialog.locator(".in-force")).toContainText("top-k 40");
  for (const [name, text] of Object.entries({
    "Prompt above the chart": "Once upon a",
    Caption: "A <b>caption</b>",
    "Name of Top-p": "P(x | y)",
    "Hint for Top-p": "Lower is safer",
    "Greatest Temperature": "9",
    "Height in pixels": "600",
    "The figure's id": "my figure",
  }))
    await fill(dialog, name, text);
  await expect(dialog.getByText("A range goes from")).toBeVisible();
  await fill(dialog, "Greatest Temperature", "1,5");
  await type(dialog, "Temperature", "0");
  await fill(dialog, "Name of a preset", "Greedy");
  await button(dialog, "Add preset").click();
  const link = await dialog.locator(".prose-link").textContent();
  await type(dialog, "Temperature", "1");

  await host(`${await dialog.locator(".snippet").textContent()}<a href="${link}">cool it</a>`, {
    script: false,
  });
  await ready(page);
  for (const text of ["Once upon a", "A <b>caption</b>", "P(x | y)", "Lower is safer"])
    await expect(page.getByText(text)).toBeVisible();
  expect((await explorer(page).boundingBox()).height).toBe(600);
  await slider(page, "Temperature").press("End");
  await expect(field(page, "Temperature")).toHaveValue("1.5");
  await page.getByRole("link", { name: "cool it" }).click();
  await expect(button(page, "Greedy")).toHaveAttribute("aria-pressed", "true");
  expect((await result(page)).top).toEqual([{ id: 0, token: "<t0>", probability: 1 }]);
});

test("every part that Share offers changes the figure", async ({ page }) => {
  for (const keys of ["", "view=map", "view=compare", "view=compare&compare=settings"]) {
    await open(page, keys);
    await button(page, "Share").click();
    await button(page, "iframe").click();
    await page.getByText("Customise").click();
    const parts = page.locator(".toggles").last().getByRole("button");
    await expect(parts.first()).toBeVisible();
    await ready(page);
    const count = () => page.locator(".preview *:not(.unseen, .unseen *)").count();
    for (const part of await parts.all()) {
      const before = await count();
      await part.click();
      await expect.poll(count, `${await part.textContent()} in ${keys}`).toBeGreaterThan(before);
      await ready(page);
    }
  }
});
