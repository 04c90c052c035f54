// The model's download over a bad line, and into a browser that cannot keep it.
import { createReadStream, statSync } from "node:fs";
import { serve } from "../scripts/browser.js";
import { button, expect, ready, test } from "./support/test.js";

const WEIGHTS = "model.safetensors";
const STALL_AT = 20_000_000;

test.use({ allowedErrors: /net::ERR/ });

test("a download that stalls says so and goes on where it stopped; a full storage stays told", async ({
  page,
}) => {
  test.setTimeout(300_000);
  const starts = [];
  const sendModel = (request, response) => {
    const path = `.tools/model${request.url}`;
    const start = Number(/\d+/.exec(request.headers.range ?? "")?.[0] ?? 0);
    const stalls = path.endsWith(WEIGHTS) && starts.push(start) === 1;
    response.writeHead(start ? 206 : 200, { "Content-Length": statSync(path).size - start });
    const part = createReadStream(path, { start, end: stalls ? STALL_AT : undefined });
    part.pipe(response, { end: !stalls });
  };
  const site = await serve({ "/model/": sendModel, "/": "dist" });
  try {
    await page.goto(`${site.url}/#view=generate`);
    await page
      .locator("nucleus-explorer")
      .evaluate((it) => it.setAttribute("model-url", "/model/"));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin: site.url, quotaSize: 60e6 });

    await page.getByRole("button", { name: "Load the model" }).click();
    await expect(page.getByText("Nothing has arrived for a while")).toBeVisible({
      timeout: 60_000,
    });
    await button(page, "Cancel").click();
    await page.getByRole("button", { name: "Load the model" }).click();
    await expect(page.getByText("rounded to 8 bits")).toBeVisible({ timeout: 200_000 });
    expect(starts).toEqual([0, expect.any(Number)]);
    expect(starts[1]).toBeGreaterThanOrEqual(16_000_000);

    await ready(page);
    await button(page, "Draw a token").click();
    await expect(page.locator(".stepper .strip span:not(.lead)")).toHaveCount(1, {
      timeout: 60_000,
    });
    await expect(page.getByText("storage is full")).toBeVisible();
  } finally {
    site.close();
  }
});
