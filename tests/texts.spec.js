// Whole texts: under the sliders, on the map and side by side.
import { answerTensor, chatResponse } from "../bench/inputs.js";
import { file, pick, reloadOnceStored } from "./support/own-data.js";
import {
  button,
  expect,
  explorer,
  field,
  headline,
  open,
  ready,
  result,
  test,
  type,
} from "./support/test.js";

const tokens = (page) => page.locator(".text-panel .strip span:not(.lead)");
const summary = (page) => explorer(page).evaluate((element) => element.summary());
const subject = (page, name) => page.getByLabel("More comparisons").selectOption({ label: name });
const MAP = ".heat-map canvas";

/** Temperature and top-p on whole rows of logits, done the plain way. */
function plainMeasures(rows, ids, temperature, topP) {
  const measures = { positions: rows.length, forced: 0, cut: 0, sizes: [] };
  let [noLongShot, entropy] = [1, 0];
  rows.forEach((row, position) => {
    const ranked = Float64Array.from(row).sort().reverse();
    const softmax = (divisor) => {
      const weights = ranked.map((logit) => Math.exp((logit - ranked[0]) / divisor));
      const total = weights.reduce((a, b) => a + b);
      return weights.map((weight) => weight / total);
    };
    const [own, heated] = [softmax(1), softmax(temperature)];
    let [size, mass] = [0, 0];
    while (mass < topP) mass += heated[size++];
    const final = heated.slice(0, size).map((chance) => chance / mass);
    measures.sizes.push(size);
    measures.forced += Number(size === 1);
    measures.cut += Number(row[ids[position]] < ranked[size - 1]);
    noLongShot *= 1 - final.reduce((sum, chance, rank) => sum + (own[rank] < 1e-4 ? chance : 0), 0);
    entropy -= final.reduce((sum, chance) => sum + chance * Math.log(chance), 0);
  });
  return { ...measures, longShotChance: 1 - noLongShot, choices: Math.exp(entropy / rows.length) };
}

test("a recorded passage follows the sliders, and the map and Compare measure it too", async ({
  page,
}) => {
  await open(page, "example=story");
  await expect(page.locator(".message")).toContainText("lighthouse keeper");
  await expect(tokens(page)).toHaveCount(200);
  await expect(page.getByText("could have written every token")).toBeVisible();
  const written = await summary(page);
  await expect(page.locator(".text-sentence")).toHaveText(
    `For ${written.forced} of these 200 tokens, the settings leave the model no choice.`,
  );
  await expect(page.locator(".prompt")).toBeHidden();
  await expect(button(page, "Jump to the next")).toHaveCount(0);
  await page.getByText("More figures").click();
  await expect(page.locator(".measures .fold")).toContainText(
    `On average about ${written.choices.toFixed(1)} to choose from, and no chance of a long shot`,
  );

  await type(page, "Temperature", "0.5");
  const colder = await summary(page);
  expect(colder.forced).toBeGreaterThan(written.forced);
  expect(colder.cut).toBeGreaterThan(5);
  await expect(page.locator(".strip .marked")).toHaveCount(colder.cut);
  await button(page, "Jump to the next").click();
  const actual = await page.locator(".strip .current.marked").textContent();
  expect((await result(page)).top.map(({ token }) => token)).not.toContain(actual);
  await expect(page).toHaveURL(/position=\d+/);
  await page.reload();
  await expect(page.locator(".strip .current")).toHaveText(actual);

  await button(page, "Map").click();
  await button(page, "Ruled out").click();
  await expect(page.locator(".map-readout")).toHaveText(
    `Temperature 0.5, top-p 0.9: These settings could not have written ${colder.cut} of the tokens.`,
    { timeout: 60_000 },
  );
  await button(page, "Long shot").click();
  for (let step = 0; step < 3; step++) await page.locator(MAP).press("ArrowRight");
  await expect(field(page, "Temperature")).toHaveValue("1");
  await expect(page.locator(".map-readout")).toContainText(`No choice at ${written.forced} of 200`);

  await button(page, "Compare").click();
  await button(page, "Two settings").click();
  await expect(page.locator(".text-sentence")).toContainText([
    `For ${written.forced} of these 200`,
    "For 0 of these 200",
  ]);
});

