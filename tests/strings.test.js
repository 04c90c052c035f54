// The code and the English catalogue agree on which strings there are.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const keysOf = (part) =>
  Object.keys(JSON.parse(readFileSync(`assets/lang/en/${part}.json`, "utf8"))).map((key) =>
    key.replace(/\.(one|other)$/, ""),
  );
const crates = ["sampling", "data", "analysis", "words", "charts", "recipes", "import"].map(
  (name) => `crates/${name}/src`,
);
const sources = ["src", "web", "scripts", ...crates].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /\.(rs|ts|js)$/.test(path))
    .map((path) => readFileSync(`${folder}/${path}`, "utf8").split("#[cfg(test)]\nmod tests {")[0]),
);
const literals = new Set(
  sources.flatMap((source) => [...source.matchAll(/"([\w.-]+)"/g)].map((match) => match[1])),
);
for (const model of JSON.parse(readFileSync("assets/models.json", "utf8")))
  literals.add(model.live_name);
const known = ["app", "lesson", "model", "import", "engines", "text", "share"].flatMap(keysOf);

test("every key that the code names is in the catalogue", () => {
  const groups = new Set(known.map((key) => key.split(".")[0]));
  const named = [...literals].filter(
    (text) => /^\w+\.\w+$/.test(text) && groups.has(text.split(".")[0]),
  );
  assert.ok(named.length > 150);
  const madeWhileBundling = ["language.codes", "app.wasm"];
  assert.deepEqual(
    named.filter((key) => !known.includes(key) && !madeWhileBundling.includes(key)),
    [],
  );
});

test("every string is used, by its whole key or by its group and name", () => {
  const isUsed = (key) => {
    const [, group, name] = /^(\w+)\.(.*)$/.exec(key);
    const hasGroup = literals.has(group) || literals.has(`${group}.`);
    return literals.has(key) || (hasGroup && (literals.has(name) || literals.has(`.${name}`)));
  };
  assert.deepEqual(
    ["app", "lesson", "engines", "text", "share"].flatMap(keysOf).filter((key) => !isUsed(key)),
    [],
  );
});
