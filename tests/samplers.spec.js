// A sampler from the registry reaches every part of the page with no code of its own there.
import {
  button,
  download,
  expect,
  field,
  headline,
  open,
  result,
  rows,
  slider,
  test,
} from "./support/test.js";

test("typical-p cuts the top token in the link, sliders, table, draws and export", async ({
  page,
}) => {
  await open(page, "example=six&top_p=1&typical_p=0.3&draws=100");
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
