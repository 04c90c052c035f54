// The model's files in the browser's cache. The page imports this too, so it needs no wasm.
import { hubUrl, modelNamed, type ModelInfo } from "./model-files.js";

const CACHE = "nucleus-explorer-model";

/** The files are the same wherever they came from, so the hub's address is always the key. */
export function cacheKey(model: ModelInfo, file: string): string {
  return hubUrl(model) + file;
}

/** Rejects where storage is blocked: there, merely reading `caches` throws. */
export async function openCache(): Promise<Cache> {
  return caches.open(CACHE);
}

/** Whether the model can be loaded without a download. */
export async function isModelCached(model = modelNamed()): Promise<boolean> {
  try {
    const found = model.files.map(({ name }) =>
      caches.match(cacheKey(model, name), { cacheName: CACHE }),
    );
    return (await Promise.all(found)).every(Boolean);
  } catch {
    return false;
  }
}

/** Removes the model from the cache. A model that is loaded keeps working. */
export async function forgetModel(): Promise<void> {
  try {
    await caches.delete(CACHE);
  } catch {
    // Where storage is blocked, nothing was stored.
  }
}
