import axe from "axe-core";
import { button, expect, open, test } from "./support/test.js";

const RESPONSE = encodeURIComponent(
  JSON.stringify({
    choices: [
      {
        logprobs: {
          tokens: ["a", "c"],
          token_logprobs: [-0.5, -2],
          top_logprobs: [
            { a: -0.5, b: -2 },
            { d: -1, c: -2 },
          ],
        },
      },
    ],
  }),
);
const STATES = [
  "draws=100&engine=vllm&top_k=40&min_p=0.01&top_p=bad",
  "view=compare",
  "view=compare&compare=settings",
  "view=map",
  "view=map&example=story&measure=long_shot&min_p=0.01",
  "view=generate&repetition_penalty=1.2",
  "view=lesson",
  "view=lesson&present=1&section=4",
  `data=${RESPONSE}`,
  "embed=1",
];

async function violations(page) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate((tags) => window.axe.run({ runOnly: tags }), tags);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.any[0]?.message ?? ""}`),
  );
}

for (const [colorScheme, width, lang] of [
  ["light", 1280, "en"],
  ["dark", 320, "da"],
]) {
  test.describe(`${colorScheme}, ${width} px, ${lang}`, () => {
    test.use({ colorScheme, viewport: { width, height: 900 } });

    test("added samplers and their gallery meet WCAG 2.2 AA", async ({ page }) => {
      await open(page, `example=coin&top_k=9&xtc_probability=0.5&dry_multiplier=1&lang=${lang}`);
      await expect(page.locator(".stage.xtc")).toBeVisible();
      expect(await violations(page)).toEqual([]);
      await page.locator(".add-sampler").click();
      await expect(page.locator(".sampler-card").first()).toBeVisible();
      expect(await violations(page)).toEqual([]);
    });

    for (const state of STATES) {
      test(`${state.slice(0, 40)} meets WCAG 2.2 AA and fits the window`, async ({ page }) => {
        await open(page, `${state}&lang=${lang}`);
        await page.waitForLoadState("networkidle");
        expect(await violations(page)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
          width,
        );
      });
    }
  });
}

test("the data panel and the share dialog meet WCAG 2.2 AA", async ({ page }) => {
  await open(page);
  await button(page, "Your data").click();
  await page.getByText("Or type a small table").click();
  await expect(button(page, "Add a row")).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await button(page, "Share").click();
  await expect(page.locator(".qr")).toBeVisible();
  expect(await violations(page)).toEqual([]);
});

test("the keyboard's focus moves to a neighbour when a button removes itself", async ({ page }) => {
  await open(page, "view=lesson");
  await page.locator(".opening button").first().press("Enter");
  await expect(page.locator(".presenting button").first()).toBeFocused();
  await page.locator(".remote > button").last().press("Enter");
  await expect(page.locator(".lesson button:focus")).toBeVisible();
});
