// Fails the build when a download that a visitor waits for grows too large.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @param {string} path */
const kilobytes = (path) => gzipSync(readFileSync(`dist/${path}`), { level: 9 }).length / 1000;

/** @param {string} name */
const largestPicture = (name) =>
  readdirSync("dist/first-picture")
    .filter((file) => file.startsWith(name))
    .map((file) => `first-picture/${file}`)
    .reduce((largest, path) => (kilobytes(path) > kilobytes(largest) ? path : largest));

// tests/loading.spec.js checks that the live chart needs nothing else.
const PAGE = ["index.html", "page.css", "page.js", "nucleus-explorer.js"];
const DOWNLOADS = [
  {
    name: "first picture",
    limit: 60,
    files: [...PAGE, ...["main-chart", "wall"].map(largestPicture)],
  },
  { name: "live chart", limit: 350, files: [...PAGE, "app.wasm", "examples/flat.preview"] },
];

for (const { name, limit, files } of DOWNLOADS) {
  const size = files.reduce((sum, path) => sum + kilobytes(path), 0);
  console.log(`Up to the ${name}: ${size.toFixed(1)} kB gzipped (limit ${String(limit)} kB)`);
  if (size > limit) process.exitCode = 1;
}
