// The element's public types. The npm package ships this file as its declarations.

export interface NucleusResult {
  /** How many tokens are kept; a lower bound when `exact` is false. */
  size: number;
  /** False when the size depends on tokens that the data does not list. */
  exact: boolean;
  /** The share of the probability, after temperature, that the kept tokens held. */
  mass: number;
  /** The first 20 kept tokens, with their final probabilities. */
  top: { id: number; token: string; probability: number }[];
}

/** What the settings do along the current text. Where only bounds are known, these are the lower. */
export interface NucleusSummary {
  positions: number;
  /** Positions where one token is left. */
  forced: number;
  /** Positions whose actual token could not have been drawn. */
  cut: number;
  /** The chance of drawing at least one token that the model gave less than `long-shot`. */
  longShotChance: number;
  /** The effective number of choices a token: e to the mean entropy. */
  choices: number;
  /** False for bounds, and for figures that rest on a condensed tail. */
  exact: boolean;
}

export interface NucleusExplorerElement extends HTMLElement {
  /** Resolves when the current source is loaded and drawn; rejects if it cannot be loaded. */
  readonly ready: Promise<void>;
  /** Current as soon as an attribute is set. Null while loading, or if the engine refuses a value. */
  readonly result: NucleusResult | null;
  /** The link keys that differ from their defaults. */
  readonly state: Record<string, string>;
  /** The code of the language in use. */
  readonly language: string;
  /** Replaces the whole state with these link keys. */
  setState(entries: Iterable<[string, string]>): Promise<void>;
  /**
   * Shows your own distribution: a file's text or bytes, or logits and a vocabulary as two blobs.
   * Given sampling settings, as text or as an object, it sets their keys and keeps the source.
   */
  load(data: string | Blob | Blob[] | Record<string, unknown>): Promise<void>;
  /** Measures the current text. A single distribution counts as a text of one position. */
  summary(): Promise<NucleusSummary>;
  /** Fetches the live model, from the Hugging Face hub or from the folder in `model-url`. */
  loadModel(): Promise<void>;
  /** Continues `prompt` under the current settings, by 40 tokens unless told. Load the model first. */
  generate(prompt: string, options?: { maxTokens?: number }): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "nucleus-explorer": NucleusExplorerElement;
  }
}
