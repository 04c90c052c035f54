// The map, comparisons and engines.
import {
  button,
  expect,
  explorer,
  field,
  headline,
  open,
  picture,
  result,
  rows,
  slider,
  stages,
  test,
} from "./support/test.js";

const HEAT_MAP = ".heat-map canvas";

test("the map's point moves the chart, and only other filters repaint the map", async ({
  page,
}) => {
  await open(page, "view=map");
  await expect(page.locator(".point")).toBeVisible();
  const map = page.locator(HEAT_MAP);
  await map.evaluate((canvas) => {
    const context = canvas.getContext("2d");
    window.paintings = 0;
    canvas.getContext = () => (window.paintings++, context);
  });
  await page.waitForLoadState("networkidle");
  await expect(page.getByText("could not")).toHaveCount(0);
  const [before, paintings] = [await picture(map), await page.evaluate(() => window.paintings)];
  await map.press("Shift+ArrowRight");
  await map.press("Shift+ArrowRight");
  await expect(headline(page)).toHaveText("Nucleus: 5,304 tokens");
  await map.press("ArrowDown");
  await expect(field(page, "Top-p")).toHaveValue("0.89");

  const box = await map.boundingBox();
  await page.locator(".point").hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 50, box.y + box.height / 3);
  await page.mouse.up();
  await expect(field(page, "Temperature")).toHaveValue("3");
  expect(await page.evaluate(() => window.paintings)).toBe(paintings);

  await slider(page, "Min-p").fill("30");
  await expect.poll(() => picture(map)).not.toBe(before);
});

test("the map names the other filters, tells 0.999 from off, and takes a click by its point", async ({
  page,
}) => {
  await open(page, "view=map&example=peaked&axis=min_p&min_p=0.0001");
  await expect(headline(page)).toContainText("1 token");
  await expect(page.getByText("Every cell also has top-p 0.9.")).toBeVisible();
  await button(page, "Turn off top-p").click();
  await expect(headline(page)).not.toContainText(/\b1 token/);

  await page.getByRole("group", { name: "Filter" }).getByRole("button", { name: "Top-p" }).click();
  await expect(page.getByText("Every cell also has min-p 0.0001.")).toBeVisible();
  await expect(async () => {
    await page.locator(HEAT_MAP).press("ArrowDown");
    await expect(field(page, "Top-p")).toHaveValue("0.999", { timeout: 200 });
  }).toPass();
  await page.locator(".point").click({ position: { x: 28, y: 16 } });
  await expect(field(page, "Temperature")).not.toHaveValue("1");
});

test("each side of a comparison names its own order", async ({ page }) => {
  await open(
    page,
    "view=compare&compare=settings&order=top_p,temperature&temperature=1.5&temperature_b=1.5&top_p_b=0.9&top_k_b=0",
  );
  await expect(headline(page)).toContainText(["969 tokens", "5,304 tokens"]);
  await page.locator(".in-force button").click();
  await expect(headline(page)).toContainText(["5,304 tokens", "5,304 tokens"]);
});

for (const axis of ["top_p", "min_p", "top_k"]) {
  test(`a cell on the ${axis} axis is what the chart gives at that setting`, async ({ page }) => {
    await open(page, `view=map&axis=${axis}&top_p=0.95&engine=vllm`);
    await page.waitForLoadState("networkidle");
    await expect(page.locator(".point")).toBeVisible();
    const position = { x: 250, y: 90 };
    await page.locator(HEAT_MAP).hover({ position });
    const [, cell] = (await page.locator(".map-readout").textContent()).match(
      /: ([\d,]+ tokens?)$/,
    );
    await page.locator(HEAT_MAP).click({ position });
    await expect(headline(page)).toContainText(`: ${cell}`);
    const { width } = await page.locator(HEAT_MAP).boundingBox();
    await page.locator(HEAT_MAP).hover({ position: { x: width * 0.85, y: 200 } });
    await expect(page.locator(".map-readout")).toHaveText(/: refused$/);
  });
}

test("top-p lets the tail in long before min-p does", async ({ page }) => {
  for (const [filter, sizes] of [
    ["top_p=0.9", [2, 22_145]],
    ["top_p=1&min_p=0.05", [3, 27]],
  ]) {
    for (const [index, temperature] of [1, 3].entries()) {
      await open(page, `view=map&example=two-answers&${filter}&temperature=${temperature}`);
      expect((await result(page)).size).toBe(sizes[index]);
    }
  }
});

