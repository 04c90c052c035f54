// Streams the model's files, from the cache or the network, into the loader and the cache.
import { LiveLoader, type LiveModel } from "../../build/bindings/model.js";
import { isMessage, Problem, type Message } from "../message.ts";
import { cacheKey, forgetModel, openCache } from "./model-cache.ts";
import { totalBytes, type ModelInfo } from "./model-files.js";

const PROGRESS_STEP = 0.005;

/** A file that was read from the cache and proved to be damaged. */
class DamagedCopy extends Error {}

/** The cache, for as long as it works. Its failures are warnings: the model loads without it. */
class Store {
  warning: Message | null = null;

  constructor(private readonly info: ModelInfo) {}

  async read(name: string): Promise<Response | undefined> {
    return this.attempt((cache) => cache.match(cacheKey(this.info, name)));
  }

  /** A copy that enters the cache only once it is closed. */
  startCopy(name: string) {
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    const writer = writable.getWriter();
    const stored = this.attempt((cache) =>
      cache.put(cacheKey(this.info, name), new Response(readable)),
    );
    // A cache that has failed may never read on, so no write may wait for it alone.
    const settle = async (step: () => Promise<void>): Promise<void> => {
      if (!this.warning) await Promise.race([step().catch(() => undefined), stored]);
    };
    return {
      write: (chunk: Uint8Array) => settle(() => writer.write(chunk)),
      close: () => settle(() => writer.close().then(() => stored)),
      abort: () => settle(() => writer.abort()),
    };
  }

  private async attempt<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
    if (this.warning) return undefined;
    try {
      return await use(await openCache());
    } catch (error) {
      const full = error instanceof Error && error.name === "QuotaExceededError";
      this.warning = { key: full ? "model.storage_full" : "model.storage_blocked", values: [] };
      return undefined;
    }
  }
}

async function download(url: string, file: string): Promise<Response> {
  // The HTTP cache would keep a second copy, and could answer a retry with a damaged one.
  const response = await fetch(url + file, { cache: "no-store" }).catch(() => {
    throw new Problem("model.broken_download", { file });
  });
  if (!response.ok) throw new Problem("model.http", { file, status: String(response.status) });
  return response;
}

async function* chunksOf(response: Response, file: string): AsyncGenerator<Uint8Array> {
  const reader = response.body?.getReader();
  if (!reader) return;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch {
    throw new Problem("model.broken_download", { file });
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

export interface Loaded {
  model: LiveModel;
  warning: Message | null;
}

async function readFiles(
  info: ModelInfo,
  url: string,
  report: (share: number) => void,
  trustCache: boolean,
): Promise<Loaded> {
  const loader = new LiveLoader(info.name);
  const store = new Store(info);
  let [received, reported] = [0, 0];
  try {
    for (const { name } of info.files) {
      const cached = trustCache ? await store.read(name) : undefined;
      const response = cached ?? (await download(url, name));
      const copy = cached ? undefined : store.startCopy(name);
      try {
        for await (const chunk of chunksOf(response, name)) {
          loader.push(chunk);
          received += chunk.length / totalBytes(info);
          if (received >= reported + PROGRESS_STEP) report((reported = Math.min(received, 1)));
          await copy?.write(chunk);
        }
        loader.endFile();
      } catch (error) {
        await copy?.abort();
        throw cached && isMessage(error) ? new DamagedCopy() : error;
      }
      await copy?.close();
    }
  } catch (error) {
    loader.free();
    throw error;
  }
  report(1);
  return { model: loader.finish(), warning: store.warning };
}

/** Loads the model from the cache or else from the folder at `url`, reporting the share done. */
export async function loadModel(
  info: ModelInfo,
  url: string,
  report: (share: number) => void,
): Promise<Loaded> {
  try {
    return await readFiles(info, url, report, true);
  } catch (error) {
    if (!(error instanceof DamagedCopy)) throw error;
    await forgetModel();
    return readFiles(info, url, report, false);
  }
}
