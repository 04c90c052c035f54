// Fails the build when the download up to the first chart grows too large.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const LIMIT_KB = 300;
// tests/loading.spec.js checks that the first chart needs nothing else.
const FIRST_CHART = [
  "index.html",
  "page.css",
  "page.js",
  "nucleus-explorer.js",
  "app.wasm",
  "examples/flat.preview",
];

const sizes = FIRST_CHART.map(
  (path) => gzipSync(readFileSync(`dist/${path}`), { level: 9 }).length,
);
const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
console.log(
  `Up to the first chart: ${kilobytes.toFixed(1)} kB gzipped (limit ${String(LIMIT_KB)} kB)`,
);
if (kilobytes > LIMIT_KB) process.exit(1);