test("k = 40 lets junk into one prompt and starves the other, while top-p adapts", async ({
  page,
}) => {
  await open(page, "view=compare");
  await expect(headline(page)).toHaveText(["Nucleus: 1 token", "Nucleus: 969 tokens"]);
  await button(page, "Only top-k 40").click();
  await expect(page.locator(".headline .held")).toHaveText([/ 99.8%/, / 53.8%/]);
  await page.locator("summary", { hasText: "too small to see" }).click();
  await expect(page.getByText("39 tokens under 1% each, together 1.4% of all draws")).toBeVisible();
  await expect(page.locator(".samples").first()).toContainText(/40C1 in 20,444/);
});

test("two settings show the tokens that only one keeps, and live in the link", async ({ page }) => {
  await open(page, "view=compare&compare=settings");
  await expect(page.getByText("Only the first setting keeps 929 tokens")).toBeVisible();
  await field(page, "Top-k").nth(1).fill("1000");
  await field(page, "Top-k").nth(1).press("Enter");
  await expect(page).toHaveURL(/top_k_b=1000/);
  await page.reload();
  await expect(page.getByText("Only the second setting keeps 31 tokens")).toBeVisible();
  await page.getByText("Some of them").click();
  await expect(page.locator(".samples")).toContainText("970pregnant");
});

test("engines disagree on one setting", async ({ page }) => {
  await open(page, "temperature=1.3&top_p=0.8&min_p=0.01");
  await page.getByText("Engines, the order of stages, and code").click();
  await expect(page.locator(".engines tbody tr")).toHaveCount(7);
  const kept = Object.fromEntries(
    (await rows(page.locator(".engines"))).map(([name, size]) => [name.split(" ")[0], size]),
  );
  expect(kept).toMatchObject({ Transformers: "562", vLLM: "254", "llama.cpp": "147" });

  await page.getByRole("combobox", { name: "Engine" }).selectOption("llama.cpp");
  await button(page, "Use its defaults").click();
  await expect
    .poll(() => stages(page))
    .toEqual([
      "all tokens: 49,152",
      "top-k 40: 40",
      "top-p 0.95: 33",
      "min-p 0.05: 33",
      "temperature 0.8: 33",
    ]);
  await expect(page.locator(".code")).toContainText(
    "--temp 0.8 --top-k 40 --top-p 0.95 --min-p 0.05",
  );

  await open(page, "engine=ollama&code=vllm");
  await expect(page.locator(".code-samples")).toContainText(/Code for vLLM.*SamplingParams\(/s);
  await explorer(page).evaluate((element) => element.load("llama-server --temp 0.7"));
  await expect(page.locator(".code")).toContainText("--temp 0.7");
  await button(page, "Show it for OpenAI-style API").click();
  await expect(page).toHaveURL(/code=openai/);
  await page.getByRole("combobox", { name: "Engine" }).selectOption("textbook");
  await expect(page).toHaveURL(/^(?!.*(engine|code)=).*show=engines/);
  await page.reload();
  await expect(page.locator(".code-samples")).toContainText("Code for Transformers");
  await page
    .getByRole("combobox", { name: "A model's recommended settings" })
    .selectOption("Llama 3");
  await expect(field(page, "Temperature")).toHaveValue("0.6");
  await expect(page.locator(".published tr", { hasText: "llama.cpp" })).toContainText(
    "top-k 40, min-p 0.05",
  );
  await page.getByText("Engines, the order of stages, and code").click();
  await expect(page).not.toHaveURL(/show=/);
});

test("stages can be reordered by keyboard, and the order is in the link", async ({ page }) => {
  await open(page, "temperature=1.5&engine=transformers");
  await button(page, "Move temperature later").press("Enter");
  await expect(button(page, "Move temperature later")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText("Nucleus: 969 tokens");
  await expect(page).toHaveURL(/order=top_k%2Ctop_p%2Ctemperature%2Cmin_p/);
});

test("a refused value gives the reason and no number", async ({ page }) => {
  await open(page, "engine=vllm&temperature=2.5");
  await expect(page.locator(".absence")).toContainText("vLLM refuses temperature above 2.");
  await expect(headline(page)).toHaveText("");
  expect(await result(page)).toBeNull();
  await open(page, "engine=mlx-lm&top_p=0");
  await expect(page.getByText("mlx-lm reads top-p 0 as off.")).toBeVisible();
  await expect(headline(page)).toHaveText("Kept: 49,152 tokens");
});

test("code is copied, and names what the target lacks", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "engine=transformers&min_p=0.05");
  await button(page, "Copy as code").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("top_k=0,");
  await button(page, "Show it for OpenAI-style API").click();
  await expect(page.getByText("OpenAI-style API has no min-p")).toBeVisible();
});
