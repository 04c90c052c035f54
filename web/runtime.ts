// The app's WebAssembly, started once for all elements on a page.
import init, { Library } from "../build/app/app.js";
import { requestWasm } from "./files.ts";
import { Problem, isMessage } from "./message.ts";

let started: Promise<Library> | undefined;

/** It fails with a `Problem` whose string has no placeholders, and whose values are details. */
async function start(): Promise<Library> {
  if (typeof WebAssembly !== "object") throw new Problem("start.no_wasm");
  try {
    await init({ module_or_path: requestWasm("app.wasm") });
  } catch (error) {
    throw isMessage(error)
      ? new Problem("start.unreachable", Object.fromEntries(error.values))
      : new Problem("start.wasm_failed", { cause: String(error) });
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
