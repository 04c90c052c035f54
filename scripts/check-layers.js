// Fails when files or folders import each other in a circle, or a layer uses a later one.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** Each may use only those before it. Cargo keeps the crates, which come first, in order. */
const LAYERS = ["src/browser", "src/export", "src/state", "src/views", "src/element"];
const RUST = ["src", ...readdirSync("crates").map((name) => `crates/${name}/src`)];

/** @param {string} root @param {RegExp} pattern @returns {string[]} */
const filesIn = (root, pattern) =>
  readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => pattern.test(path))
    .map((path) => join(root, path));

/** `a::{b, c::{d, e}}` as `a::b`, `a::c::d` and `a::c::e`. @param {string} tree @returns {string[]} */
function paths(tree) {
  const inner = /([\w:]*)\{([^{}]*)\}/.exec(tree);
  if (!inner) return tree.split(",").filter(Boolean);
  const [whole, prefix = "", items = ""] = inner;
  return paths(
    tree.replace(
      whole,
      paths(items)
        .map((item) => prefix + item)
        .join(),
    ),
  );
}

/** A module's code without comments and tests. @param {string} file */
const codeOf = (file) =>
  (readFileSync(file, "utf8").split("#[cfg(test)]\nmod tests")[0] ?? "").replace(/\/\/.*/g, "");

/** @param {string} code @param {RegExp} statement */
const used = (code, statement) =>
  [...code.matchAll(statement)].flatMap(([, tree = ""]) => paths(tree.replace(/\s/g, "")));

/** @param {string} module */
const fileOf = (module) =>
  [`${module}.rs`, `${module}/mod.rs`, `${module}/lib.rs`, `${module}/main.rs`].find((file) =>
    existsSync(file),
  );

/** The module that defines what `path` names, through re-exports. @param {string} module @param {string[]} path @returns {string} */
function resolve(module, [name, ...rest]) {
  if (!name) return module;
  if (name === "super") return resolve(dirname(module), rest);
  if (fileOf(join(module, name))) return resolve(join(module, name), rest);
  const exported = used(codeOf(fileOf(module) ?? ""), /^pub(?:\(\w+\))? use ([^;]+);/gm);
  const origin = exported.find((path) => path.endsWith(`::${name}`) && !path.startsWith("crate"));
  return origin ? resolve(module, origin.split("::")) : module;
}

/** @type {[string, string][]} */
const imports = [];
for (const root of RUST)
  for (const file of filesIn(root, /\.rs$/)) {
    const [module, code] = [file.replace(/(\/mod|\/lib|\/main)?\.rs$/, ""), codeOf(file)];
    const inline =
      code.replace(/^(pub )?use [^;]+;/gm, "").match(/(?<!\$)\b(crate|super)(::\w+)+/g) ?? [];
    for (const path of [...used(code, /^use ([^;]+);/gm), ...inline]) {
      const [first = "", ...rest] = path.split("::");
      imports.push([
        module,
        first === "crate" ? resolve(root, rest) : resolve(module, [first, ...rest]),
      ]);
    }
  }
for (const file of filesIn("web", /\.[jt]s$/))
  for (const [, path = ""] of readFileSync(file, "utf8").matchAll(/(?:from|import) "(\.[^"]+)"/g))
    imports.push([file, join(dirname(file), path)]);

// A Rust import ties together the two siblings that hold its ends, be they files or whole folders.
/** @type {Map<string, Set<string>>} */
const graph = new Map();
for (const ends of imports) {
  const [from = [], to = []] = ends.map((end) => end.split("/"));
  const depth =
    from[0] === "web"
      ? Infinity
      : from.findIndex((part, index) => part !== to[index]) + 1 || from.length + 1;
  const [user = "", owner = ""] = [from, to].map((end) => end.slice(0, depth).join("/"));
  if (user !== owner) graph.set(user, (graph.get(user) ?? new Set()).add(owner));
}

/** @type {string[]} */
const faults = [];
const done = new Set();
/** @param {string} node @param {string[]} trail */
function visit(node, trail) {
  if (trail.includes(node))
    faults.push(`Import cycle: ${[...trail.slice(trail.indexOf(node)), node].join(" → ")}`);
  else if (!done.has(node)) for (const next of graph.get(node) ?? []) visit(next, [...trail, node]);
  done.add(node);
}
for (const node of graph.keys()) visit(node, []);
LAYERS.forEach((layer, index) => {
  for (const later of LAYERS.slice(index + 1))
    if (graph.get(layer)?.has(later)) faults.push(`${layer} uses ${later}, a later layer`);
});
if (!graph.get("src/views")?.has("src/state")) faults.push("No imports were found");
if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exit(1);
}
