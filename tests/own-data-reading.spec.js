// Where data could be read in more than one way, and the editor.
import { file, load, paste, pick } from "./support/own-data.js";
import {
  button,
  expect,
  explorer,
  headline,
  open,
  ready,
  result,
  save,
  test,
} from "./support/test.js";

const topOf = async (page) => (await result(page))?.top[0];
const topShare = (page) => expect.poll(async () => (await topOf(page))?.probability);

async function edit(page, name, text) {
  await page.getByLabel(name, { exact: true }).fill(text);
  await page.getByLabel(name, { exact: true }).press("Enter");
}

test("where two readings fit it asks, and the answer travels in the link", async ({ page }) => {
  await open(page, "top_p=1");
  await paste(page, "a,3\nb,1");
  await expect(page.getByText("What are these numbers?")).toBeVisible();
  await expect(page).not.toHaveURL(/example=own/);
  await page.getByRole("button", { name: /^Logits/ }).click();
  await topShare(page).toBeCloseTo(1 / (1 + Math.exp(-2)), 9);
  await expect(page.getByText("What are these numbers?")).toHaveCount(0);
  await expect(page).toHaveURL(/kind=logit/);
  await page.reload();
  await topShare(page).toBeCloseTo(1 / (1 + Math.exp(-2)), 9);

  await open(page, "top_p=1&data=a,3%0Ab,1");
  await topShare(page).toBeCloseTo(0.75, 9);
});

test("a link can hold a question that is still open", async ({ page }) => {
  await page.goto(`/#top_p=1&data=${encodeURIComponent("a;1,500\nb;500")}`);
  await button(page, "As a thousand or more").click();
  await topShare(page).toBeCloseTo(0.75, 9);
});

test("logits can be marked as only the top", async ({ page }) => {
  await open(page);
  await paste(page, "[3.5, 2, 1.5]");
  await expect.poll(() => result(page)).toMatchObject({ size: 2, exact: true });
  await button(page, "These are only the likeliest tokens").click();
  await expect.poll(() => result(page)).toMatchObject({ exact: false });
  await expect(page).toHaveURL(/kind=logit%2Ctop/);
});

test("successive tokens are a text with no nucleus", async ({ page }) => {
  await open(page);
  await pick(page, "tests/fixtures/pasted/sampled-only.json");
  await expect(page.getByText("There is no nucleus to show")).toBeVisible();
  await expect(page.getByText('"top_logprobs": 20')).toBeVisible();
  await expect(page.locator(".bare-text li").first()).toHaveText("␣we19.0%");
  expect(await result(page)).toBeNull();
});

for (const order of [
  ["logits.npy", "tokenizer.json"],
  ["tokenizer.json", "logits.npy"],
]) {
  test(`${order.join(" and then ")} give labelled logits`, async ({ page }) => {
    await open(page);
    for (const name of order) {
      await pick(page, `tests/fixtures/${name}`);
      await ready(page);
    }
    expect((await topOf(page)).token).toBe(" cat");
  });
}

test("a Danish count is edited as a Dane writes it", async ({ page }) => {
  await open(page, "lang=da&top_p=1");
  await load(page, "Ord\tAntal\nkat\t1.200\nhund\t600");
  await button(page, "Dine data").click();
  await page.locator(".panel summary").first().click();
  await edit(page, "Værdi 1", "1.300");
  await topShare(page).toBeCloseTo(1300 / 1900, 9);
  await expect(page).toHaveURL(/%2C1300%0A/);
  await page.reload();
  await topShare(page).toBeCloseTo(1300 / 1900, 9);
});

test("an edit may use either decimal mark, and leaves the other rows alone", async ({ page }) => {
  await open(page, "top_p=1");
  await paste(page, "token;logit\na;2,125\nb;1,5");
  await ready(page);
  await page.getByText("Or type a small table").click();
  await edit(page, "Value 2", "0,7");
  await topShare(page).toBeCloseTo(1 / (1 + Math.exp(0.7 - 2.125)), 9);
  await edit(page, "Value 2", "many");
  await expect(page.getByText("“many” is not a number")).toBeVisible();
  await paste(page, "token;probability\na;33,3%\nb;0,5");
  await expect(page.getByLabel("Value 1", { exact: true })).toHaveValue("0.333");
  await expect(page.getByText("“many” is not a number")).toHaveCount(0);
});

test("the editor does not stand in for data that it cannot hold", async ({ page }) => {
  await open(page, "top_p=1");
  await pick(page, file("sixty.csv", Buffer.from(`token,count\n${"a,1\n".repeat(60)}`)));
  await page.getByText("Or type a small table").click();
  await expect(page.getByText("cannot be edited here")).toBeVisible();
  await expect(page.getByLabel("Value 1", { exact: true })).toHaveCount(0);
  await expect(headline(page)).toContainText("60 tokens");
  await button(page, "Replace it with a small table").click();
  await expect(headline(page)).toContainText("6 tokens");
});

test("a refusal comes into sight in every view, and goes with its cause", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 500 });
  await open(page);
  await button(page, "Your data").click();
  await button(page, "Compare").click();
  await ready(page);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['{"temperature": 0.6, "top_p": 0.95'], "cut.json"));
    return transfer;
  });
  await page.locator(".page").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("Was all of it copied?")).toBeInViewport();
  await button(page, "Explore").click();
  await button(page, "Peaked").click();
  await expect(page.getByText("Was all of it copied?")).toHaveCount(0);
});

test("a token of a megabyte is shown by its start, and stays whole in the result", async ({
  page,
}) => {
  const token = "word ".repeat(200_000);
  const position = { token, logprob: -0.1, top_logprobs: [{ token, logprob: -0.1 }] };
  await open(page);
  await load(page, JSON.stringify([position, position]));
  await explorer(page).evaluate((element) => element.setAttribute("position", "2"));
  await expect(page.locator(".prompt")).toHaveText(/^(word ){40,60}\w*…$/);
  expect((await topOf(page)).token).toBe(token);
  expect((await page.locator(".figure").textContent()).length).toBeLessThan(10_000);
});

test("control characters neither reverse the page nor break the SVG", async ({ page }) => {
  const position = {
    token: "a\u202eb",
    logprob: -0.1,
    top_logprobs: [{ token: "a\u202eb", logprob: -0.1 }],
  };
  await open(page, "choices=man%01|woman");
  const svg = String(await save(page, "SVG"));
  expect(svg).toContain("man‹U+0001›");
  expect(svg).not.toContain("\u0001");
  await load(page, JSON.stringify({ model: "m\u202e", logprobs: [position, position] }));
  await explorer(page).evaluate((element) => element.setAttribute("position", "2"));
  await expect(page.locator(".prompt")).toHaveText("a‹U+202E›b");
  expect(await page.locator(".figure").textContent()).not.toContain("\u202e");
});

test("a paste brings its chart into view, and a figure's data names no origin", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await open(page);
  await paste(page, "token,count\na,95\nb,5");
  await expect(headline(page)).toHaveText("Nucleus: 1 token");
  await expect(headline(page)).toBeInViewport();
  await open(page, `embed=1&data=${encodeURIComponent("token,count\na,95\nb,5")}`);
  await expect(page.locator(".origin")).toBeEmpty();
});
