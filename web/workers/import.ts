// Reads users' files off the main thread. The parsing is in `crates/import`.
import init, { checkSize, read } from "../../build/bindings/import.js";
import { serve } from "./serve.ts";

export interface ReadRequest {
  files: Blob[];
  /** The name of the kind of value that the user chose, for values that no header names. */
  kind?: string;
}

serve("import.crashed", {
  async start(wasm: BufferSource): Promise<void> {
    await init({ module_or_path: wasm });
  },

  async read({ files, kind }: ReadRequest, report: (share: number) => void): Promise<Uint8Array> {
    checkSize(files.reduce((total, file) => total + file.size, 0));
    report(0);
    const contents = files.map(async (file) => new Uint8Array(await file.arrayBuffer()));
    return read(await Promise.all(contents), kind, report);
  },
});
