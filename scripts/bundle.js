// Makes the site from the app, the workers and the assets, in the folder that holds Trunk's page.
import { build } from "esbuild";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { checksum } from "../web/checksum.js";

/** @param {string} folder @returns {string[]} */
const within = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .sort();

const LAZY_STYLE = "build/app/lazy.css";

/** Each file that the element may fetch: its path in dist/, then where it is made. */
const FILES = new Map([
  ["app.wasm", "build/app/app_bg.wasm"],
  ["split_lazy.wasm", "build/app/split_lazy.wasm"],
  // Bundlers and hosts rewrite whatever ends in .css or .js, which would fail its checksum.
  ["lazy-style.bin", LAZY_STYLE],
  ...within("build/workers").map(
    (name) =>
      /** @type {const} */ ([`workers/${name.replace(/js$/, "bin")}`, `build/workers/${name}`]),
  ),
  ...within("assets")
    // English for the first screen is part of the script.
    .filter(
      (path) =>
        /\.(bin|preview|logits)$|^lang\/.*\.json$/.test(path) && path !== "lang/en/app.json",
    )
    .map((path) => /** @type {const} */ ([path, `assets/${path}`])),
]);

const FIRST_PICTURE = "build/first-picture";

const LANGUAGES = Object.fromEntries(
  readdirSync("assets/lang").map((code) => [
    code,
    JSON.parse(readFileSync(`assets/lang/${code}/app.json`, "utf8"))["language.name"],
  ]),
);

/** @param {string} entry @param {import("esbuild").Plugin[]} plugins @returns {Promise<string>} */
async function bundled(entry, plugins = []) {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    charset: /** @type {const} */ ("utf8"),
  };
  const { outputFiles } = await build({
    ...options,
    entryPoints: [entry],
    format: "esm",
    target: "es2022",
    plugins,
    // wasm-bindgen names a module once for each function that it takes from it.
    logOverride: { "duplicate-object-key": "silent" },
  });
  return outputFiles?.[0]?.text ?? "";
}

const style = await bundled("style/element.css");
writeFileSync(LAZY_STYLE, await bundled("style/lazy.css"));

/**
 * Supplies the modules in web/generated.d.ts.
 * @param {[string, string][]} urls each file's path, and the code for its address
 * @param {string} scriptUrl code for the script's own address
 * @returns {import("esbuild").Plugin}
 */
function generated(urls, scriptUrl) {
  const entries = urls.map(([path, url]) => {
    const sum = checksum(readFileSync(FILES.get(path) ?? path));
    return `${JSON.stringify(path)}: { url: ${url}, checksum: ${String(sum)} }`;
  });
  const files = `export const files = {${entries.join(",")}};
    export const languages = ${JSON.stringify(LANGUAGES)};
    export const scriptUrl = ${scriptUrl};`;
  return {
    name: "generated",
    setup(builder) {
      builder.onResolve({ filter: /^generated:/ }, ({ path }) => ({
        path,
        namespace: "generated",
      }));
      builder.onLoad({ filter: /files$/, namespace: "generated" }, () => ({ contents: files }));
      builder.onLoad({ filter: /style$/, namespace: "generated" }, () => ({
        contents: style,
        loader: "text",
      }));
      // The generated loader must get its file as the element gets all others, offline too.
      builder.onLoad({ filter: /__wasm_split\.js$/ }, ({ path }) => ({
        contents: `import { requestLazyCode } from "../../web/styles.ts";
          ${readFileSync(path, "utf8").replace(/fetch\(new URL\("\.\/(.*?)", import\.meta\.url\)\)/, 'requestLazyCode("$1")')}`,
      }));
    },
  };
}

/** @type {import("esbuild").Plugin} */
const elementApart = {
  name: "element-apart",
  setup(builder) {
    builder.onResolve({ filter: /element\.ts$/ }, () => ({
      path: "./nucleus-explorer.js",
      external: true,
    }));
  },
};

/** For the copies that carry their files, and have no network to fetch the live model from. */
const CARRIED = [...FILES].filter(([path]) => !path.startsWith("workers/model"));

/** What the Python package carries: the widget, and the files that it hands to the element. */
async function notebookFiles() {
  const folder = "build/notebook";
  rmSync(folder, { recursive: true, force: true });
  for (const [path, file] of CARRIED) cpSync(file, `${folder}/program/${path}`);
  /** @type {[string, string][]} */
  const urls = CARRIED.map(([path]) => [path, `nucleusExplorerFiles["${path}"]`]);
  const element = await bundled("web/element.ts", [generated(urls, '""')]);
  writeFileSync(`${folder}/program/nucleus-explorer.js`, element);
  writeFileSync(`${folder}/widget.js`, await bundled("web/notebook.ts"));
}

/** One file with everything but the live model inside. @param {string} html @param {string} pageCss */
async function singleFile(html, pageCss) {
  /** @param {string} file @param {string} type */
  const dataUrl = (file, type) => `data:${type};base64,${readFileSync(file).toString("base64")}`;
  /** @type {[string, string][]} */
  const urls = CARRIED.map(([path, file]) => [
    path,
    JSON.stringify(
      dataUrl(file, path.endsWith(".wasm") ? "application/wasm" : "application/octet-stream"),
    ),
  ]);
  const script = await bundled("web/page.ts", [generated(urls, '""')]);
  return html
    .replace(/<link rel="(module)?preload"[^>]*>/g, "")
    .replace("icon.svg", dataUrl("assets/icon.svg", "image/svg+xml"))
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${pageCss}</style>`)
    .replace(/<script[^>]*>/, () => `<script type="module">${script}`);
}

const [site = "dist"] = process.argv.slice(2);
const html = readFileSync(`${site}/index.html`, "utf8");
for (const name of readdirSync(site)) rmSync(`${site}/${name}`, { recursive: true });
for (const [path, file] of FILES) {
  mkdirSync(dirname(`${site}/${path}`), { recursive: true });
  cpSync(file, `${site}/${path}`);
}
cpSync("assets/icon.svg", `${site}/icon.svg`);
cpSync("assets/link-preview.png", `${site}/link-preview.png`);
cpSync("web/api.ts", `${site}/nucleus-explorer.d.ts`);

// Each address is spelled out, so that a bundler such as Vite takes the files along.
/** @type {[string, string][]} */
const urls = [...FILES.keys()].map((path) => [path, `new URL("./${path}", import.meta.url)`]);
const pageCss = await bundled("style/page.css");
writeFileSync(
  `${site}/nucleus-explorer.js`,
  await bundled("web/element.ts", [generated(urls, "import.meta.url")]),
);
writeFileSync(`${site}/page.js`, await bundled("web/page.ts", [elementApart]));
writeFileSync(`${site}/page.css`, pageCss);
// Most services show a link's picture only if its address is whole.
const preview = `${process.env["PUBLIC_URL"]?.replace(/\/?$/, "/") ?? ""}link-preview.png`;
cpSync(FIRST_PICTURE, `${site}/first-picture`, {
  recursive: true,
  filter: (path) => !path.endsWith(".html"),
});
const templates = readFileSync(`${FIRST_PICTURE}/templates.html`, "utf8");
writeFileSync(
  `${site}/index.html`,
  html.replace("link-preview.png", preview).replace("</body>", () => `${templates}</body>`),
);
writeFileSync(`${site}/nucleus-explorer-offline.html`, await singleFile(html, pageCss));
await notebookFiles();
