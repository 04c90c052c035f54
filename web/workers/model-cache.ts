// The model's files in the browser's cache. The page imports this too, so it needs no wasm.
// A file is kept in pieces, so that a download can go on from where it broke off.
import { hubUrl, modelNamed, type ModelInfo } from "./model-files.js";

const CACHE = "nucleus-explorer-model";

export type PinnedFile = ModelInfo["files"][number];

/** The files are the same wherever they came from, so the hub's address is always the key. */
function pieceKey(model: ModelInfo, file: PinnedFile, offset: number): string {
  return hubUrl(model) + file.name + (offset > 0 ? `?from=${String(offset)}` : "");
}

/** The pieces from the start of the file on, for as long as none is missing. */
export async function cachedPieces(model: ModelInfo, file: PinnedFile): Promise<Blob[]> {
  const pieces: Blob[] = [];
  try {
    for (let offset = 0; offset < file.bytes;) {
      const response = await caches.match(pieceKey(model, file, offset), { cacheName: CACHE });
      const piece = await response?.blob();
      if (!piece?.size) break;
      pieces.push(piece);
      offset += piece.size;
    }
  } catch {
    // Where storage is blocked, merely reading `caches` throws.
  }
  return pieces;
}

export async function cachePiece(
  model: ModelInfo,
  file: PinnedFile,
  offset: number,
  piece: Blob,
): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.put(pieceKey(model, file, offset), new Response(piece));
}

/** Whether the model can be loaded without a download. */
export async function isModelCached(name: string): Promise<boolean> {
  const model = modelNamed(name);
  const isWhole = async (file: PinnedFile): Promise<boolean> =>
    new Blob(await cachedPieces(model, file)).size === file.bytes;
  return (await Promise.all(model.files.map(isWhole))).every(Boolean);
}

/** Removes every piece of a file that has proved to be damaged. */
export async function forgetFile(model: ModelInfo, file: PinnedFile): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    await cache.delete(pieceKey(model, file, 0), { ignoreSearch: true });
  } catch {
    // Where storage is blocked, nothing was stored.
  }
}

/** Removes the model from the cache. A model that is loaded keeps working. */
export async function forgetModel(): Promise<void> {
  try {
    await caches.delete(CACHE);
  } catch {
    // As above.
  }
}
