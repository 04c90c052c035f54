// What `make package` gives, used outside this checkout.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import { serve } from "../scripts/browser.js";
import { button, expect, explorer, fromMenu, headline, ready } from "./support/test.js";
import { test, write } from "./support/sites.js";

const loadTable = (page) =>
  explorer(page).evaluate((element) => element.load("token,count\na,95\nb,5"));

test("the tarball works, with types, in a Vite project", async ({ page, folder }) => {
  write(folder, {
    "package.json": '{ "type": "module" }',
    "index.html":
      '<link rel="icon" href="data:,"><nucleus-explorer view="map"></nucleus-explorer><script type="module" src="/main.ts"></script>',
    "main.ts": `import "nucleus-explorer";
      const explorer = document.querySelector("nucleus-explorer")!;
      // @ts-expect-error: the types are there, and size is a number
      void explorer.ready.then(() => explorer.result?.size.length);`,
  });
  const tarball = resolve("build/package/nucleus-explorer.tgz");
  execFileSync("npm", ["install", "--offline", "--no-audit", tarball], { cwd: folder });
  execFileSync(
    resolve("node_modules/.bin/tsc"),
    ["--noEmit", "--strict", "--target", "es2022", "--module", "preserve", "main.ts"],
    { cwd: folder },
  );

  await build({ root: folder, logLevel: "error" });
  const built = await serve({ "/": join(folder, "dist") });
  const developing = await (
    await createServer({ root: folder, logLevel: "error", server: { host: "127.0.0.1", port: 0 } })
  ).listen();
  for (const url of [built.url, developing.resolvedUrls.local[0]]) {
    await page.goto(url);
    await expect(headline(page)).toHaveText("Nucleus: 969 tokens");
    await loadTable(page);
    await expect(headline(page)).toHaveText("Nucleus: 1 token");
  }
  await page.goto("about:blank");
  built.close();
  await developing.close();
});

test("arrow keys on a control do not reach the host, which may turn its page with them", async ({
  page,
}) => {
  await page.goto("/#embed=1");
  await page.evaluate(() =>
    document.addEventListener(
      "keydown",
      (event) => (window.keys = [...(window.keys ?? []), event.key]),
    ),
  );
  await page.getByRole("slider").first().press("ArrowRight");
  await page.locator("canvas").press("ArrowRight");
  await page.keyboard.press("Escape");
  expect(await page.evaluate(() => window.keys)).toEqual(["Escape"]);
});

test("the site works under a sub-path", async ({ page, baseURL }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto("/course/week-3/#view=map&lang=da");
  await expect(headline(page)).toHaveText("Kerne: 969 tokens");
  await loadTable(page);
  expect(
    requests.filter(
      (url) => !url.startsWith(`${baseURL}/course/week-3/`) && !url.startsWith("blob:"),
    ),
  ).toEqual([]);
});

test("the single file works from disk with no network", async ({ page, context, folder }) => {
  cpSync("dist/nucleus-explorer-offline.html", join(folder, "lesson.html"));
  await context.setOffline(true);
  await page.goto(pathToFileURL(join(folder, "lesson.html")).href);
  await ready(page);
  await page.getByText("The numbers, as a table").click();
  await expect(page.locator(".tokens")).toContainText("pregnant");
  await loadTable(page);
  await expect(headline(page)).toHaveText("Nucleus: 1 token");
  await button(page, "Generate").click();
  await expect(page.getByText("The single-file copy has no live model")).toBeVisible();
  await expect(page.getByRole("button", { name: "Load the model" })).toHaveCount(0);
  await button(page, "Lesson").click();
  await fromMenu(page, "Dansk");
  await expect(page.locator(".lesson")).toContainText("kerne");
});
