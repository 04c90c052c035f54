// The element's styles. Adopted sheets pass a strict Content-Security-Policy, where a <style> does not.
import css from "generated:style";
import { requestFile } from "./files.ts";

let sheets: { first: CSSStyleSheet; lazy: CSSStyleSheet } | undefined;

/** Shared by all elements. The second sheet is empty until the second wasm file is here. */
export function styleSheets(): CSSStyleSheet[] {
  if (!sheets) {
    sheets = { first: new CSSStyleSheet(), lazy: new CSSStyleSheet() };
    sheets.first.replaceSync(css);
  }
  return [sheets.first, sheets.lazy];
}

/** Fetches the second wasm file with its views' styles, as the response that its loader takes. */
export async function requestLazyCode(path: string): Promise<Response> {
  const [code, style] = await Promise.all([requestFile(path), requestFile("lazy-style.bin")]);
  sheets?.lazy.replaceSync(new TextDecoder().decode(style));
  return new Response(code, { headers: { "Content-Type": "application/wasm" } });
}
