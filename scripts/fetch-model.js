// Downloads the model that is named, or else the base model, into .tools/model. There the tests, the
// recorder and the bench find it.
import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { hubUrl, modelNamed } from "../web/workers/model-files.js";

const model = modelNamed(process.argv[2]);
const folder = new URL(`../.tools/model/${model.folder}`, import.meta.url);

/** @param {URL} path */
async function checksum(path) {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

await mkdir(folder, { recursive: true });
for (const { name, bytes, sha256 } of model.files) {
  const path = new URL(name, folder);
  if (existsSync(path) && (await checksum(path)) === sha256) continue;

  console.log(`Downloading ${name} (${(bytes / 1e6).toFixed(1)} MB)`);
  const response = await fetch(hubUrl(model) + name);
  if (!response.ok || !response.body) throw new Error(`${response.url}: HTTP ${response.status}`);
  const partial = new URL(`${name}.partial`, folder);
  try {
    await writeFile(partial, response.body);
    if ((await checksum(partial)) !== sha256) throw new Error(`${name} has the wrong checksum`);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
