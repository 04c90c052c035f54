// Other people's pages, on another origin.
import { serve } from "../../scripts/browser.js";
import { test as base } from "./test.js";

export const test = base.extend({
  /** Opens a page with this body, under the least policy that the manual states. */
  host: async ({ page, baseURL }, use) => {
    const files = {};
    const policy = `default-src 'none'; script-src ${baseURL} 'wasm-unsafe-eval'; connect-src ${baseURL}; worker-src blob:; frame-src ${baseURL}; style-src 'self'; img-src 'self'`;
    const answer = (request, response) => {
      const css = request.url.endsWith(".css");
      response
        .writeHead(200, { "Content-Type": css ? "text/css" : "text/html; charset=utf-8" })
        .end(css ? files.css : files.html);
    };
    const server = await serve({ "/": answer }, { "Content-Security-Policy": policy });
    await use(async (body, { css = "", script = true } = {}) => {
      const loader = script
        ? `<script type="module" src="${baseURL}/nucleus-explorer.js"></script>`
        : "";
      files.html = `<!doctype html><html lang="en"><title>Host</title><link rel="stylesheet" href="host.css">${loader}<body>${body}`;
      files.css = css;
      await page.goto(`${server.url}/docs#intro`);
    });
    server.close();
  },
});
