import {
  button,
  expect,
  field,
  fromMenu,
  headline,
  open,
  picture,
  ready,
  result,
  rows,
  slider,
  test,
  type,
} from "./support/test.js";

test("a newcomer sees the nucleus grow and shrink", async ({ page }) => {
  await open(page);
  await expect(page.locator(".headline")).toHaveText(
    "Nucleus: 969 tokensof 49,152 can be picked, with 90.0% of the probability",
  );
  await expect(page.locator(".prompt")).toHaveText("She opened the door and saw a");
  await expect(page.locator(".source")).toContainText("Recorded from SmolLM2-135M");
  const before = await picture(page.locator(".main-chart canvas"));

  await slider(page, "Temperature").fill("150");
  await expect(headline(page)).toHaveText("Nucleus: 5,304 tokens");
  expect(await picture(page.locator(".main-chart canvas"))).not.toBe(before);
  await button(page, "Peaked").click();
  await expect(headline(page)).toHaveText("Nucleus: 74 tokens");
  await button(page, "Reset").click();
  await expect(headline(page)).toHaveText("Nucleus: 1 token");
});

test("the sentence names the filter that decided", async ({ page }) => {
  const cases = [
    ["top_k=40&top_p=1", "Kept: 40 tokens", /^Top-k 40 keeps .* 49,112 tokens holding 46.2%/],
    ["top_k=40", "Nucleus: 28 tokens", /of the 40 that earlier filters left/],
    ["min_p=0.05", "Kept: 33 tokens", /^Min-p keeps 33 tokens with at least 5% of the top/],
    ["temperature=0", "Kept: 1 token", /greedy/],
    ["top_p=1", "Kept: 49,152 tokens", /^Nothing is cut/],
    ["example=six&top_p=0.8", "Nucleus: 3 tokens", /the rest, 3 tokens holding 20%/],
    ["example=uniform&top_p=0.5", "Nucleus: 6 tokens", /holding 50%/],
    ["example=peaked&temperature=0.01", "Nucleus: 1 token", /holding <0.1%/],
  ];
  for (const [fragment, count, sentence] of cases) {
    await open(page, fragment);
    await expect(headline(page)).toHaveText(count);
    await expect(page.locator(".sentence")).toHaveText(sentence);
  }
});

test("the steepness slider morphs the made-up Zipf curve", async ({ page }) => {
  await open(page, "example=zipf");
  await expect(page.locator(".source")).toContainText("Made up");
  await slider(page, "Steepness").press("Home");
  await expect(headline(page)).toHaveText("Nucleus: 9,000 tokens");
  await slider(page, "Steepness").press("End");
  await expect(headline(page)).toHaveText("Nucleus: 1 token");
});

test("fields take either decimal mark, and keep the setting on a bad value", async ({ page }) => {
  await open(page);
  await type(page, "Temperature", "0,70");
  await expect(headline(page)).toHaveText("Nucleus: 70 tokens");
  await expect(field(page, "Temperature")).toHaveValue("0.7");
  await type(page, "Top-p", "1.5");
  await expect(page.getByText("Use a number from 0 to 1.")).toBeVisible();
  await expect(headline(page)).toHaveText("Nucleus: 70 tokens");
  await type(page, "Top-p", "0.9");
  await expect(page.getByText("Use a number")).toHaveCount(0);
  await type(page, "Min-p", "many");
  await expect(field(page, "Min-p")).toHaveAttribute("aria-invalid", "true");
  await button(page, "Reset").click();
  await expect(page.getByText("Use a number")).toHaveCount(0);
  await expect(field(page, "Min-p")).toHaveValue("off");
  await type(page, "Top-p", "off");
  await expect(slider(page, "Top-p")).toHaveAttribute("aria-valuetext", "off");
  await slider(page, "Top-p").press("ArrowLeft");
  await expect(field(page, "Top-p")).toHaveValue("0.999");
  await expect(field(page, "Top-k")).toHaveValue("off");
  await slider(page, "Top-k").press("ArrowLeft");
  await expect(field(page, "Top-k")).toHaveValue("49152");
});

