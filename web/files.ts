// The element's own files, fetched once however many elements ask. `src/browser/files.rs` is the other end.
import { files, scriptUrl } from "generated:files";
import { Problem } from "./message.ts";

const downloads = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();

export function hasFile(path: string): boolean {
  return path in files;
}

/** A successful response from `url`, or a `Problem` that names the file. */
async function download(url: URL | string, name: string): Promise<Response> {
  const response = await fetch(url).catch((): never => {
    throw new Problem("load.unreachable", { file: name });
  });
  if (response.ok) return response;
  throw new Problem("load.failed", { file: name, status: String(response.status) });
}

export async function downloadBlob(url: string): Promise<Blob> {
  return (await download(url, url)).blob();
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

export async function requestFile(path: string): Promise<Response> {
  const url = files[path];
  if (!url) throw new Problem("load.absent", { file: path });
  return download(url, path);
}

/** Streaming compilation insists on a content type that not every host sends. */
export async function requestWasm(path: string): Promise<Response> {
  const { body } = await requestFile(path);
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

export function fileBytes(path: string): Promise<Uint8Array<ArrayBuffer>> {
  let bytes = downloads.get(path);
  if (!bytes) {
    bytes = requestFile(path).then((response) =>
      response.arrayBuffer().then(
        (buffer) => new Uint8Array(buffer),
        (): never => {
          throw new Problem("load.unreachable", { file: path });
        },
      ),
    );
    downloads.set(path, bytes);
    // A failure is forgotten, so that "Try again" can.
    bytes.catch(() => downloads.delete(path));
  }
  return bytes;
}
