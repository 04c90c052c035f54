// A sampler from the registry reaches every part of the page with no code of its own there.
import {
  button,
  download,
  expect,
  explorer,
  field,
  headline,
  open,
  result,
  rows,
  slider,
  stages,
  test,
  type,
} from "./support/test.js";
import strings from "../assets/lang/en/engines.json" with { type: "json" };

const described = Object.keys(strings).filter((key) => key.startsWith("about."));

test("typical-p cuts the top token in the link, sliders, table, draws and export", async ({
  page,
}) => {
  await open(page, "example=six&top_p=1&typical_p=0.3&draws=100&show=table");
  await expect(headline(page)).toHaveText("Kept: 2 tokens");
  expect((await result(page)).top.map(({ token }) => token)).toEqual(["eggs", "cereal"]);
  await expect(field(page, "Typical-p")).toHaveValue("0.3");
  expect((await rows(page.locator(".tokens")))[0].at(-1)).toBe("cut by typical-p");
  expect((await rows(page.locator(".draws"))).map((row) => row[0])).toEqual(["eggs", "cereal"]);
  expect(String(await download(page, button(page, "Save as CSV")))).toMatch(
    /"toast".*,cut by typical_p/,
  );

  await slider(page, "Typical-p").press("End");
  await expect(headline(page)).toHaveText("Kept: 6 tokens");
  await expect(page).not.toHaveURL(/typical/);
  await button(page, "Reset").click();
  await expect(slider(page, "Typical-p")).toHaveCount(0);
});

test("an engine that lacks a sampler says so", async ({ page }) => {
  await open(page, "example=six&top_p=1&top_a=0.9");
  await expect(headline(page)).toHaveText("Kept: 3 tokens");
  await open(page, "example=six&top_p=1&top_a=0.9&engine=vllm");
  await expect(headline(page)).toHaveText("Kept: 6 tokens");
  await expect(page.getByText("vLLM has no top-a").first()).toBeVisible();
});

test("samplers are added, reordered and removed", async ({ page }) => {
  await open(page, "example=six&temperature=2");
  await expect(page.locator(".pipeline")).toHaveCount(0);
  await button(page, "Add a sampler").click();
  await expect(page.locator(".sampler-card")).toHaveCount(described.length);
  await expect(button(page, "Add DRY")).toBeDisabled();
  await expect(page.locator(".gallery button")).toHaveCount(described.length);
  await button(page, "Add XTC").press("Enter");
  await expect(slider(page, "XTC chance")).toBeFocused();
  await expect(field(page, "XTC chance")).toHaveValue("0.5");
  const order = async () => (await stages(page)).slice(1).map((stage) => stage.split(" ")[0]);
  await expect.poll(order).toEqual(["temperature", "top-p", "XTC"]);

  await page.locator(".stage.temperature .name").hover();
  await page.mouse.down();
  const { x, y, height } = await page.locator(".stage.xtc .name").boundingBox();
  await page.mouse.move(x + 20, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await expect.poll(order).toEqual(["top-p", "XTC", "temperature"]);
  await button(page, "Move XTC earlier").press("ArrowUp");
  await expect.poll(order).toEqual(["XTC", "top-p", "temperature"]);
  await expect(page).toHaveURL(/order=xtc%2Ctop_p%2Ctemperature/);

  await expect(page.locator(".xtc_probability .hint")).toContainText("How often");
  await type(page, "XTC threshold", "0.5");
  await expect(page.locator(".xtc_probability .hint")).toContainText("No effect: two tokens");

  await button(page, "Remove XTC").click();
  await expect(slider(page, "XTC chance")).toHaveCount(0);
  await expect(page).not.toHaveURL(/xtc/);
});

test("each sampler's example changes the chances, and an engine offers only its own", async ({
  page,
}) => {
  await open(page);
  const chances = () =>
    explorer(page).evaluate(async (element) => (await element.ready, element.result.top));
  for (let index = 0; index < 13; index++) {
    await button(page, "Add a sampler").click();
    await button(page, "Open an example of it").click();
    await page
      .getByRole("button", { name: /^Example of / })
      .nth(index)
      .click();
    const withIt = await chances();
    await page.getByRole("button", { name: /^Remove / }).click();
    expect(await chances(), `sampler ${String(index)}`).not.toEqual(withIt);
  }
  await explorer(page).evaluate((element) => element.setAttribute("engine", "mlx-lm"));
  await button(page, "Add a sampler").click();
  await expect(page.locator(".sampler-card button")).toHaveText(["XTC"]);
});

test("pasted settings reach the sliders, and leave the source", async ({ page }) => {
  await open(page, "example=two-answers");
  await button(page, "Your data").click();
  const paste = async (text) => {
    await page.getByRole("textbox", { name: "Data to read" }).fill(text);
    await button(page, "Show it").click();
  };
  const state = () => explorer(page).evaluate((element) => element.state);
  await paste("llama-cli --temp 0.6 --xtc-probability 0.5 --logit-bias 15+1");
  await expect(page.locator(".unread")).toContainText(/llama\.cpp.*Not modelled.*logit_bias/);
  const pasted = await state();
  expect(pasted).toMatchObject({
    example: "two-answers",
    engine: "llama.cpp",
    temperature: "0.6",
    top_k: "40",
    xtc_probability: "0.5",
  });

  await paste("FROM qwen3\nPARAMETER top_k 20\nPARAMETER temperature 9");
  await expect(page.locator(".unread")).toContainText("“temperature” is 9");
  expect(await state()).toEqual(pasted);

  await explorer(page).evaluate((element) => element.load({ top_k: 7 }));
  expect(await state()).toEqual({ ...pasted, top_k: "7" });
  await expect(page.locator(".unread")).toHaveText("");
});

test("both sides of a comparison have code, which says where it differs", async ({ page }) => {
  await open(page, "view=compare&compare=settings&example=uniform&top_k_b=3");
  await page.locator("summary", { hasText: "Engines and code" }).click();
  await expect(page.locator(".code")).toContainText(["top_p=0.9,", "top_k=3,"]);
  await expect(page.locator(".code-samples .note").last()).toContainText(
    "keeps 12 tokens here, not 3",
  );
});
