// The app's WebAssembly, started once for all elements on a page.
import init, { Library } from "../build/app/app.js";
import { requestFile } from "./files.ts";
import { Problem, isMessage } from "./message.ts";

let started: Promise<Library> | undefined;

/** It fails with a `Problem` whose string has no placeholders, and whose values are details. */
async function start(): Promise<Library> {
  if (typeof WebAssembly !== "object") throw new Problem("start.no_wasm");
  try {
    await init({ module_or_path: requestFile("app.wasm") });
  } catch (error) {
    if (!isMessage(error)) throw new Problem("start.wasm_failed", { cause: String(error) });
    const key = error.key === "load.damaged" ? "start.damaged" : "start.unreachable";
    throw new Problem(key, Object.fromEntries(error.values));
  }
  return new Library();
}

export function runtime(): Promise<Library> {
  started ??= start().catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  return started;
}
