// The wheel in a real JupyterLab.
import { readFileSync } from "node:fs";
import { cellOf, runCell, withNotebook } from "../scripts/jupyter.js";
import { firstBlock, manual, test } from "./support/sites.js";
import { expect, field, type } from "./support/test.js";

test.use({ viewport: { width: 1200, height: 4000 } });

const OTHER_DATA = `
class Response:
    def model_dump(self):
        top = [{"token": "yes", "logprob": -0.2}, {"token": "no", "logprob": -2.5}]
        return {"choices": [{"logprobs": {"content": [top[0] | {"top_logprobs": top}]}}]}

rows = numpy.log([[0.1, 0.7, 0.2], [0.2, 0.1, 0.7], [0.6, 0.3, 0.1]])
words = {"a": 0, "b": 1, "c": 2}
others = [
    show(Response(), top_p=0.5),
    show({"x": numpy.float32(0.25), "y": numpy.float32(0.75)}),
    show(rows, tokenizer=words, ids=[1, 2, 0], position=3),
    show(rows[None], tokenizer=words, ids=[[1, 2, 0]], position=2),
    show("token,probability\\na,-1"),
]`;

test("the recipe and the example notebook work in JupyterLab", async ({ page, folder }) => {
  test.setTimeout(400_000);
  const example = JSON.parse(readFileSync("python/example.ipynb", "utf8"));
  const code = example.cells.filter((cell) => cell.cell_type === "code");
  const sources = [
    code.map((cell) => cell.source.join("")).join("\n"),
    firstBlock(manual("Jupyter")),
    OTHER_DATA,
    "print(figure.top_p, figure.result['size'])\nfigure.top_k = 1",
    "print([(other.result or {'top': [{}]})['top'][0].get('token') for other in others], others[-1].error)",
  ];
  await withNotebook(page, folder, sources, async () => {
    const cell = (index) => cellOf(page, index);
    const run = (index) => runCell(page, index);
    const results = (index) => () =>
      cell(index)
        .locator("nucleus-explorer")
        .evaluateAll((all) => all.map((element) => element.result?.size));

    await run(0);
    await expect.poll(results(0), { timeout: 60_000 }).toEqual([3, 5304]);
    await expect(cell(0).locator(".prompt").first()).toHaveText("My favourite pet is a");

    await run(1);
    await expect.poll(results(1)).toEqual([3]);
    await field(cell(1), "Top-p").clear();
    await field(cell(1), "Top-p").pressSequentially("0.7\n");
    await type(cell(1), "Min-p", "0.01");
    await run(2);
    await expect.poll(results(2)).toEqual([1, 2, 2, 2, undefined]);
    await expect(cell(2).locator(".prompt")).toHaveText(["", "", "bc", "c", ""]);

    await run(3);
    await expect(cell(3).locator(".jp-OutputArea")).toHaveText("0.7 2");
    await expect.poll(results(1)).toEqual([1]);
    await expect(async () => {
      await run(4);
      await expect(cell(4).locator(".jp-OutputArea")).toHaveText(
        /\['yes', 'y', 'a', 'c', None\] .*negative/,
        { timeout: 2000 },
      );
    }).toPass({ timeout: 20_000 });
  });
});
