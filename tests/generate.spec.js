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
  await expect(page.getByRole("slider")).toHaveCount(0);
  await expect(page.locator(".beam-tree")).toHaveCount(0);
  await page.getByText("Beam search, step by step").click();
  await expect(page.locator(".best-text")).toContainText("She opened the door and saw a");
  const early = await page.locator(".best-text").textContent();
  await button(page, "Play").click();
  await expect(page.getByText("Step 6 of")).toBeVisible();
  await button(page, "Pause").click();
  expect((await page.locator(".best-text").textContent()).length).toBeGreaterThan(early.length);

  await page.getByText("Try penalties and constraints on one token").click();
  await expect(page.getByText("all three look at the whole text.")).toBeVisible();
  await page.getByRole("textbox", { name: "Limit the answer" }).fill("Sydney | New York");
  await page.keyboard.press("Enter");
  await expect(
    page.getByText(/limited to “Sydney” or “New York”, which masks 49,1\d\d tokens/),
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
    await page.getByText("Try penalties and constraints on one token").click();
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
  await expect(page.getByLabel("Your prompt")).toHaveCount(0);
  await expect(page.locator("main .primary")).toHaveText(["Run"]);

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

  await draw(7);
  const twelve = await text(page).textContent();
  await tokens(page).nth(3).click();
  await button(page, "Undo").click();
  await expect(tokens(page)).toHaveCount(11);
  await button(page, "Redo").click();
  await expect(text(page)).toHaveText(twelve);

  await page.getByText("Write your own prompt").click();
  await button(page, "Use this prompt").click();
  await expect(tokens(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(text(page)).toHaveText(twelve);

  await tokens(page).first().click();
  await ready(page);
  const [, second] = (await result(page)).top;
  await page.locator(".main-chart canvas").press("Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(tokens(page)).toHaveText([second.token]);
  await button(page, "Undo").click();
  await expect(text(page)).toHaveText(twelve);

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
  await page.locator(".loader .primary").click();
  await explorer(page).evaluate((element) => element.loadModel());
  await slowly(text(page)).toHaveText(written);
  await ready(page);
  expect(await result(page)).toEqual(shown);

  await expect(page.getByLabel("Your prompt")).toHaveValue("word ".repeat(3000));
  await expect(page.locator(".figure > .error")).toHaveText("");
  await page.getByLabel("Your prompt").fill("He opened the door and saw a");
  await page.getByText("Several texts at once").click();
  await button(page, "Try six ways to decode").click();
  await slowly(page.locator(".run")).toHaveCount(6);
  await slowly(button(page, "Stop writing")).toBeHidden();
  await expect(page.locator(".run .strip").first()).toContainText(
    "He opened the door and saw a man",
  );
  await page.getByText("Beam search, step by step").click();
  await expect(page.locator(".best-text")).toContainText("He opened");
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

test("the chat model answers, writes samples, stops when left, and reads the user's writing", async ({
  page,
}) => {
  test.setTimeout(300_000);
  const slowly = expect.configure({ timeout: 150_000 });
  await openWithModelAt(page, "/model/");
  await page.getByLabel("Which model").selectOption("chat");
  await page.getByRole("button", { name: "Load the model" }).click();
  await slowly(page.locator(".stepper .message")).toHaveText("Write a short poem about the sea.");
  await button(page, "Run").click();
  await slowly(tokens(page).nth(3)).toBeAttached();
  await button(page, "Explore").click();
  await button(page, "Generate").click();
  await expect(button(page, "Run")).toBeVisible();

  await page.getByText("Write your own prompt").click();
  await page.getByLabel("Your prompt").fill("What is the capital of France?");
  await page.getByText("Several texts at once").click();
  await type(page, "Temperature", "0");
  await button(page, "Write four samples").click();
  await slowly(page.locator(".run").last()).toContainText("Paris");
  await expect(page.locator(".difference")).toContainText(/1 of 4.*100%/);
  await slowly(button(page, "Stop writing")).toBeHidden();

  await page.getByText("Or test your own writing").click();
  await page.getByLabel("Your writing").fill("The capital of France is cheese");
  await button(page, "Let the model read it").click();
  await slowly(page.locator(".text-panel .strip .marked")).toHaveText([" cheese"]);
  await expect(page.getByText("could not have written 1 of the tokens")).toBeVisible();

  await openWithModelAt(page, "/model/");
  await button(page, "Explore").click();
  await button(page, "Your data").click();
  await page.getByLabel("Data to read").fill("Write a long poem about the sea.");
  await button(page, "Show it").click();
  await page.getByRole("button", { name: "Let a model continue this text" }).click();
  await page.getByLabel("Which model").selectOption("chat");
  await page.locator(".loader .primary").click();
  await slowly(page.locator(".stepper .message")).toHaveText("Write a long poem about the sea.");
  await page.getByText("Or test your own writing").click();
  await expect(page.getByLabel("Your writing")).toHaveValue("The capital of France is cheese");
});
