// Streams the model's files, from the cache and then the network, into the loader and the cache.
import { LiveLoader, type LiveModel } from "../../build/bindings/model.js";
import { isMessage, type Message } from "../message.ts";
import {
  cachedPieces,
  cachePiece,
  forgetFile,
  isModelCached,
  type PinnedFile,
} from "./model-cache.ts";
import { download } from "./model-download.ts";
import { totalBytes, type ModelInfo } from "./model-files.js";

const PROGRESS_STEP = 0.005;
/** The most that a cancelled download loses. */
const PIECE_BYTES = 8_000_000;

export interface Progress {
  share: number;
  /** Nothing has arrived for some seconds. */
  stalled: boolean;
}

export interface Loaded {
  model: LiveModel;
  warning: Message | null;
}

/** What was read from the cache proved to be damaged, and has been removed. */
class DamagedCopy extends Error {}

class Loading {
  readonly loader: LiveLoader;
  /** Why the cache stopped working. The model loads without it. */
  storageFailure?: "model.storage_full" | "model.storage_blocked";
  private received = 0;
  private reported: Progress = { share: 0, stalled: false };

  constructor(
    private readonly info: ModelInfo,
    private readonly url: string,
    private readonly onProgress: (progress: Progress) => void,
  ) {
    this.loader = new LiveLoader(info.name);
  }

  async read(file: PinnedFile, cached: Blob[]): Promise<void> {
    let offset = 0;
    let piece: Uint8Array<ArrayBuffer>[] = [];
    const keep = async (): Promise<void> => {
      const blob = new Blob(piece.splice(0));
      if (blob.size > 0) await this.store(file, offset - blob.size, blob);
    };
    try {
      for (const blob of cached) {
        // A piece that cannot be read fails the checksum.
        const reader = blob.stream().getReader();
        const next = () => reader.read().catch(() => ({ value: undefined }));
        for (let { value } = await next(); value; { value } = await next()) this.take(value);
        offset += blob.size;
      }
      let pieceEnd = offset + PIECE_BYTES;
      for await (const chunk of download(this.url, file, offset, () => {
        this.report(true);
      })) {
        // The last piece waits for the checksum, so a whole file in the cache is the right file.
        if (offset >= pieceEnd) await keep().then(() => (pieceEnd = offset + PIECE_BYTES));
        this.take(chunk);
        piece.push(chunk);
        offset += chunk.length;
      }
      this.loader.endFile();
    } catch (error) {
      if (isMessage(error) && error.key === "model.checksum") {
        piece = [];
        await forgetFile(this.info, file);
        if (cached.length > 0) throw new DamagedCopy();
      }
      throw error;
    } finally {
      await keep();
    }
  }

  private take(chunk: Uint8Array): void {
    this.loader.push(chunk);
    this.received += chunk.length;
    this.report(false);
  }

  private report(stalled: boolean): void {
    const share = Math.min(this.received / totalBytes(this.info), 1);
    if (stalled !== this.reported.stalled || share >= this.reported.share + PROGRESS_STEP)
      this.onProgress((this.reported = { share, stalled }));
  }

  private async store(file: PinnedFile, offset: number, piece: Blob): Promise<void> {
    if (this.storageFailure) return;
    await cachePiece(this.info, file, offset, piece).catch((error: unknown) => {
      const full = error instanceof Error && error.name === "QuotaExceededError";
      this.storageFailure = full ? "model.storage_full" : "model.storage_blocked";
    });
  }
}

/** Loads the model from the cache, and what that lacks from the folder at `url`. */
export async function loadModel(
  info: ModelInfo,
  url: string,
  onProgress: (progress: Progress) => void,
  trustCache = true,
): Promise<Loaded> {
  const loading = new Loading(info, url, onProgress);
  try {
    for (const file of info.files)
      await loading.read(file, trustCache ? await cachedPieces(info, file) : []);
  } catch (error) {
    loading.loader.free();
    if (error instanceof DamagedCopy) return loadModel(info, url, onProgress, false);
    throw error;
  }
  // A private window may take the files and drop them again.
  const key = (await isModelCached(info.name))
    ? null
    : (loading.storageFailure ?? "model.storage_blocked");
  return { model: loading.loader.finish(), warning: key && { key, values: [] } };
}
