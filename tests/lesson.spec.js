import {
  button,
  expect,
  field,
  fromMenu,
  headline,
  open,
  ready,
  rows,
  slider,
  test,
} from "./support/test.js";

const UNFILLED =
  /[{}]|\]\(|\b[a-z_]+\.(title|short|body|task|point|texts)\b|\b(lesson|step)\w*\.\w/;

/** The essay's section that a link calls `number`. */
const section = (page, number) =>
  page.locator(".passage").filter({
    has: page.locator(`h2 a:is([href$="section=${number}"], [href*="section=${number}&"])`),
  });
const column = async (scope, index) =>
  (await rows(scope.locator("table"))).map((row) => row[index]);

for (const lang of ["en", "da"]) {
  test(`the essay in ${lang} is whole, with every number filled in and no model fetched`, async ({
    page,
  }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await open(page, `view=lesson&lang=${lang}`);
    await expect(page.locator(".passage")).toHaveCount(16);
    for (const quiz of await page.locator(".quiz").all()) {
      await quiz.getByRole("button").first().click();
      await expect(quiz.locator(".right")).toHaveCount(1);
      await expect(quiz).not.toContainText("…");
    }
    await expect(page.locator(".run")).toHaveCount(15);
    await expect(page.locator(".lesson")).not.toContainText(UNFILLED);
    await expect(page.getByRole("link", { name: /Curious Case/ })).toBeVisible();
    expect(requests.filter((url) => /model/.test(url))).toEqual([]);

    // What the text quotes is in the figure beside it.
    for (const words of ["I am a man of the world", "he asked", "Fra Mauro"])
      await expect(section(page, 2).locator(".runs")).toContainText(words);
    expect(await column(section(page, 8), 0)).toEqual(expect.arrayContaining(["women", "old"]));
    await expect(section(page, 8).locator(".cited .is-kept")).toHaveCount(3);
    await expect(section(page, 9).locator(".run", { hasText: "Sydney" })).toHaveCount(1);
  });
}

test("on a phone, the link, Share, Back and a reload all keep the reader's place and guesses", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, "view=lesson&section=3");
  await expect(section(page, 3).getByRole("heading")).toBeInViewport();
  const heat = section(page, 6);
  await heat.evaluate((element) => element.scrollIntoView());
  await expect(page).toHaveURL(/section=6/);
  await expect(page.locator(".contents .here")).toContainText("Heat and the nucleus");

  await expect(heat).not.toContainText("5,304");
  await heat.locator(".quiz button").last().click();
  await expect(headline(heat)).toHaveText("Nucleus: 5,304 tokens");
  await slider(heat, "Temperature").fill("200");
  await expect(heat.locator(".notice")).toContainText("12,186");
  await expect(heat.locator(".quiz")).toContainText("5,304");
  await button(heat, "llama.cpp").click();
  await expect(headline(heat)).toHaveText("Nucleus: 969 tokens");

  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("section=6");
  await page.keyboard.press("Escape");

  await heat.locator(".full-page").click();
  await expect(page.locator(".lesson")).toHaveCount(0);
  await expect(field(page, "Temperature")).toHaveValue("2");
  await expect(page).toHaveURL(/engine=llama.cpp/);
  await expect(page.locator(".prompt")).toBeInViewport();
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await ready(page);
    await expect(heat.locator(".quiz")).toContainText("5,304");
    await expect(field(heat, "Temperature")).toHaveValue("2");
    await expect(heat.locator(".full-page")).toBeInViewport();
  }

  await page.locator(".contents .here").click();
  await button(page, "Beam search").click();
  await expect(section(page, 13).getByRole("heading").first()).toBeInViewport();
  await expect(page).toHaveURL(/section=13/);
  await button(page, "Start over").click();
  await expect(heat.locator(".quiz")).not.toContainText("5,304");
});

test("top-p and temperature by hand, each as a figure alone", async ({ page }) => {
  await open(page, "embed=1&view=lesson&section=4&only=figure");
  await expect(page.locator(".prose")).toHaveCount(0);
  expect((await page.locator(".lesson").boundingBox()).height).toBeLessThan(600);
  expect(await column(page, 1)).toEqual(["10%", "40%", "4%", "15%", "25%", "6%"]);
  for (let step = 0; step < 6; step++) await button(page, "Next step").click();
  expect(await column(page, 2)).toEqual(["40%", "65%", "80%", "90%", "96%", "100%"]);
  expect(await column(page, 3)).toEqual(["50%", "31.3%", "18.8%", "0%", "0%", "0%"]);
  await slider(page, "Top-p").fill("1");
  await expect(page.locator(".drawn")).toHaveText("Draw 1: toast");
  await button(page, "Draw again").click();
  await expect(page.locator(".drawn")).toHaveText("Draw 2: toast");

  await page.goto("/#embed=1&view=lesson&section=11&only=figure");
  await button(page, "Share out").click();
  const [toast] = await rows(page.locator("table"));
  expect(toast).toEqual(["toast", "2.30", "4.61", "100.00", "61.5%", ""]);
  await slider(page, "Temperature").fill("0");
  await expect(page.locator(".stepper .note")).toContainText("the favourite takes all");
  expect((await column(page, 4))[0]).toBe("100%");
});