test("a tensor's measures are those of a plain calculation, whole or condensed", async ({
  page,
}) => {
  await open(page, "temperature=1.2");
  for (const [positions, vocabulary, digits] of [
    [20, 3_000, 8],
    [41, 100_000, 2],
  ]) {
    const { rows, ids, logitsFile, idsFile } = answerTensor(positions, vocabulary);
    await pick(page, file("logits.npy", logitsFile));
    await expect(tokens(page)).toHaveText(Array(positions).fill("●"), { timeout: 60_000 });
    await pick(page, file("logits.npy", logitsFile), file("ids.npy", idsFile));
    await expect(tokens(page)).toHaveText(
      [...ids].map((id) => `#${id}`),
      { timeout: 60_000 },
    );

    const [found, plain] = [await summary(page), plainMeasures(rows, ids, 1.2, 0.9)];
    const { forced, cut, sizes } = plain;
    expect(found).toMatchObject({ positions, forced, cut, exact: digits > 2 });
    expect(found.longShotChance).toBeCloseTo(plain.longShotChance, digits);
    expect(found.choices / plain.choices).toBeCloseTo(1, digits);
    await expect(button(page, "These are only the likeliest tokens")).toHaveAttribute(
      "aria-pressed",
      "false",
    );
    const widest = sizes.indexOf(Math.max(...sizes));
    await tokens(page).nth(widest).click();
    await ready(page);
    expect(await result(page)).toMatchObject({ size: sizes[widest], exact: true });
  }
});

test("the map quotes the texts that were recorded nearest, from loops to word salad", async ({
  page,
}) => {
  await open(page, "view=map&top_p=0.88");
  const [heading, region] = [".recorded-texts h2", ".region"].map((part) => page.locator(part));
  await expect(heading).toHaveText("Temperature 1, top-p 0.9");
  await expect(region).toHaveCount(0);
  await expect(page.locator(".plot")).toHaveCount(1);
  await expect(page.locator(".picked:not(:empty), .other")).toHaveCount(0);
  await expect(page.locator(".quotes .strip:not(:empty)")).toHaveCount(2);
  await page.getByText("More texts").click();
  await expect(page.locator(".quotes .strip:not(:empty)")).toHaveCount(8);

  await button(page, "Repetition").click();
  const { width, height } = await page.locator(MAP).boundingBox();
  await page.locator(MAP).hover({ position: { x: 50, y: height - 55 } });
  await expect(heading).toHaveText("Temperature 0.2, top-p 0.1");
  await expect(region).toHaveText("Loops");
  await expect(page.locator(".quotes .repeated").first()).toContainText("I am a man");
  await page.locator(MAP).click({ position: { x: width - 20, y: 55 } });
  await expect(region).toHaveText("Word salad");
  await expect(headline(page)).toContainText("49,152");
  await expect(page).toHaveURL(/temperature=2&top_p=1.*measure=repetition/);
});

test("Compare holds a base model beside its chat twin, or two files", async ({ page }) => {
  await open(page, "view=compare");
  await subject(page, "Base and chat model");
  await expect(page.locator(".column .source")).toContainText([
    /SmolLM2-135M\b(?!-)/,
    "135M-Instruct",
  ]);

  await subject(page, "Two of your files");
  // Until a file is open, the other views and Share keep to the example.
  for (const view of ["Explore", "Map"]) {
    await button(page, view).click();
    await expect(headline(page)).toContainText("Nucleus");
  }
  await button(page, "Share").click();
  await expect(page.locator(".qr")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Compare").click();
  const [left, right] = [0, 1].map((index) => page.locator(".column").nth(index));
  await left.getByLabel("Pick files").setInputFiles(file("a.json", chatResponse(30)));
  await expect(left.locator(".text-sentence")).toContainText("of these 30 tokens");
  await right.getByLabel("Data to read").fill("token,probability\nja,0.5\nnej,0.45\nmåske,0.05");
  await right.getByRole("button", { name: "Show it" }).click();
  await expect(page).toHaveURL(/example_b=own-b.*data_b=token/);
  await reloadOnceStored(page);
  await expect(headline(right)).toContainText("2 tokens");
  await expect(left.locator(".text-sentence")).toContainText("of these 30 tokens");

  await right.getByRole("button", { name: "Open another file here" }).click();
  await right.getByLabel("Pick files").setInputFiles(file("b.json", chatResponse(40)));
  await tokens(right).nth(2).click();
  await expect(page).toHaveURL(/position_b=3/);
  await reloadOnceStored(page);
  await expect(page.locator(".text-panel [role=status]")).toHaveText([
    "Token 1 of 30",
    "Token 3 of 40",
  ]);
  await button(page, "Two prompts").click();
  await expect(page.locator(".column").first()).toContainText("The capital of Germany");
});

test("a map without its data says why", async ({ page }) => {
  await page.goto("/#view=map&example=own");
  await expect(page.locator(".map-readout")).toContainText("The data is not here");
});

test("a phone shows both charts of a comparison together, and what they share once", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  for (const keys of ["view=compare", "view=compare&compare=settings"]) {
    await open(page, keys);
    const charts = page.locator(".main-chart");
    await expect(charts.first()).toBeInViewport({ ratio: 1 });
    await page
      .locator(".chart-card")
      .first()
      .evaluate((card) => card.scrollIntoView());
    for (const chart of await charts.all()) await expect(chart).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".looks:visible")).toHaveCount(1);
    await expect(page.locator(".origin:visible")).toHaveCount(1);
    await expect(page.locator("table, .other, .code, .slider .hint:visible")).toHaveCount(0);
  }
});
