// The generate view, with the real model served from this computer.
import {
  button,
  expect,
  explorer,
  headline,
  open,
  ready,
  result,
  slider,
  test,
  type,
} from "./support/test.js";

const text = (page) => page.locator(".stepper .strip");
const tokens = (page) => text(page).locator("span:not(.lead)");

async function openWithModelAt(page, folder) {
  await open(page, "view=generate");
  await explorer(page).evaluate(
    (element, folder) => element.setAttribute("model-url", folder),
    folder,
  );
}

test("without the download there are recorded runs, penalties and constraints", async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page, "view=generate&example=two-answers&top_p=1");
  await expect(button(page, "Load the model (271 MB)")).toBeVisible();
  await expect(page.locator(".run .name")).toHaveText([
    /Greedy/,
    /Beam search, width 4/,
    /Pure sampling/,
    /Top-k 40/,
    /Top-p 0.9/,
    /Min-p 0.05/,
  ]);
  await expect(page.getByText("with seeds fixed beforehand")).toBeVisible();
  await expect(page.locator(".run .repeated").first()).toBeVisible();

  await page.getByRole("textbox", { name: "Limit the answer" }).fill("Sydney | New York");
  await page.keyboard.press("Enter");
  await expect(
    page.getByText(/limited to Sydney, New York, which masks 49,1\d\d tokens/),
  ).toBeVisible();
  expect(
    (await result(page)).top.every(({ token }) =>
      [" Sydney", " New York"].some(
        (answer) => answer.startsWith(token) || answer.slice(1).startsWith(token),
      ),
    ),
  ).toBe(true);
  await button(page, "Turn off penalties and constraint").click();

  await page.getByRole("combobox", { name: "More examples" }).selectOption("coin");
  await ready(page);
  const before = (await result(page)).top[0];
  await type(page, "Repetition penalty", "1.5");
  await expect(page.getByText(/Tokens moved by penalties: \d+/)).toBeVisible();
  expect(
    (await result(page)).top.find(({ id }) => id === before.id)?.probability ?? 0,
  ).toBeLessThan(before.probability / 2);

  await page.getByRole("combobox", { name: "More examples" }).selectOption("six");
  await expect(slider(page, "Repetition penalty")).toBeDisabled();
  await expect(page.getByText("Penalties need a model's raw logits")).toBeVisible();
  expect(requests.filter((url) => url.includes("workers/model"))).toEqual([]);
});

test.describe(() => {
  test.use({ allowedErrors: /404/ });

  test("a failed download says why and leaves the rest working; a slow one can be cancelled", async ({
    page,
  }) => {
    await openWithModelAt(page, "/nowhere/");
    await page.getByRole("button", { name: "Load the model" }).click();
    await expect(page.getByRole("alert").filter({ hasText: "404" })).toBeVisible();
    await type(page, "Temperature", "0.7");
    await expect(headline(page)).toHaveText("Nucleus: 70 tokens");

    await explorer(page).evaluate((element) => element.setAttribute("model-url", "/damaged/"));
    await page.context().route("**/damaged/*", (route) => route.fulfill({ body: "not the model" }));
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator(".figure > .error")).toHaveText(
      /broke|checksum|damaged|incomplete|ended/i,
    );

    await page.context().route("**/damaged/*", () => undefined);
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await button(page, "Cancel").click();
    await expect(page.getByRole("button", { name: "Load the model" })).toBeVisible();
    await expect(explorer(page).evaluate((element) => element.generate("Hi"))).rejects.toThrow(
      "Call loadModel() first",
    );
  });
});

test("the live model steps, branches, repeats by seed and writes side by side", async ({
  page,
}) => {
  test.setTimeout(400_000);
  const slowly = expect.configure({ timeout: 150_000 });
  await openWithModelAt(page, "/model/");
  await page.getByRole("button", { name: "Load the model" }).click();
  await slowly(page.getByText("rounded to 8 bits")).toBeVisible();
  await expect(text(page)).toHaveText("She opened the door and saw a");
  await ready(page);
  expect(Math.abs((await result(page)).size - 969)).toBeLessThan(60);

  const generate = (prompt, maxTokens) =>
    explorer(page).evaluate(
      (element, [prompt, maxTokens]) => element.generate(prompt, { maxTokens }),
      [prompt, maxTokens],
    );
  const draw = async (count) => {
    for (let step = 0; step < count; step++) {
      await button(page, "Draw a token").click();
      await ready(page);
    }
  };
  await draw(5);
  const drawn = await text(page).textContent();
  expect(drawn.replaceAll("↵", "")).toBe(
    "She opened the door and saw a" + (await generate("She opened the door and saw a", 5)),
  );
  await button(page, "Undo").click();
  await expect(tokens(page)).toHaveCount(4);
  await ready(page);
  await draw(1);
  await expect(text(page)).toHaveText(drawn);

  await tokens(page).first().click();
  await ready(page);
  const [, second] = (await result(page)).top;
  await page.locator(".main-chart canvas").press("Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(tokens(page)).toHaveText([second.token]);

  await button(page, "Run").click();
  await slowly(tokens(page).nth(60)).toBeAttached();
  await button(page, "Stop").click();
  await ready(page);
  await expect(tokens(page).last()).toBeInViewport();
  const [written, shown] = [await text(page).textContent(), await result(page)];

  await page.getByLabel("Your prompt").fill("word ".repeat(3000));
  await button(page, "Use this prompt").click();
  await expect(page.locator(".figure > .error")).toContainText(/1,?024/);
  await expect(text(page)).toHaveText(written);
  await expect(page).toHaveURL(/prompt=She/);

  const state = await explorer(page).evaluate((element) => element.state);
  await expect(open(page, String(new URLSearchParams(state)))).rejects.toThrow("Load the model");
  await explorer(page).evaluate((element) => element.setAttribute("model-url", "/model/"));
  await explorer(page).evaluate((element) => element.loadModel());
  await slowly(text(page)).toHaveText(written);
  await ready(page);
  expect(await result(page)).toEqual(shown);

  await button(page, "Write all six").click();
  await slowly(page.locator(".run")).toHaveCount(6);
  await slowly(button(page, "Write all six")).toBeVisible();
  await expect(page.locator(".run").first()).toContainText(" man standing in the doorway.");
  await expect(page.locator(".run").first().locator(".repeated").first()).toBeVisible();
  await expect(page.locator(".run .hint").last()).toHaveText(
    /Perplexity \d+\.\d · [\d.]+% repeated/,
  );

  await explorer(page).evaluate((element) =>
    element.setAttribute("choices", "New York City | San Francisco"),
  );
  expect([" New York City", " San Francisco"]).toContain(
    await generate("The largest city in the USA is", 20),
  );
  await page.getByLabel("Your prompt").fill("The largest city in the USA is");
  await button(page, "Map").click();
  await expect(page.locator(".source")).toContainText("Computed in your browser");
  await button(page, "Generate").click();
  await button(page, "Use this prompt").click();
  await expect(text(page)).toHaveText("The largest city in the USA is");
  await button(page, "Run").click();
  await slowly(page.locator(".absence")).toContainText("The answer is complete");
  await expect(text(page)).toHaveText(/is (New York City|San Francisco)/);
  await button(page, "Turn off penalties and constraint").click();
  await expect(headline(page)).toContainText("Nucleus");
});
