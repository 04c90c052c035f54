import { button, expect, headline, open, test } from "./support/test.js";

test.use({ allowedErrors: /Failed to load resource|net::ERR|load\.failed/ });

test("the first chart needs only the files that the size check counts", async ({ page }) => {
  const counted =
    /\/(|page\.(css|js)|nucleus-explorer\.js|app\.wasm|examples\/flat\.preview|icon\.svg)$/;
  await page.route(
    (url) => !counted.test(url.pathname),
    () => undefined,
  );
  await open(page);
  await expect(headline(page)).toHaveText("Nucleus: 969 tokens");
});

test("it says that it is loading", async ({ page }) => {
  await page.route("**/app.wasm", () => undefined);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("status")).toHaveText("Loading…");
});

test("it says so without WebAssembly", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("it names a missing program file", async ({ page }) => {
  await page.route("**/app.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto("/");
  await expect(page.getByRole("alert")).toHaveText(
    /^Nucleus Explorer could not be loaded.*\(app.wasm: 404\)$/,
  );
});

for (const [file, fragment, arrived] of [
  ["examples/flat.preview", "", ".headline .count"],
  ["vocabulary.bin", "", "text=␣pregnant"],
  ["split_lazy.wasm", "view=map", ".heat-map"],
  ["lang/da/app.json", "lang=da", "text=Kerne: 969"],
]) {
  test(`it names ${file} when that fails, and can try again`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
    await page.goto(`/#${fragment}`);
    await expect(page.getByText(`${file} could not be loaded`)).toBeVisible();
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(page.locator(arrived)).toBeVisible();
    await expect(page.getByText("could not be loaded")).toHaveCount(0);
  });
}
