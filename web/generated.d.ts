// Modules that `scripts/bundle.js` makes while bundling.

declare module "generated:files" {
  /** The address and checksum of every file that the element may fetch, by its path. */
  export const files: Record<string, { url: URL; checksum: number } | undefined>;
  /** The name of each language under `assets/lang/`, by its code. */
  export const languages: Record<string, string | undefined>;
  /** The address of the element's own script; empty in the single-file build. */
  export const scriptUrl: string;
}

declare module "generated:style" {
  const css: string;
  export default css;
}