test("slides: the vote comes first, a slide keeps its state, and the keys always work", async ({
  page,
}) => {
  await open(page, "view=lesson&present=1&section=14");
  const [slide, line] = [page.locator(".slide"), page.locator(".slide > .line")];
  await expect(line).toContainText(/\d% risk.*200 tokens\?/);
  await expect(slide.locator(".risk-headline")).toHaveText(/:\s\?$/);
  await button(slide, "Under 10%").click();
  await expect(slide.locator(".right")).toHaveText("Over 50%");
  // Space does not press the button again.
  await page.keyboard.press("Space");
  await expect(line).toContainText("decides the whole text");
  await expect(slide.locator(".risk-headline")).toHaveText(/:\s0%$/);

  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/section=15/);
  await page.keyboard.press("ArrowLeft");
  await expect(field(slide, "Top-p")).toHaveValue("0.9");
  await expect(line).toContainText("decides the whole text");
  await slider(slide, "Top-p").press("ArrowLeft");
  await expect(field(slide, "Top-p")).toHaveValue("0.89");

  await page.keyboard.press("q");
  await expect(page.locator(".invitation .qr")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".invitation")).toContainText(/#view=lesson&section=14(?!&)/);
  await page.keyboard.press("q");
  await expect(page.locator(".invitation")).toHaveCount(0);
  await slider(slide, "Top-p").press("Escape");
  await expect(section(page, 14).getByRole("heading")).toBeInViewport();
  await expect(section(page, 14)).toBeFocused();
  await expect(section(page, 14).locator(".right")).toHaveCount(0);
});

test("a slide's picture shows what its sentence says, by Page Down alone", async ({ page }) => {
  const slide = page.locator(".slide");
  async function forward(number, presses, sentence) {
    await open(page, `view=lesson&present=1&section=${number}`);
    await expect(slide).toBeVisible();
    for (let press = 0; press < presses; press++) await page.keyboard.press("PageDown");
    await expect(slide.locator("> .line")).toContainText(sentence);
  }
  await forward(2, 0, "goes in circles");
  await expect(slide.locator(".run .name")).toHaveText([/Greedy/, /Pure sampling/]);
  expect(await slide.innerText()).not.toMatch(/perplexity/i);
  await forward(6, 2, "stays put");
  await expect(headline(slide)).toHaveText("Nucleus: 969 tokens");
  await expect(slide.locator(".origin")).toContainText("Recorded");
  await forward(13, 1, "repeating is the safest bet");
  await expect(slide.locator(".best-text .repeated").last()).toBeInViewport();
  await forward(8, 1, "Good tokens go too");
  await expect(slide.locator(".cited .is-cut")).toHaveCount(2);
  await forward(9, 2, "only when the favourite is right");
  await expect(headline(slide)).toHaveText("Nucleus: 1 token");
});

for (const lang of ["en", "da"]) {
  test(`at 1280 × 720 every slide in ${lang} fits, with large type and charts`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await open(page, `view=lesson&present=1&lang=${lang}`);
    const [slide, titles] = [page.locator(".slide"), new Set()];
    while (!(await slide.locator(".qr").count())) {
      await ready(page);
      const seen = await slide.evaluate((element) => ({
        title: element.querySelector("h2").textContent,
        line: element.querySelector(".line").textContent,
        type: element.querySelector(".line span:not(:empty)").getClientRects()[0].height,
        hidden: Math.max(
          element.scrollHeight - element.clientHeight,
          element.scrollWidth - element.clientWidth,
          document.documentElement.scrollHeight - innerHeight,
        ),
        picture: Math.min(
          ...[...element.querySelectorAll(".plot, table:not(.cited), .runs")].map(
            (part) => part.getBoundingClientRect().height,
          ),
        ),
      }));
      expect(seen.hidden, seen.line).toBe(0);
      expect(seen.type, seen.line).toBeGreaterThan(30);
      expect(seen.picture, seen.line).toBeGreaterThan(270);
      expect(seen.picture, seen.line).toBeLessThan(720);
      expect(seen.line).not.toMatch(UNFILLED);
      titles.add(seen.title);
      await page.keyboard.press("Space");
    }
    expect(titles.size).toBe(15);
  });
}

test("sharing the lesson as an embed leaves the page and its keys alone", async ({ page }) => {
  await open(page, "view=lesson&section=4");
  await button(page, "Share").click();
  for (const form of [/iframe/i, /element/i]) {
    await page.getByRole("dialog").getByRole("button", { name: form }).click();
    await expect(page.locator("dialog .by-hand")).toBeVisible();
  }
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Explore").click();
  await expect(headline(page)).toHaveText("Nucleus: 969 tokens");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(page, "Lesson").click();
  await expect(section(page, 4).getByRole("heading")).toBeInViewport();
});

test.describe("in a Danish browser", () => {
  test.use({ locale: "da-DK" });

  test("words and numbers are Danish until the switch says otherwise", async ({ page }) => {
    await open(page, "temperature=1.5");
    await expect(headline(page)).toHaveText("Kerne: 5.304 tokens");
    await expect(page.locator(".top_p input.decimal")).toHaveValue("0,9");
    await expect(page.locator("html")).toHaveAttribute("lang", "da");
    await fromMenu(page, "English");
    await expect(headline(page)).toHaveText("Nucleus: 5,304 tokens");
    await expect(page).toHaveURL(/lang=en/);
  });
});
