// Makes the npm tarball, the Python wheel and a zip of the site from dist/, in build/package/.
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

cpSync("dist", `${STAGE}/dist`, { recursive: true });
cpSync("docs/embedding.md", `${STAGE}/README.md`);
cpSync("LICENSE", `${STAGE}/LICENSE`);
// The scripts build a package that is installed from git. This one is built.
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const built = { ...manifest, private: undefined, scripts: undefined, devDependencies: undefined };
writeFileSync(`${STAGE}/package.json`, JSON.stringify(built, null, 2));
const tarball = execFileSync("npm", ["pack", "--silent"], { cwd: STAGE, encoding: "utf8" }).trim();
renameSync(`${STAGE}/${tarball}`, `${OUT}/nucleus-explorer.tgz`);
rmSync(STAGE, { recursive: true });

execFileSync("python3", ["-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", OUT, "."], {
  stdio: "inherit",
});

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
