// Checks the table of answers in docs/teaching.md against the app.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const guide = readFileSync(new URL("../docs/teaching.md", import.meta.url), "utf8");
const section = (title) => guide.split(/^## /m).find((text) => text.startsWith(`${title}\n`)) ?? "";

const answers = section("Answers")
  .split("\n")
  .filter((line) => /^\| \d/.test(line))
  .map((line) => {
    const [, part, link, headline, share, chance] = line.split("|").map((cell) => cell.trim());
    return { part, link: link.replaceAll("`", ""), headline, share, chance };
  });

test.use({ locale: "en-GB" });

test("every part of the six exercises has an answer", () => {
  const exercises = section("Exercises")
    .split(/^\d+\. /m)
    .slice(1);
  const parts = exercises.flatMap((text, index) =>
    (text.match(/(?<=\()[a-z](?=\))/g) ?? [""]).map((letter) => `${index + 1}${letter}`),
  );
  expect(exercises).toHaveLength(6);
  expect(answers.map(({ part }) => part)).toEqual(parts);
});

for (const { part, link, headline, share, chance } of answers) {
  test(`answer ${part} is what ${link} shows`, async ({ page }) => {
    await page.goto(`/${link}`);
    const { size, top } = await page.evaluate(async () => {
      await customElements.whenDefined("nucleus-explorer");
      const explorer = document.querySelector("nucleus-explorer");
      await explorer.ready;
      return explorer.result;
    });
    await expect(page.getByText(headline, { exact: true })).toBeVisible();
    await expect(page.getByText(`with ${share} of the probability`)).toBeVisible();

    if (chance) {
      const [name, percent] = chance.split(" ");
      // A token missing from `top` has no chance only if `top` lists all that are kept.
      expect(top).toHaveLength(size);
      const probability = top.find(({ token }) => token.trim() === name)?.probability ?? 0;
      expect(probability * 100).toBeCloseTo(parseFloat(percent), 1);
    }
  });
}
