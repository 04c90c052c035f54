import { readFileSync } from "node:fs";
import { button, expect, headline, open, ready, result, test } from "./support/test.js";

test.use({ allowedErrors: /Failed to load resource|net::ERR|load\.failed/ });

test("the first chart needs only the files that the size check counts", async ({ page }) => {
  const counted =
    /\/(|page\.(css|js)|nucleus-explorer\.js|app\.wasm|examples\/flat\.preview|icon\.svg)$/;
  await page.route(
    (url) => !counted.test(url.pathname),
    () => undefined,
  );
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(headline(page)).toHaveText("Nucleus: 969 tokens");
  expect(await result(page)).toMatchObject({ size: 969, exact: false });
});

test("ready waits for the exact logits", async ({ page }) => {
  await open(page, "temperature=2&top_p=1&min_p=0.02");
  expect(await result(page)).toMatchObject({ size: 1917, exact: true });
});

const FALLBACK_PAGE = "<!doctype html><title>Not found</title>";
for (const [fault, file, body] of [
  ["cut", "examples/flat.logits", (whole) => whole.subarray(0, 100_000)],
  ["missing", "examples/flat.logits", () => FALLBACK_PAGE],
  ["changed", "vocabulary.bin", (whole) => Buffer.from(whole).fill(65, 1000, 1001)],
  ["missing", "app.wasm", () => FALLBACK_PAGE],
]) {
  test(`a ${fault} ${file} gives no exact number, and is fetched again`, async ({ page }) => {
    await page.route(`**/${file}`, (route) =>
      route.fulfill({ body: body(readFileSync(`dist/${file}`)) }),
    );
    await page.goto("/#temperature=0.7");
    await expect(ready(page)).rejects.toThrow("damaged");
    expect((await result(page))?.exact).toBeFalsy();
    await page.unrouteAll();
    await button(page, "Try again").click();
    await ready(page);
    expect(await result(page)).toMatchObject({ size: 70, exact: true });
  });
}

test("a catalogue that hangs does not hold up the chart", async ({ page }) => {
  const held = [];
  await page.route("**/lang/da/app.json", (route) => held.push(route));
  await page.goto("/#lang=da", { waitUntil: "domcontentloaded" });
  await expect(headline(page)).toHaveText("Nucleus: 969 tokens");
  await held[0].continue();
  await expect(headline(page)).toHaveText("Kerne: 969 tokens");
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
  ["vocabulary.bin", "show=table", "text=pregnant"],
  ["split_lazy.wasm", "view=map", ".heat-map"],
  ["lang/da/app.json", "lang=da", "text=Kerne: 969"],
]) {
  test(`it names ${file} when that fails, and can try again`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
    await page.goto(`/#${fragment}`);
    await expect(page.getByText(`${file} could not be loaded`)).toBeInViewport();
    await ready(page).catch(() => undefined);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(page.locator(arrived)).toBeVisible();
    await expect(page.getByText("could not be loaded")).toHaveCount(0);
  });
}

test("a view waits for its styles, and comes when another view has fetched them", async ({
  page,
}) => {
  await page.route("**/lazy-style.bin", (route) => route.fulfill({ status: 503 }));
  await page.goto("/#view=map");
  await expect(page.getByText("could not be loaded")).toBeInViewport();
  await ready(page);
  await expect(page.locator(".map-card")).toHaveCount(0);
  await page.unrouteAll();
  await button(page, "Menu").click();
  await expect(button(page, "Dark")).toBeVisible();
  await expect(page.locator(".map-card")).toHaveCSS("display", "flex");
});
