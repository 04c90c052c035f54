// One of the model's files from the network, going on after a break or a stall.
import { Problem } from "../message.ts";
import type { PinnedFile } from "./model-cache.ts";

/** After this long without a byte the user is told, and after the next the request is given up. */
const QUIET_MS = 5000;
const STALL_MS = 20_000;

/** What one request brings of `file` from byte `from` on. */
async function* requested(
  url: string,
  file: PinnedFile,
  from: number,
  onQuiet: () => void,
): AsyncGenerator<Uint8Array> {
  const request = new AbortController();
  const unlessStalled = async <T>(step: Promise<T>): Promise<T> => {
    const timers = [
      setTimeout(onQuiet, QUIET_MS),
      setTimeout(request.abort.bind(request), STALL_MS),
    ];
    try {
      return await step;
    } catch {
      const key = request.signal.aborted ? "model.stalled" : "model.broken_download";
      throw new Problem(key, { file: file.name });
    } finally {
      timers.forEach(clearTimeout);
    }
  };
  try {
    // The HTTP cache would keep a second copy, and could answer a retry with a damaged one.
    const headers = from > 0 ? { Range: `bytes=${String(from)}-` } : undefined;
    const options = { cache: "no-store", headers, signal: request.signal } as const;
    const { ok, status, body } = await unlessStalled(fetch(url + file.name, options));
    if (!ok || !body) throw new Problem("model.http", { file: file.name, status: String(status) });
    // A server that knows no ranges sends the file from its start.
    let skip = status === 206 ? 0 : from;
    for (const reader = body.getReader(); ;) {
      const { value } = await unlessStalled(reader.read());
      if (!value) return;
      if (value.length > skip) yield value.subarray(skip);
      skip = Math.max(0, skip - value.length);
    }
  } finally {
    request.abort();
  }
}

/** The rest of `file` from byte `from` on. It asks again for as long as that brings more. */
export async function* download(
  url: string,
  file: PinnedFile,
  from: number,
  onQuiet: () => void,
): AsyncGenerator<Uint8Array> {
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