test("the table shows the top and both sides of the cut", async ({ page }) => {
  await open(page);
  await expect(page.locator(".details > [open]")).toHaveCount(0);
  await page.getByText("The numbers, as a table").click();
  await expect(page).toHaveURL(/#show=table$/);
  await page.reload();
  await ready(page);
  await expect(page.locator(".tokens")).toContainText("pregnant");
  const table = await rows(page.locator(".tokens"));
  expect(table[0]).toEqual(["1", "man", "8.0%", "8.0%", "8.9%", "kept"]);
  const sum = (rank) => parseFloat(table.find((row) => row[0] === rank)[3]);
  expect([sum("968") < 90, sum("969") > 90]).toEqual([true, true]);
  expect(table.find((row) => row[0] === "970").slice(4)).toEqual(["0%", "cut by top-p"]);

  await open(page, "example=six&temperature=0.5&top_p=0.8&show=table");
  await expect(page.locator(".tokens tbody tr").first()).toHaveText("1toast40%61.5%61.5%71.9%kept");
  await page.locator(".main-chart canvas").press("ArrowRight");
  await expect(page.locator(".main-chart .readout")).toContainText(
    /model: 40%\s+After temperature: 61.5%/,
  );
});

test("keys and the pointer read any rank, and the handle drags p", async ({ page }) => {
  await open(page);
  const [chart, readout] = [
    page.locator(".main-chart canvas"),
    page.locator(".main-chart .readout"),
  ];
  await chart.press("ArrowRight");
  await expect(readout).toHaveText(
    /^man\s+Rank 1, kept\s+From the model: 8.0%\s+Chance of a draw: 8.9%/,
  );
  await chart.press("ArrowDown");
  await chart.press("ArrowRight");
  await expect(readout).toContainText("Rank 970, cut by top-p");
  const box = await chart.boundingBox();
  await page.mouse.move(box.x + box.width - 30, box.y + box.height / 2);
  await expect(readout).toHaveText(/Rank \d\d,\d\d\d, cut by top-p/);

  await page.locator(".wall canvas").hover({ position: { x: 20, y: 50 } });
  await expect(page.locator(".wall .readout")).toHaveText(/^man\s+Rank 1,/);
  await expect(readout).toBeEmpty();

  await page.locator(".p-handle").hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width - 10, box.y + box.height);
  await page.mouse.up();
  await expect(field(page, "Top-p")).toHaveValue("0");
  await expect(headline(page)).toHaveText("Nucleus: 1 token");
  await expect(chart).toHaveCSS("touch-action", "auto");
});

test("the bar scale holds still during a drag, and fits once it ends", async ({ page }) => {
  await open(page, "top_p=1");
  await page.locator(".main-chart canvas").evaluate((canvas) => {
    const context = canvas.getContext("2d");
    context.clearRect = () => (window.labels = []);
    context.fillText = (text) => window.labels.push(text);
  });
  // The bars' axis is written first.
  const scale = () =>
    page.evaluate(() =>
      window.labels
        ?.slice(0, window.labels.lastIndexOf("0%"))
        .findLast((text) => /^\d+%$/.test(text)),
    );
  await slider(page, "Temperature").dispatchEvent("pointerdown");
  await slider(page, "Temperature").fill("10");
  await expect.poll(scale).toBe("8%");
  await slider(page, "Temperature").dispatchEvent("pointerup");
  await expect.poll(scale).toBe("80%");
});

test("draws are seeded, add up, and show the tail that was cut", async ({ page }) => {
  await open(page, "example=six&top_p=0.8");
  await page.getByText("Draw many").click();
  await button(page, "Draw 10,000").click();
  await expect(page.locator(".draws tbody tr")).toHaveCount(3);
  const table = await rows(page.locator(".draws"));
  const number = (text) => Number(text.replaceAll(",", ""));
  expect(table.map((row) => row[2])).toEqual(["5,000.0", "3,125.0", "1,875.0"]);
  expect(table.reduce((sum, row) => sum + number(row[1]), 0)).toBe(10_000);
  const tail = await page.getByText("Without any cut").textContent();
  expect(Math.abs(number(tail.match(/given ([\d,]+)/)[1]) - 2000)).toBeLessThan(150);
  expect(tail).toContain("socks");

  await button(page, "Draw 10,000").click();
  await expect(page.getByRole("textbox", { name: "Seed" })).toHaveValue("2");
  expect(await rows(page.locator(".draws"))).not.toEqual(table);
  await open(page, "example=six&top_p=0.8&draws=10000");
  expect(await rows(page.locator(".draws"))).toEqual(table);
});

