// The element and the iframe, in other people's pages on another origin.
import { watchMemory } from "../scripts/browser.js";
import { test } from "./support/host.js";
import {
  button,
  expect,
  explorer,
  headline,
  open,
  picture,
  ready,
  result,
  slider,
} from "./support/test.js";

const HOSTILE = `html { font-size: 62.5%; direction: rtl }
  * { color: green; letter-spacing: 6px; line-height: 4; text-transform: uppercase; font-family: cursive }
  p, span, canvas, input, div { display: none !important }
  body { --kept: red; --gap: 90px }`;

test("by default it is a figure, untouched by hostile CSS and touching nothing", async ({
  page,
  host,
}) => {
  const element =
    '<nucleus-explorer example="peaked" top-p="0.9" controls="temperature top-p"></nucleus-explorer>';
  await host(element);
  await ready(page);
  const plain = [
    await picture(page.locator("canvas")),
    (await explorer(page).boundingBox()).height,
  ];
  await host(element, { css: HOSTILE });
  await ready(page);
  expect([
    await picture(page.locator("canvas")),
    (await explorer(page).boundingBox()).height,
  ]).toEqual(plain);
  await expect(page.getByRole("slider")).toHaveCount(2);
  await expect(page.locator("header, table, button")).toHaveText([/Draw again/]);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");

  await explorer(page).evaluate((element) =>
    element.addEventListener("change", (event) => (window.heard = event.detail)),
  );
  await slider(page, "Temperature").fill("150");
  expect(
    await page.evaluate(() => [
      window.heard,
      location.hash,
      document.title,
      scrollY,
      document.styleSheets.length,
      document.body.children.length,
    ]),
  ).toEqual([{ key: "temperature", value: "1.5" }, "#intro", "Host", 0, 1, 1]);
});

test("result is current as soon as an attribute is set, and attributes fire no change", async ({
  page,
  host,
}) => {
  await host("<nucleus-explorer></nucleus-explorer>");
  const seen = await explorer(page).evaluate(async (element) => {
    let changes = 0;
    element.addEventListener("change", () => changes++);
    await element.ready;
    const sizes = ["0.7", "1.5", "2"].map(
      (value) => (element.setAttribute("temperature", value), element.result.size),
    );
    element.removeAttribute("temperature");
    element.setAttribute("example", "two-answers");
    await element.ready;
    return { sizes, changes, result: element.result };
  });
  expect(seen).toMatchObject({
    sizes: [70, 5304, 12_186],
    changes: 0,
    result: { size: 2, exact: true },
  });
  expect(seen.result.top.map(({ token }) => token)).toEqual([" Canberra", " Sydney"]);
  expect(seen.result.top[0].probability + seen.result.top[1].probability).toBeCloseTo(1, 12);
  expect(seen.result.mass).toBeCloseTo(0.902607, 6);
});

test.describe(() => {
  test.use({ allowedErrors: /404/ });

  test("src and load() show own data across origins, and reject readably", async ({
    page,
    host,
    baseURL,
  }) => {
    await host(`<nucleus-explorer src="${baseURL}/fixtures/openai-chat.json"></nucleus-explorer>`);
    await ready(page);
    await expect(page.locator(".strip")).toBeVisible();
    const load = (text) => explorer(page).evaluate((element, text) => element.load(text), text);
    await load('{"yes": 0.7, "no": 0.2, "maybe": 0.1}');
    await expect(load("token,probability\na,-1")).rejects.toThrow(/negative/);
    expect((await result(page)).top.map(({ token }) => token)).toEqual(["yes", "no"]);

    await explorer(page).evaluate(async (element) => {
      await element.load(`[${Array.from({ length: 900 }, (_, id) => id / 7 - 50)}]`);
      element.remove();
      await new Promise((resolve) => setTimeout(resolve));
      document.body.append(element);
      await element.ready;
    });
    expect((await result(page)).top[0].id).toBe(899);
    await explorer(page).evaluate(
      (element, src) => element.setAttribute("src", src),
      `${baseURL}/fixtures/none.csv`,
    );
    await expect(ready(page)).rejects.toThrow(
      /none.csv could not be loaded: the server answered 404/,
    );
  });
});

test("it follows the host's theme switch on a transparent background, and takes its colours", async ({
  page,
  host,
}) => {
  const css =
    ".night { background: #111; color: #eee } .brand { --nucleus-kept: oklch(0.6 0.2 145) }";
  await host("<section><nucleus-explorer></nucleus-explorer></section>", { css });
  await ready(page);
  const [root, chart] = [page.locator(".root"), page.locator("canvas")];
  const light = await picture(chart);
  await page.locator("section").evaluate((section) => (section.className = "night"));
  await expect(root).toHaveCSS("color-scheme", "dark");
  await expect(root).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await expect.poll(() => picture(chart)).not.toBe(light);
  await explorer(page).evaluate((element) => element.setAttribute("theme", "light"));
  await expect(root).toHaveCSS("background-color", "rgb(255, 255, 255)");

  await page.locator("section").evaluate((section) => (section.className = "brand"));
  const greenPixels = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter(
      (_, at) => at % 4 === 0 && data[at + 3] === 255 && data[at + 1] > 140 && data[at + 2] < 70,
    ).length;
  };
  await expect.poll(() => chart.evaluate(greenPixels)).toBeGreaterThan(1000);
});

