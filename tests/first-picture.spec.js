// The picture that was drawn at build time.
import { expect, headline, ready, test } from "./support/test.js";

const PARTS =
  "h1, .tabs, .intro, .picker, .prompt, .picked, .other-draws, .origin, .count, .held, .looks, .plot";

/** Holds back the app, and gives the function that lets it come. */
async function withoutApp(page) {
  await page.addInitScript(() => {
    const attach = Element.prototype.attachShadow;
    Element.prototype.attachShadow = function () {
      return attach.call(this, { mode: "open" });
    };
  });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/app.wasm", (route) => released.then(() => route.continue()));
  return release;
}

const layout = (host) =>
  host.locator(PARTS).evaluateAll((parts) =>
    parts
      .filter((part) => !part.closest(".details, dialog"))
      .map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const text = part.matches(".picker") ? "" : part.textContent.trim();
        return [text, ...[x, y, width, height].map(Math.round)];
      }),
  );

for (const [width, height, colorScheme, locale] of [
  [1440, 900, "light", "en-GB"],
  [375, 667, "dark", "da-DK"],
]) {
  test.describe(`${width} px in ${locale}`, () => {
    test.use({ viewport: { width, height }, colorScheme, locale });

    test("the chart shows before any WebAssembly, and the live one takes its very place", async ({
      page,
    }) => {
      const release = await withoutApp(page);
      await page.goto("/", { waitUntil: "commit" });
      const cover = page.locator("#first-picture");
      await expect(headline(cover)).toContainText("969");
      const image = cover.locator(".main-chart img");
      await expect(image).toHaveAttribute(
        "src",
        new RegExp(`${locale.slice(0, 2)}-${colorScheme}`),
      );
      await expect
        .poll(() => image.evaluate((one) => one.naturalWidth / one.width))
        .toBeCloseTo(1, 1);
      const before = await layout(cover);
      expect(before).toHaveLength(13);
      release();
      await ready(page);
      await expect(cover).toHaveCount(0);
      expect(await layout(page.locator("nucleus-explorer"))).toEqual(before);
    });
  });
}

test("a link to another state never shows it", async ({ page }) => {
  await withoutApp(page);
  await page.goto("/#temperature=2", { waitUntil: "commit" });
  await expect(page.getByRole("status")).toHaveText("Loading…");
  await expect(page.locator("#first-picture")).toHaveCount(0);
});
