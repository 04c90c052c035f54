// The wheel in a real JupyterLab.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { firstBlock, manual, pipInstall, test, withPip, write } from "./support/sites.js";
import { expect, field, type } from "./support/test.js";

test.use({ viewport: { width: 1200, height: 4000 } });

async function startLab(folder) {
  const programs = await withPip("jupyterlab==4.7.*", "anywidget==0.11.*", "numpy");
  const wheel = readdirSync("build/package").find((name) => name.endsWith(".whl"));
  await pipInstall(
    programs,
    "--no-index",
    "--no-deps",
    "--target",
    folder,
    `build/package/${wheel}`,
  );
  const token = randomUUID();
  const options = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    "--expose-app-in-browser",
  ];
  const quiet = ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"];
  const home = join(folder, "home");
  const lab = spawn(join(programs, "jupyter-lab"), [...options, ...quiet], {
    cwd: folder,
    env: { PATH: programs, HOME: home, JUPYTER_TOKEN: token },
  });
  let log = "";
  lab.stderr.on("data", (text) => (log += text));
  const address = /http:\/\/127\.0\.0\.1:[1-9]\d*/;
  await expect.poll(() => log, { timeout: 90_000 }).toMatch(address);
  return { url: `${address.exec(log)[0]}/lab/tree/test.ipynb?token=${token}`, lab };
}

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
  const cells = sources.map((source, index) => ({ ...code[0], id: `cell-${index}`, source }));
  write(folder, { "test.ipynb": JSON.stringify({ ...example, cells }) });
  const { url, lab } = await startLab(folder);
  try {
    await page.goto(url);
    await expect(page.getByText(/\| Idle/)).toBeVisible({ timeout: 90_000 });
    const cell = (index) => page.locator(".jp-Cell").nth(index);
    const run = async (index) => {
      await cell(index).locator(".jp-InputPrompt").click();
      await page.keyboard.press("Control+Enter");
    };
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
  } finally {
    await page.goto("about:blank");
    lab.kill();
  }
});