test("it draws after starting hidden, and fits its container", async ({ page, host }) => {
  await host("<section hidden><nucleus-explorer></nucleus-explorer></section>", {
    css: "section { width: 400px }",
  });
  await ready(page);
  await page.locator("section").evaluate((section) => (section.hidden = false));
  await expect.poll(() => page.locator("canvas").evaluate((canvas) => canvas.width)).toBe(400);
  expect((await picture(page.locator("canvas"))).length).toBeGreaterThan(10_000);
});

test("twenty share one download and stay independent", async ({ page, host }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await host(
    Array.from(
      { length: 20 },
      (_, index) => `<nucleus-explorer top-p="1" top-k="${index + 1}"></nucleus-explorer>`,
    ).join(""),
  );
  await expect(headline(page).last()).toHaveText("Kept: 20 tokens");
  await slider(page, "Top-k").first().fill("8");
  const sizes = await page
    .locator("nucleus-explorer")
    .evaluateAll((all) => all.map((element) => element.result.size));
  expect(sizes).toEqual([9, ...Array.from({ length: 19 }, (_, index) => index + 2)]);
  await page.waitForLoadState("networkidle");
  expect(requests).toEqual([...new Set(requests)]);
});

test("200 mounts and removals do not grow memory", async ({ page, host }) => {
  const memory = await watchMemory(page);
  await host("");
  const cycle = (count) =>
    page.evaluate(async (count) => {
      for (let round = 0; round < count; round++) {
        const element = document.body.appendChild(document.createElement("nucleus-explorer"));
        element.setAttribute("show", "examples table draws");
        await element.ready;
        element.remove();
      }
    }, count);
  await cycle(40);
  await page.waitForLoadState("networkidle");
  await cycle(40);
  const before = await memory();
  await cycle(200);
  const after = await memory();
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  expect(after.wasm - before.wasm).toBeLessThan(200_000);
  expect(after.heap - before.heap).toBeLessThan(400_000);
});

async function snippet(page, form) {
  await open(
    page,
    `temperature=1.5&top_p=0.75&data=${encodeURIComponent('token,count\r\n"</a>""&amp;",9\r\nb,1')}`,
  );
  await button(page, "Share").click();
  await button(page, form).click();
  await page.getByText("Customise").click();
  await button(page, "Min-p").click();
  await expect(headline(page.locator(".preview"))).toHaveText("Nucleus: 1 token");
  await expect(page.locator(".snippet")).toContainText(/height="\d{3}"/);
  return page.locator(".snippet").textContent();
}

test("the element snippet shows the same state", async ({ page, host }) => {
  await host(await snippet(page, "Element"), { script: false });
  await ready(page);
  expect((await result(page)).top).toEqual([{ id: 0, token: '</a>"&amp;', probability: 1 }]);
  await expect(page.getByRole("link")).toHaveCount(0);
});

test("without its script, the element snippet is a link that holds its height", async ({
  page,
  host,
}) => {
  await host((await snippet(page, "Element")).replace(/<script.*script>/, ""), { script: false });
  await expect(page.getByRole("link")).toHaveAttribute("href", /temperature=1.5/);
  expect((await page.locator("body").boundingBox()).height).toBeGreaterThan(400);
});

test("the iframe snippet works in its sandbox, fits, and links to the full page", async ({
  page,
  host,
}) => {
  await host(await snippet(page, "iframe"), { script: false, css: "body { width: 700px }" });
  const frame = page.frameLocator("iframe");
  await expect(headline(frame)).toHaveText("Nucleus: 1 token");
  expect(
    await frame.locator("html").evaluate((html) => html.scrollHeight - innerHeight),
  ).toBeLessThanOrEqual(0);
  const [full] = await Promise.all([page.waitForEvent("popup"), frame.getByRole("link").click()]);
  await expect(full.getByRole("heading", { level: 1 })).toHaveText("Nucleus Explorer");
  await expect(headline(full)).toHaveText("Nucleus: 1 token");
  await expect(full.getByRole("slider")).toHaveCount(4);
});

test("an iframe draws with nothing but allow-scripts", async ({ page, host, baseURL }) => {
  await host(
    `<iframe sandbox="allow-scripts" width="800" height="700" src="${baseURL}/#embed=1&view=map"></iframe>`,
    { script: false },
  );
  const frame = page.frameLocator("iframe");
  await slider(frame, "Temperature").fill("70");
  await expect(headline(frame)).toHaveText("Nucleus: 70 tokens");
});
