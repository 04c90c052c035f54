import { chatResponse, npyLogits } from "../bench/inputs.js";
import {
  button,
  download,
  expect,
  explorer,
  headline,
  open,
  result,
  save,
  test,
  type,
} from "./support/test.js";
import { file, load, paste, pick } from "./support/own-data.js";

const listing = (...probabilities) => {
  const top = probabilities.map((p, rank) => ({ token: `t${rank}`, logprob: Math.log(p) }));
  return JSON.stringify({
    choices: [{ logprobs: { content: [{ ...top[0], top_logprobs: top }] } }],
  });
};

test("a pasted table is right by hand and travels in the link", async ({ page }) => {
  await open(page);
  await paste(page, "Token;Probability\nja;0,7\nnej;0,2\nmåske;0,1\n");
  await expect(headline(page)).toHaveText("Nucleus: 2 tokens");
  await expect(page).toHaveURL(/example=own&data=Token/);
  await page.reload();
  await page.getByText("The numbers, as a table").click();
  await expect(page.locator(".tokens")).toContainText("måske");
  await button(page, "Flat").click();
  await expect(page).not.toHaveURL(/data=/);
  await page.getByRole("combobox", { name: "More examples" }).selectOption("own");
  await expect(headline(page)).toHaveText("Nucleus: 2 tokens");
});

test("bad input names its cause, and the chart and the text stay", async ({ page }) => {
  await open(page);
  const cases = [
    [" ", /empty|nothing/i],
    ["token,probability\na,0.5\nb,-0.1", /line 3.*negative|negative.*line 3/is],
    ["token,logit\na,1\nb,NaN", /line 3/i],
    ["token,probability\na,0.9\nb,0.9", /180%/],
    ['{"choices": [', /Was all of it copied/],
    ['{"error": {"message": "Invalid API key"}}', /Invalid API key/],
    ["tensor([1.2, 0.3, ..., 0.1])", /\.\.\./],
  ];
  for (const [text, message] of cases) {
    await paste(page, text);
    await expect(page.locator(".panel .error").first()).toHaveText(message);
    await expect(page.getByLabel("Data to read")).toHaveValue(text);
    await expect(headline(page)).toHaveText("Nucleus: 969 tokens");
  }
  const tooLarge = explorer(page).evaluate((element) =>
    element.load(new Blob([new Uint8Array(70e6)])),
  );
  await expect(tooLarge).rejects.toThrow(/64 MB/);
});

test("values without a header can be read another way", async ({ page }) => {
  await open(page, "show=table");
  await paste(page, "[3.5, 2, 1.5]");
  await expect(page.getByRole("combobox", { name: "Read the values as" })).toHaveValue("logit");
  await page.getByRole("combobox", { name: "Read the values as" }).selectOption("count");
  await expect.poll(async () => (await result(page)).top[0].probability).toBeCloseTo(0.5, 9);
  await expect(page).toHaveURL(/kind=count/);
  await page.reload();
  await expect(page.locator(".tokens tbody tr").first()).toContainText("50%");
});

test("a small table can be edited", async ({ page }) => {
  await open(page);
  await button(page, "Your data").click();
  await page.getByText("Or type a small table").click();
  await page.getByLabel("Token 1", { exact: true }).fill('a "quoted", token');
  await page.getByLabel("Token 1", { exact: true }).press("Tab");
  await expect.poll(async () => (await result(page)).top[0].token).toBe('a "quoted", token');
  await page.getByRole("combobox", { name: "Read the values as" }).selectOption("count");
  await page.getByLabel("Value 6", { exact: true }).fill("904");
  await page.getByLabel("Value 6", { exact: true }).press("Enter");
  await expect
    .poll(async () => (await result(page)).top)
    .toEqual([{ id: 5, token: "socks", probability: 1 }]);
  await button(page, "Remove row 6").click();
  await expect(headline(page)).toHaveText("Nucleus: 4 tokens");
});

