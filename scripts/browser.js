// Finds browsers and serves folders, for the tests, the benchmarks and the README's pictures.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import sirv from "sirv";

/** The first of these programs that is on the PATH. @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env["PATH"] ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export const CHROMIUM = { executablePath: onPath("chromium", "chromium-browser", "google-chrome") };

/**
 * Serves on a free loopback port.
 * @param {Record<string, string | import("node:http").RequestListener>} routes
 *   a folder or a handler for each start of a path; the first that fits is used
 * @param {Record<string, string>} headers
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(routes, headers = {}) {
  const handlers = Object.entries(routes).map(([start, route]) => ({
    start,
    handle: typeof route === "string" ? sirv(route, { dev: true }) : route,
  }));
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(headers)));
    const route = handlers.find(({ start }) => request.url?.startsWith(start));
    request.url = `/${request.url?.slice(route?.start.length) ?? ""}`;
    if (route) route.handle(request, response);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${String(port)}`,
    close: () => {
      server.close().closeAllConnections();
    },
  };
}

/**
 * Call before the page loads. The function that it returns gives the memory in use after a collection.
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<() => Promise<{ heap: number, wasm: number, nodes: number }>>}
 */
export async function watchMemory(page) {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    /** @param {BufferSource} bytes @param {WebAssembly.Imports} imports */
    const watched = async (bytes, imports) => {
      const result = await instantiate(bytes, imports);
      const { memory } = result.instance.exports;
      if (memory) Reflect.set(window, "wasmMemory", memory);
      return result;
    };
    Reflect.set(WebAssembly, "instantiate", watched);
  });
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    // The first collection lets finalisers free what wasm held, and the later ones collect that.
    for (let round = 0; round < 3; round++) {
      await page.requestGC();
      await page.waitForTimeout(100);
    }
    return {
      heap: (await devtools.send("Runtime.getHeapUsage")).usedSize,
      wasm: await page.evaluate(() => Number(Reflect.get(window, "wasmMemory").buffer.byteLength)),
      nodes: (await devtools.send("Memory.getDOMCounters")).nodes,
    };
  };
}
