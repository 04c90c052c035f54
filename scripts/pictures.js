// Remakes the README's animated picture and the link preview from the built site.
import { chromium } from "@playwright/test";
import { writeFileSync } from "node:fs";
import UPNG from "upng-js";
import { CHROMIUM, serve } from "./browser.js";

const TEMPERATURES = [1, 1.15, 1.3, 1.5, 1.75, 2, 1.5, 1, 0.75, 0.5, 0.75];
const AREA = { x: 14, y: 136, width: 1252, height: 596 };

const site = await serve({ "/": "dist" });
const browser = await chromium.launch(CHROMIUM);
const page = await browser.newPage({ viewport: { width: 1280, height: 790 } });
await page.goto(site.url);
await page.waitForLoadState("networkidle");
const slider = page.getByRole("slider", { name: "Temperature" });
await slider.dispatchEvent("pointerdown");

const frames = [];
for (const temperature of TEMPERATURES) {
  await slider.fill(String(Math.round(temperature * 100)));
  await slider.blur();
  await page.waitForTimeout(300);
  const png = new Uint8Array(await page.screenshot({ clip: AREA }));
  frames.push(...UPNG.toRGBA8(UPNG.decode(png.buffer)));
}
const animation = UPNG.encode(
  frames,
  AREA.width,
  AREA.height,
  256,
  frames.map(() => 800),
);
writeFileSync("docs/nucleus.png", Buffer.from(animation));

await page.setViewportSize({ width: 1200, height: 630 });
await page.goto(`${site.url}/#embed=1&show=wall&controls=temperature+top-p`);
await page.waitForLoadState("networkidle");
await page.locator(".full-page").evaluate((link) => link.remove());
await page.waitForTimeout(500);
await page.screenshot({ path: "assets/link-preview.png" });
await browser.close();
site.close();
