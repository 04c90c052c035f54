// Makes the npm tarball and a zip of the site from dist/, in build/package/.
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";

const OUT = "build/package";
const STAGE = `${OUT}/npm`;
rmSync(OUT, { recursive: true, force: true });

cpSync("dist", `${STAGE}/dist`, {
  recursive: true,
  filter: (path) => !path.endsWith("offline.html"),
});
cpSync("web/api.ts", `${STAGE}/dist/nucleus-explorer.d.ts`);
cpSync("docs/embedding.md", `${STAGE}/README.md`);
cpSync("LICENSE", `${STAGE}/LICENSE`);
const manifest = {
  name: "nucleus-explorer",
  version: /^version = "(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1],
  description:
    "A live figure of how temperature, top-p, top-k and min-p pick a language model's next token",
  license: "MIT",
  type: "module",
  exports: {
    ".": { types: "./dist/nucleus-explorer.d.ts", default: "./dist/nucleus-explorer.js" },
    "./dist/*": "./dist/*",
  },
};
writeFileSync(`${STAGE}/package.json`, JSON.stringify(manifest, null, 2));
const tarball = execFileSync("npm", ["pack", "--silent"], { cwd: STAGE, encoding: "utf8" }).trim();
renameSync(`${STAGE}/${tarball}`, `${OUT}/nucleus-explorer.tgz`);
rmSync(STAGE, { recursive: true });

const paths = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) =>
  statSync(`dist/${path}`).isFile(),
);
writeFileSync(
  `${OUT}/nucleus-explorer-site.zip`,
  zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(`dist/${path}`)]))),
);
cpSync("dist/nucleus-explorer-offline.html", `${OUT}/nucleus-explorer-offline.html`);
console.log(
  readdirSync(OUT)
    .map((name) => `${OUT}/${name}`)
    .join("\n"),
);
