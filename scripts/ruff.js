// Lints the named Python files with Ruff's WebAssembly build, which needs no Python.
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { readFileSync } from "node:fs";

const ruff = new Workspace(
  { lint: { select: ["E4", "E7", "E9", "F", "ANN0", "ANN2"] } },
  PositionEncoding.Utf16,
);
for (const path of process.argv.slice(2)) {
  for (const { code, message, start_location } of ruff.check(readFileSync(path, "utf8"))) {
    console.error(`${path}:${String(start_location.row)}: ${String(code)} ${String(message)}`);
    process.exitCode = 1;
  }
}
