// One of the model's files from the network, going on after a break or a stall.
import { isMessage, Problem } from "../message.ts";
import { PatientRequest } from "../patience.ts";
import type { PinnedFile } from "./model-cache.ts";

/** After this long without a byte the user is told. */
const QUIET_MS = 5000;

/** What one request brings of `file` from byte `from` on. */
async function* requested(
  url: string,
  file: PinnedFile,
  from: number,
  onQuiet: () => void,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const request = new PatientRequest(() => clearTimeout.bind(self, setTimeout(onQuiet, QUIET_MS)));
  try {
    const headers = from > 0 ? { Range: `bytes=${String(from)}-` } : undefined;
    // The HTTP cache would keep a second copy, and could answer a retry with a damaged one.
    const response = await request.send(url + file.name, { cache: "no-store", headers });
    const status = String(response.status);
    if (!response.ok) throw new Problem("model.http", { file: file.name, status });
    // A server that knows no ranges sends the file from its start.
    let skip = status === "206" ? 0 : from;
    for await (const chunk of request.chunksOf(response)) {
      if (chunk.length > skip) yield chunk.subarray(skip);
      skip = Math.max(0, skip - chunk.length);
    }
  } catch (error) {
    const key = request.hasStalled ? "model.stalled" : "model.broken_download";
    throw isMessage(error) ? error : new Problem(key, { file: file.name });
  }
}

/** The rest of `file` from byte `from` on. It asks again for as long as that brings more. */
export async function* download(
  url: string,
  file: PinnedFile,
  from: number,
  onQuiet: () => void,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  for (let received = from; received < file.bytes;) {
    const start = received;
    try {
      for await (const chunk of requested(url, file, start, onQuiet)) {
        received += chunk.length;
        yield chunk;
      }
      return;
    } catch (error) {
      if (received === start) throw error;
    }
  }
}