test("a drag survives a reload without flooding the history", async ({ page }) => {
  await open(page);
  const { calls, entries, seconds } = await slider(page, "Temperature").evaluate(async (input) => {
    const [replace, length, start] = [
      history.replaceState.bind(history),
      history.length,
      performance.now(),
    ];
    let calls = 0;
    history.replaceState = (...state) => (calls++, replace(...state));
    for (let value = 1; value <= 150; value++) {
      input.value = value;
      input.dispatchEvent(new Event("input"));
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return { calls, entries: history.length - length, seconds: (performance.now() - start) / 1000 };
  });
  expect(entries).toBe(0);
  expect(calls).toBeLessThanOrEqual(1 + seconds * (100 / 30));
  await expect(page).toHaveURL(/#temperature=1.5$/);
  await page.reload();
  await expect(headline(page)).toHaveText("Nucleus: 5,304 tokens");
});

test("a bad value in a link is named, and the rest applies", async ({ page }) => {
  await open(page, "temperature=0.7&top_p=banana&tempature=2&lang=xx&example=<b>x</b>");
  await expect(page.getByText("“banana” is not a valid top_p")).toBeVisible();
  await expect(page.getByText("tempature=2")).toBeVisible();
  await expect(page.getByText("“xx” is not a valid lang")).toBeVisible();
  await expect(page.getByText("“<b>x</b>” is not a valid example")).toBeVisible();
  await expect(headline(page)).toHaveText("Nucleus: 70 tokens");

  await page.evaluate(() => (location.hash = "example=peaked"));
  await expect(headline(page)).toHaveText("Nucleus: 1 token");
  await expect(page.locator(".notices .note:not(:empty)")).toHaveCount(0);
  await expect(field(page, "Temperature")).toHaveValue("1");
});

test("Back returns to the previous view, in the language and theme chosen since", async ({
  page,
}) => {
  await open(page, "top_p=0.5");
  await button(page, "Map").click();
  await expect(page.locator(".heat-map")).toBeVisible();
  await fromMenu(page, "Dark");
  await fromMenu(page, "Dansk");
  await page.goBack();
  await ready(page);
  await expect(page).toHaveURL(/#top_p=0.5&lang=da&theme=dark$/);
  await expect(headline(page)).toContainText("Kerne");
  await expect(page.locator(".heat-map")).toHaveCount(0);
  expect((await result(page)).mass).toBeCloseTo(0.5, 1);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, deviceScaleFactor: 2, hasTouch: true });

  test("the longest values fit their fields", async ({ page }) => {
    await open(page, "temperature=2.95&top_p=0.999&top_k=49152&min_p=0.0001");
    const hidden = await page
      .locator(".slider input.decimal")
      .evaluateAll((fields) => fields.map((input) => input.scrollWidth - input.clientWidth));
    expect(hidden).toEqual([0, 0, 0, 0]);
  });

  test("a five-digit count is not clipped", async ({ page }) => {
    await open(page, "temperature=3&top_p=0.999");
    await expect(headline(page)).toHaveText("Nucleus: 47,398 tokens");
    for (const width of [320, 375]) {
      await page.setViewportSize({ width, height: 667 });
      expect(await headline(page).evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
    }
  });

  test("the chart is sharp, and stays on screen with each slider", async ({ page }) => {
    await open(page);
    const chart = page.locator(".main-chart canvas");
    expect(await chart.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
    for (const name of ["Temperature", "Top-p", "Top-k", "Min-p"]) {
      await slider(page, name).evaluate((input) => input.scrollIntoView({ block: "end" }));
      await slider(page, name).tap();
      await expect(chart).toBeInViewport({ ratio: 1 });
      await expect(headline(page)).toBeInViewport({ ratio: 1 });
    }
    await chart.tap({ position: { x: 50, y: 150 } });
    await expect(page.locator(".main-chart .readout")).toContainText("Rank 1,");
    await expect(page.locator(".main-chart .readout")).toBeEmpty();
  });
});

test("Back undoes an action that replaced many settings", async ({ page }) => {
  await open(page, "temperature=0.6&top_k=20&top_p=0.95");
  const before = await headline(page).textContent();
  await button(page, "Reset").click();
  await expect(headline(page)).toHaveText("Nucleus: 969 tokens");
  await page.goBack();
  await expect(headline(page)).toHaveText(before);
});

test("Back closes a dialog that was open over the page", async ({ page }) => {
  await open(page);
  await button(page, "Map").click();
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Explore")).toHaveAttribute("aria-pressed", "true");
});
