// The app's WebAssembly, started once for all elements on a page.
import init, { Library } from "../build/app/app.js";
import { requestWasm } from "./files.ts";
import { Problem, isMessage } from "./message.ts";

let started: Promise<Library> | undefined;

async function start(): Promise<Library> {
  if (typeof WebAssembly !== "object") throw new Problem("load.no_wasm");
  try {
    await init({ module_or_path: requestWasm("app.wasm") });
  } catch (error) {
    throw isMessage(error) ? error : new Problem("load.wasm_failed", { cause: String(error) });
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
