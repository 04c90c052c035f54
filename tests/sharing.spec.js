// Links, snippets and pictures.
import jsQR from "jsqr";
import { button, download, expect, explorer, headline, open, save, test } from "./support/test.js";

test("the link and its QR code hold the present state, and localhost is flagged", async ({
  page,
  baseURL,
}) => {
  await open(page, "example=peaked&temperature=1.5");
  await button(page, "Share").click();
  const link = `${baseURL}/#example=peaked&temperature=1.5&lang=en`;
  await expect(page.locator("dialog .code")).toHaveText(link);
  await expect(page.getByText("others cannot open the link")).toBeVisible();
  const { data, side } = await page.locator(".qr").evaluate((code) => {
    const side = code.width * 4;
    const context = new OffscreenCanvas(side, side).getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(code, 0, 0, side, side);
    return { side, data: [...context.getImageData(0, 0, side, side).data] };
  });
  expect(jsQR(Uint8ClampedArray.from(data), side, side)?.data).toBe(link);
  await button(page, "iframe").click();
  await expect(headline(page.locator(".preview"))).toHaveText("Nucleus: 74 tokens");
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeFocused();
});

test("an embed's sliders and parts can be picked, and it names its engine", async ({ page }) => {
  await open(page, "engine=llama.cpp&draws=100");
  await button(page, "Share").click();
  await button(page, "Element").click();
  await expect(page.locator(".preview .main-chart")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Copy")).toBeInViewport({ ratio: 1 });
  await page.getByText("Customise").click();
  for (const name of ["Top-k", "Min-p", "Table"])
    await button(page.locator("dialog"), name).click();
  await expect(page.locator(".snippet")).toContainText('controls="temperature top-p" show="table"');
  const preview = page.locator(".preview");
  await expect(preview.getByRole("slider")).toHaveCount(2);
  await expect(preview.getByRole("table")).toHaveCount(2);
  await expect(preview).toContainText("llama.cpp runs top-k → top-p → min-p → temperature");
  await button(page, "Link").click();
  await expect(page.locator("dialog .code")).not.toContainText("controls");
});

test("a picture has its title, settings and legend, and tokens stay text", async ({ page }) => {
  await open(page, "top_k=2");
  await explorer(page).evaluate((element) =>
    element.load("token,logit\n</text>,2\n=1+1,1\n<svg&,0"),
  );
  const svg = String(await save(page, "SVG"));
  const texts = await page.evaluate((svg) => {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [...parsed.querySelectorAll("text")].map((text) => text.textContent.trim());
  }, svg);
  expect(texts).toEqual(
    expect.arrayContaining([
      "</text>",
      "=1+1",
      "<svg&",
      "can be picked",
      "temperature 1 · top-k 2 · top-p 0.9 · min-p off · Textbook",
    ]),
  );
  expect(texts).toEqual(
    expect.arrayContaining(["Kept: 2 tokens", "of 3 can be picked, with 91.0% of the probability"]),
  );

  const png = await save(page, "PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([2400, 1350]);
});

test("the map and the growth chart are saved too", async ({ page }) => {
  await open(page, "view=map");
  await expect(page.locator(".point")).toBeVisible();
  expect(String(await save(page, "SVG"))).toContain("greedy: 1 token");
  await page.getByText("How soon each filter lets the tail in").click();
  await button(page, "Share").click();
  await button(page, "Picture").click();
  expect(String(await download(page, button(page, "SVG").last()))).toContain("top-p 0.9: 969");
});

test.describe("in a Danish classroom, on a plain-http address", () => {
  test.use({ locale: "da-DK" });

  test("the link keeps the browser's language, and can be copied", async ({ page, context }) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "isSecureContext", { value: false });
      window.clipboard = navigator.clipboard;
      delete Navigator.prototype.clipboard;
    });
    await context.grantPermissions(["clipboard-read"]);
    await open(page);
    await button(page, "Del").click();
    await button(page, "Kopiér").click();
    await expect(page.getByText("Kopieret.")).toBeVisible();
    expect(await page.evaluate(() => window.clipboard.readText())).toMatch(/#lang=da$/);
  });
});

test("Markdown shows a saved picture, which names every setting, and links to the state", async ({
  page,
}) => {
  const samplers =
    "xtc_probability=0.5&xtc_threshold=0.2&dry_multiplier=1&dry_base=2&top_a=0.1&tfs=0.9&typical_p=0.9&eta_cutoff=0.001";
  await open(page, `${samplers}&repetition_penalty=1.3`);
  const words = String(await save(page, "SVG"))
    .replace(/<[^>]*>|\s+/g, " ")
    .replace(/ +/g, " ");
  for (const setting of [/XTC threshold 0.2/, /DRY growth 2/, /Repetition penalty 1.3/, /Textbook/])
    expect(words).toMatch(setting);

  await open(page, "view=map&temperature=1.5");
  await button(page, "Share").click();
  await button(page, "Markdown").click();
  await expect(page.locator(".snippet")).toHaveText(
    /^\[!\[.*temperature 1.5.*\]\(nucleus-map.png\)\]\(http.*#view=map&temperature=1.5&lang=en\)$/,
  );
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save the picture").click(),
  ]);
  expect(saved.suggestedFilename()).toBe("nucleus-map.png");
});

test("each side of a comparison has its own table", async ({ page }) => {
  await open(page, "view=compare&compare=settings&example=six&top_k_b=2");
  const kept = async (side) => String(await save(page, "CSV", side)).match(/,kept\b/g).length;
  expect([await kept(0), await kept(1)]).toEqual([4, 2]);
});