test("an unlisted tail gives bounds, never a renormalised guess", async ({ page }) => {
  await open(page, "draws=10000&show=table");
  await load(page, listing(0.5, 0.2, 0.1));
  await expect(headline(page)).toHaveText("Nucleus: at least 4 tokens");
  expect(await result(page)).toMatchObject({ size: 4, exact: false });
  await expect(page.locator(".draws")).toContainText("(unlisted)");
  await type(page, "Top-p", "0.78");
  expect(await result(page)).toMatchObject({ size: 3, exact: true });
  await type(page, "Temperature", "0.9");
  await expect(headline(page)).toHaveText("Nucleus: 2 to 3 tokens");
  await expect(page.locator(".tokens tbody tr").first()).toContainText(/\d–\d/);
  expect(String(await save(page, "SVG"))).toContain("not listed");
});

test("a response shows its text, a summary and its engine", async ({ page }) => {
  await open(page, "top_k=1");
  await pick(page, file("long.json", chatResponse(400)));
  const tokens = page.locator(".strip span:not(.lead)");
  await expect(tokens).toHaveCount(250);
  await expect(page.getByText("For 400 of these 400 tokens")).toBeVisible();
  expect(await page.locator(".strip .marked").count()).toBeGreaterThan(30);
  await tokens.nth(4).click();
  expect((await result(page)).top[0].token).toBe(" w28");
  await page.locator(".strip").press("ArrowRight");
  await expect(page.getByText("Token 6 of 400")).toBeVisible();

  await type(page, "Top-k", "off");
  await button(page, "Map").click();
  await button(page, "No choice").click();
  await expect(page.locator(".map-readout")).toContainText(/top-p 0.9: No choice at \d+ of 400/);

  await pick(page, "tests/fixtures/llamacpp.json");
  await button(page, "Use llama.cpp's rules").click();
  await expect(page).toHaveURL(/engine=llama.cpp/);
});

test("logits dropped with their vocabulary get its labels", async ({ page }) => {
  await open(page, "show=table");
  const dataTransfer = await page.evaluateHandle(async () => {
    const transfer = new DataTransfer();
    for (const name of ["tokenizer.json", "logits.npy"])
      transfer.items.add(new File([await (await fetch(`/fixtures/${name}`)).blob()], name));
    return transfer;
  });
  await page.locator(".page").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator(".source")).toContainText("Your data");
  await expect(page.locator(".tokens td.token").first()).toBeVisible();
  await expect(page.locator(".tokens")).not.toContainText("#");
});

test("data too large for a link is offered as a file, and never replaced by something else", async ({
  page,
}) => {
  await open(page);
  const logits = npyLogits(262_144);
  await pick(page, file("big.npy", logits));
  await expect(page.locator(".source")).toContainText("262,144");
  await button(page, "Share").click();
  await expect(page.getByText("too large for a link")).toBeVisible();
  expect((await download(page, button(page, "Save the file"))).equals(logits)).toBe(true);
  await expect(page).toHaveURL(/example=own/);
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expect(otherTab.locator(".absence")).toContainText("The data is not here");
});

for (const [name, data] of [
  ["a recorded example", undefined],
  ["a partial list", listing(0.5, 0.2, 0.1)],
  ["awkward tokens", 'token,logit\n=1+1,3\n</text>,2.5\n" a",2\n" a",2\n"x""\n",1\n007,-inf'],
  ["bare numbers", "[0.5, 3.5, -1]"],
]) {
  test(`exported CSV of ${name} imports back to the same result`, async ({ page }) => {
    await open(page, "top_p=0.99&show=table");
    if (data) await load(page, data);
    await expect(button(page, "Save as CSV")).toBeEnabled();
    const [before, csv] = [await result(page), await download(page, button(page, "Save as CSV"))];
    expect(String(csv)).not.toMatch(/,"?[=+@]/);
    await explorer(page).evaluate((element, text) => element.load(new Blob([text])), String(csv));
    expect(await result(page)).toEqual(before);
  });
}

test("the empty box shows its example, and prose is sent on to Generate", async ({ page }) => {
  await open(page);
  await button(page, "Your data").click();
  await button(page, "Show it").click();
  await expect(page.getByLabel("Data to read")).toHaveValue(/^token,probability/);
  await expect(headline(page)).toHaveText("Nucleus: 2 tokens");
  await page.getByLabel("Data to read").fill("The cat sat on the");
  await button(page, "Show it").click();
  await page.getByRole("button", { name: "Let a model continue this text" }).click();
  await expect(page.getByRole("button", { name: "Load the model" })).toBeVisible();
});
