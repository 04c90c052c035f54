import {
  button,
  expect,
  field,
  headline,
  open,
  ready,
  rows,
  slider,
  test,
} from "./support/test.js";

const section = (page, number) => page.locator(".lesson section").nth(number - 1);

for (const lang of ["en", "da"]) {
  test(`the lesson in ${lang} is whole, with every number filled in and no model fetched`, async ({
    page,
  }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await open(page, `view=lesson&lang=${lang}`);
    await expect(page.locator(".lesson h2 a")).toHaveCount(9);
    for (const quiz of await page.locator(".quiz").all())
      await quiz.getByRole("button").first().click();
    await expect(page.locator(".run")).toHaveCount(15);
    await expect(page.locator(".lesson")).not.toContainText(
      /[{}]|\]\(|\b(lesson|step|step_text)\.\w/,
    );
    await expect(page.getByRole("link", { name: /Holtzman|Curious Case/ }).first()).toBeVisible();
    expect(requests.filter((url) => /model/.test(url))).toEqual([]);
  });
}

test("a prediction comes before the reveal, and the text follows the figure", async ({ page }) => {
  await open(page, "view=lesson&section=6");
  const heat = section(page, 6);
  await expect(heat.getByRole("heading")).toBeInViewport();
  await expect(heat).not.toContainText("5,304");
  await heat.locator(".quiz button").last().click();
  await expect(headline(heat)).toHaveText("Nucleus: 5,304 tokens");
  await slider(heat, "Temperature").fill("200");
  await expect(heat.locator(".notice")).toContainText("12,186");
  await expect(heat.locator(".quiz")).toContainText("5,304");
  await button(heat, "llama.cpp").click();
  await expect(headline(heat)).toHaveText("Nucleus: 969 tokens");

  await heat.locator(".full-page").click();
  await expect(field(page, "Temperature")).toHaveValue("2");
  await expect(page.getByRole("combobox", { name: "Engine" })).toHaveValue("llama.cpp");
  await expect(page.locator(".prompt")).toBeInViewport();
  await page.goBack();
  await expect(page.locator(".lesson section")).toHaveCount(9);
  await expect(heat.locator(".quiz")).toContainText("5,304");
  await expect(field(heat, "Temperature")).toHaveValue("2");
});

test("top-p by hand, one step at a time", async ({ page }) => {
  await open(page, "view=lesson&present=1&section=4");
  const table = page.locator(".by-hand");
  const column = async (index) => (await rows(table)).map((row) => row[index]);
  expect(await column(1)).toEqual(["10%", "40%", "4%", "15%", "25%", "6%"]);
  for (let step = 0; step < 6; step++) await page.locator(".card button.primary").click();
  expect(await column(2)).toEqual(["40%", "65%", "80%", "90%", "96%", "100%"]);
  expect(await column(3)).toEqual(["50%", "31.3%", "18.8%", "0%", "0%", "0%"]);
  await expect(page.locator(".drawn-token")).toHaveText(/Drew (toast|eggs|cereal)/);
});

test("presenting shows one section, moved by the arrow keys unless a slider has them", async ({
  page,
}) => {
  await open(page, "view=lesson&present=1&section=2");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".slide h2 a")).toHaveText(/^3\./);
  await slider(page, "Top-k").press("ArrowLeft");
  await expect(field(page, "Top-k")).toHaveValue("30");
  await expect(page).toHaveURL(/section=3/);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".slide h2 a")).toHaveText(/^4\./);
  await page.keyboard.press("Escape");
  await expect(section(page, 4).getByRole("heading")).toBeInViewport();
});

test("on a projector, every slide has its charts and sliders on screen", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(page, "view=lesson&present=1&lang=da");
  for (let number = 1; number <= 9; number++) {
    await expect(page.locator(".slide h2 a")).toContainText(`${number}.`);
    await ready(page);
    const parts = await page.locator(".slide :is(.main-chart, .slider)").all();
    expect(parts.length).toBeGreaterThan(0);
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    await page.keyboard.press("PageDown");
  }
});

test.describe("in a Danish browser", () => {
  test.use({ locale: "da-DK" });

  test("words and numbers are Danish until the switch says otherwise", async ({ page }) => {
    await open(page, "temperature=1.5");
    await expect(headline(page)).toHaveText("Kerne: 5.304 tokens");
    await expect(page.locator(".top_p input.decimal")).toHaveValue("0,9");
    await expect(page.locator("html")).toHaveAttribute("lang", "da");
    await page.getByRole("combobox", { name: "Sprog" }).selectOption("en");
    await expect(headline(page)).toHaveText("Nucleus: 5,304 tokens");
    await expect(page).toHaveURL(/lang=en/);
  });
});
