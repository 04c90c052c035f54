// Reads users' files off the main thread. The parsing is in `crates/import`.
import init, { checkSize, read, readRow } from "../../build/bindings/import.js";
import { serve } from "./serve.ts";

interface ReadRequest {
  files: Blob[];
  /** The words of the `kind` key. */
  answers: string;
}

/** As much of a file as the check of its size looks at. */
const START_BYTES = 32;

const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** Only workers have it, so the page's types leave it out. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** A file that the importer can read a part at a time. */
const stored = (file: Blob): object => ({
  size: file.size,
  slice: (start: number, end: number) =>
    new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(start, end))),
});

serve("import.crashed", {
  async start(wasm: BufferSource): Promise<void> {
    await init({ module_or_path: wasm });
  },

  async read(
    { files, answers }: ReadRequest,
    report: (share: number) => void,
  ): Promise<Uint8Array> {
    const starts = await Promise.all(files.map((file) => bytesOf(file.slice(0, START_BYTES))));
    checkSize(
      Float64Array.from(files, ({ size }) => size),
      starts,
    );
    report(0);
    return read(files.map(stored), answers, report);
  },

  readRow({ files, answers, row }: ReadRequest & { row: number }): Uint8Array {
    return readRow(files.map(stored), answers, row);
  },
});
