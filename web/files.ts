// The element's own files, fetched once however many elements ask. `src/browser/files.rs` is the other end.
import { files, scriptUrl } from "generated:files";
import { checksum } from "./checksum.js";
import { Problem } from "./message.ts";
import { PatientRequest } from "./patience.ts";

const downloads = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();

export function hasFile(path: string): boolean {
  return path in files;
}

/** All of the file at `url`, or a `Problem` that names it. */
async function download(
  url: URL | string,
  name: string,
  cache?: RequestCache,
): Promise<Uint8Array<ArrayBuffer>> {
  const request = new PatientRequest();
  const chunks: Uint8Array[] = [];
  let response: Response;
  try {
    response = await request.send(url, { cache });
    for await (const chunk of request.chunksOf(response)) chunks.push(chunk);
  } catch {
    throw new Problem("load.unreachable", { file: name });
  }
  if (!response.ok)
    throw new Problem("load.failed", { file: name, status: String(response.status) });
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

export async function downloadBlob(url: string): Promise<Blob> {
  return new Blob([await download(url, url)]);
}

export function textBlob(text: string): Blob {
  return new Blob([text]);
}

export function scriptAddress(): string {
  return scriptUrl;
}

export function parseUrl(url: string): URL | object {
  try {
    return new URL(url, document.baseURI);
  } catch {
    return {};
  }
}

/** One of the element's own files, exactly as it was built. */
export async function requestFile(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const file = files[path];
  if (!file) throw new Problem("load.absent", { file: path });
  // After a redeploy the browser's cache may hold the file of the build before.
  for (const cache of ["default", "reload"] as const) {
    const bytes = await download(file.url, path, cache);
    if (checksum(bytes) === file.checksum) return bytes;
  }
  throw new Problem("load.damaged", { file: path });
}

export function fileBytes(path: string): Promise<Uint8Array<ArrayBuffer>> {
  let bytes = downloads.get(path);
  if (!bytes) {
    downloads.set(path, (bytes = requestFile(path)));
    // A failure is forgotten, so that "Try again" can.
    bytes.catch(() => downloads.delete(path));
  }
  return bytes;
}
