// What a beginner meets first, on every kind of screen.
import { readFileSync } from "node:fs";
import {
  button,
  expect,
  field,
  headline,
  open,
  picture,
  slider,
  test,
  type,
} from "./support/test.js";

const NAMES = ["Temperature", "Top-p", "Top-k", "Min-p"];

test("the bars, the wall and the sliders are in view, and draws follow the sliders", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await open(page);
  const [bars, wall] = [".main-chart canvas", ".wall canvas"].map((css) => page.locator(css));
  for (const part of [bars, wall, ...NAMES.map((name) => slider(page, name))])
    await expect(part).toBeInViewport({ ratio: 1 });

  const words = page.locator(".picked, .other");
  const usual = await words.allTextContents();
  expect(usual).toHaveLength(8);
  await type(page, "Temperature", "0");
  await expect(words).toHaveText(Array(8).fill("man"));
  await type(page, "Temperature", "1");
  await expect(words).toHaveText(usual);

  const [place, before] = [await button(page, "Draw again").boundingBox(), await picture(wall)];
  await button(page, "Draw again").click();
  await expect(words).not.toHaveText(usual);
  await expect.poll(() => picture(wall)).not.toBe(before);
  expect(await button(page, "Draw again").boundingBox()).toEqual(place);

  await type(page, "Temperature", "1.5");
  await page.getByText("Draw many").click();
  await button(page, "Draw 100").click();
  await expect(page.locator(".dartboard")).toBeVisible();
  await expect
    .poll(async () => (await page.locator(".rare").textContent()).split("  ").length)
    .toBeGreaterThan(80);

  await button(page, "Log").click();
  await expect(page).toHaveURL(/heights=log/);
  await button(page, "Wall").click();
  await expect(bars).toHaveCount(0);
  await button(page, "Learn how").click();
  await expect(page).toHaveURL(/view=lesson/);
});

test("whatever shapes the numbers, or has stopped doing so, is named", async ({ page }) => {
  await open(page, "top_k=10000&min_p=0.05");
  await expect(page.locator(".slider.top_k .hint")).toHaveText(
    "No effect: min-p already cuts at least as much.",
  );
  await expect(page.locator(".slider.min_p .hint")).not.toContainText("No effect");

  await open(page, "view=compare&compare=settings&temperature=2&order=top_p,temperature");
  await expect(page.locator(".in-force")).toContainText("in your own order");
  await button(page, "Use the usual rules").click();
  await expect(headline(page).first()).toHaveText("Nucleus: 12,186 tokens");

  await open(page, "controls=temperature&top_k=40");
  await expect(page.locator(".in-force")).toContainText("Also on: top-k 40, top-p 0.9.");
  await button(page, "Show all sliders").click();
  await expect(field(page, "Top-k")).toHaveValue("40");
});

test("a click glides to its picture, and a drag or reduced motion goes straight there", async ({
  page,
}) => {
  await open(page, "example=six");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const bars = page.locator(".main-chart canvas");
  const isGradual = async (act) => {
    await act();
    await page.clock.runFor(50);
    const early = await picture(bars);
    await page.clock.runFor(500);
    return early !== (await picture(bars));
  };
  const move = (to) => () => slider(page, "Temperature").fill(to);
  expect(await isGradual(move("50"))).toBe(false);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await isGradual(move("200"))).toBe(true);
  await isGradual(() => slider(page, "Temperature").dispatchEvent("pointerdown"));
  expect(await isGradual(move("100"))).toBe(false);
});

test("sideways and zoomed in, no field covers a name and nothing scrolls sideways", async ({
  page,
}) => {
  await open(page, "lang=da&top_k=49152&min_p=0.0001");
  for (const [width, height] of [
    [667, 375],
    [568, 320],
    [720, 450],
    [640, 360],
    [320, 568],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    const covered = await page.locator(".slider").evaluateAll(
      (all) =>
        all.filter((one) => {
          const [name, number] = [".name", ".number"].map((css) => one.querySelector(css));
          const { left, right } = number.getBoundingClientRect();
          return (
            name.getBoundingClientRect().left + name.scrollWidth > left + 1 ||
            right > one.getBoundingClientRect().right + 1
          );
        }).length,
    );
    const wide = await page.evaluate(() => document.documentElement.scrollWidth);
    expect({ covered, wide }).toEqual({ covered: 0, wide: width });
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a swipe from a slider only scrolls, while a tap or a slide sets it", async ({ page }) => {
    await open(page);
    for (const part of [
      button(page, "Learn how"),
      slider(page, "Temperature"),
      slider(page, "Top-p"),
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
    const devtools = await page.context().newCDPSession(page);
    const swipe = async (right, down) => {
      await slider(page, "Top-k").evaluate((input) => input.scrollIntoView({ block: "end" }));
      const box = await slider(page, "Top-k").boundingBox();
      const touch = (type, share) => {
        const point = { x: box.x + 30 + right * share, y: box.y + 10 + down * share };
        return devtools.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: share ? [point] : [],
        });
      };
      await touch("touchStart", 0.01);
      for (let step = 1; step <= 8; step++) await touch("touchMove", step / 8);
      await touch("touchEnd", 0);
    };
    await swipe(0, 0);
    await expect(field(page, "Top-k")).toHaveValue(/^\d$/);
    await swipe(70, 2);
    await expect(field(page, "Top-k")).toHaveValue(/^\d{3,}$/);
    await type(page, "Top-k", "off");
    const top = await page.evaluate(() => scrollY);
    await swipe(4, -150);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(top + 80);
    await expect(field(page, "Top-k")).toHaveValue("off");
    await button(page, "Wall").press("Enter");
    await expect(page.locator(".wall canvas")).toBeVisible();
  });
});

test("colours hold in older Safari and with forced colours, and paper keeps the chart's shape", async ({
  page,
}) => {
  for (const file of ["page.css", "nucleus-explorer.js"])
    expect(readFileSync(`dist/${file}`, "utf8")).not.toContain("light-dark(");
  await open(page);
  const bars = page.locator(".main-chart canvas");
  const usual = await picture(bars);
  await page.emulateMedia({ forcedColors: "active" });
  await page.reload();
  await expect.poll(() => picture(bars)).toBe(usual);
  const fill = (name) =>
    button(page, name).evaluate((one) => getComputedStyle(one).backgroundColor);
  expect(await fill("Flat")).not.toBe(await fill("Peaked"));
  expect(await fill("Explore")).toBe(await fill("Flat"));
  await page.emulateMedia({ media: "print" });
  await expect(bars).toHaveCSS("object-fit", "contain");
});
