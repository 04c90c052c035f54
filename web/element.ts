// The <nucleus-explorer> element. `api.ts` documents what it offers, and `src/element` does it.
import { Explorer } from "../build/app/app.js";
import type { NucleusExplorerElement, NucleusResult, NucleusSummary } from "./api.ts";
import { Catalogue } from "./catalogue.ts";
import { fit } from "./fit.ts";
import { keepFocus } from "./focus.ts";
import { Problem, isMessage } from "./message.ts";
import { followLinks } from "./prose-links.ts";
import { runtime } from "./runtime.ts";
import { styleSheets } from "./styles.ts";
import { timeout } from "./timing.ts";

/** How long the chart waits for its language before it shows in English. */
const WORDS_WAIT_MS = 1000;

// Site generators also import this file on a server, where there is no DOM.
const hasDom = typeof HTMLElement === "function";
const Base = (hasDom ? HTMLElement : Object) as typeof HTMLElement;

export class NucleusExplorer extends Base implements NucleusExplorerElement {
  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #catalogue = new Catalogue(this);
  #mounting?: Promise<Explorer>;
  #explorer?: Explorer;
  /** Ends whatever listens to the host page. */
  #life?: AbortController;
  /** What `load()` was given outlives a removal, as attributes do. */
  #files: Blob[] = [];
  /** A state that was set before the app had started, which may take a second try. */
  #unappliedState?: string[][];
  #onMount: (() => void)[] = [];
  /** Rejects each call that is still waiting for the app. */
  readonly #onRemoval = new Set<(error: Error) => void>();

  connectedCallback(): void {
    if (this.#mounting) return;
    const mounting: Promise<Explorer> = (this.#mounting = this.#mount(
      () => mounting === this.#mounting,
    ));
    // The failure is on screen, and `ready` passes it on.
    mounting.catch(() => undefined);
    for (const wake of this.#onMount.splice(0)) wake();
  }

  disconnectedCallback(): void {
    // Moving an element disconnects it for a moment, and must lose nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#files = (this.#explorer?.files() as Blob[] | undefined) ?? this.#files;
      this.#life?.abort();
      this.#explorer?.free();
      this.#explorer = this.#mounting = undefined;
      this.#shadow.replaceChildren();
      for (const reject of this.#onRemoval) reject(this.#removed());
    });
  }

  #retryButton(): HTMLElement {
    const button = document.createElement("button");
    button.textContent = this.#catalogue.get("load.retry");
    button.onclick = (): void => {
      this.#mounting = undefined;
      this.connectedCallback();
    };
    return button;
  }

  #removed(): Error {
    return new Error(this.#catalogue.get("app.removed"));
  }

  async #mount(isWanted: () => boolean): Promise<Explorer> {
    const root = document.createElement("div");
    const status = root.appendChild(document.createElement("p"));
    root.className = "root starting";
    const height = `${String(Number(this.getAttribute("height")))}px`;
    const isFitted = this.hasAttribute("fit");
    if (!isFitted) root.style.minHeight = height;
    else if (this.hasAttribute("height")) this.style.height = height;
    status.role = "status";
    status.textContent = this.#catalogue.get("load.waiting");
    this.#shadow.adoptedStyleSheets = styleSheets();
    this.#shadow.replaceChildren(root);
    // The app asks again, and tells of a failure.
    const fetched = this.#catalogue.fetch(["app"]).catch(() => undefined);
    const words = (): Promise<unknown> => Promise.race([fetched, timeout(WORDS_WAIT_MS)]);
    const library = await runtime().catch(async (error: unknown) => {
      await words();
      const { key, values } = isMessage(error) ? error : new Problem("start.wasm_failed");
      const details = values.map(([, value]) => value).join(": ");
      status.role = "alert";
      status.textContent = this.#catalogue.get(key) + (details && ` (${details})`);
      if (key !== "start.no_wasm") root.append(this.#retryButton());
      root.append(document.createElement("slot"));
      throw new Error(status.textContent, { cause: error });
    });
    await words();
    if (!isWanted()) throw this.#removed();
    const isPage = this.hasAttribute("page");
    root.className = isPage ? "root app" : "root embedded";
    status.remove();
    keepFocus(root);
    // Books and slide decks turn the page on an arrow key, and cannot see that it was meant for a control.
    root.addEventListener("keydown", (event) => {
      if (!isPage && event.key.startsWith("Arrow")) event.stopPropagation();
    });
    const explorer = (this.#explorer = new Explorer(
      this,
      root,
      library,
      this.#catalogue,
      this.#files,
    ));
    if (this.#unappliedState) explorer.setState(this.#unappliedState);
    this.#unappliedState = undefined;
    const { signal } = (this.#life = new AbortController());
    followLinks(this, signal, explorer.followLink.bind(explorer));
    if (isFitted) fit(this, root, signal);
    const release = (): void => {
      root.style.minHeight = "";
    };
    explorer.ready().then(release, release);
    return explorer;
  }

  /** Runs `work` once the app is mounted. */
  async #whenMounted<T>(work: (explorer: Explorer) => Promise<T> | T): Promise<T> {
    while (!this.#mounting) await new Promise<void>((resolve) => this.#onMount.push(resolve));
    const explorer = await this.#mounting;
    if (explorer !== this.#explorer) throw this.#removed();
    let onRemoval: (error: Error) => void;
    return new Promise<T>((resolve, reject) => {
      this.#onRemoval.add((onRemoval = reject));
      Promise.resolve(work(explorer)).then(resolve, reject);
    }).finally(() => this.#onRemoval.delete(onRemoval));
  }

  get ready(): Promise<void> {
    return this.#whenMounted((explorer) => explorer.ready());
  }

  get result(): NucleusResult | null {
    return (this.#explorer?.result() ?? null) as NucleusResult | null;
  }

  get state(): Record<string, string> {
    return (this.#explorer?.state() ?? {}) as Record<string, string>;
  }

  get language(): string {
    return this.#catalogue.language;
  }

  setState(entries: Iterable<[string, string]>): Promise<void> {
    const state = [...entries].map((entry) => entry.map(String));
    const isRunning = this.#explorer !== undefined;
    if (!isRunning) this.#unappliedState = state;
    return this.#whenMounted((explorer) => {
      if (isRunning) explorer.setState(state);
    });
  }

  load(data: string | Blob | Blob[] | Record<string, unknown>): Promise<void> {
    const isPlain = (part: unknown): boolean => Object.getPrototypeOf(part) === Object.prototype;
    const blob = (part: unknown): Blob =>
      part instanceof Blob
        ? part
        : new Blob([isPlain(part) ? JSON.stringify(part) : (part as BlobPart)]);
    const files = [data].flat().map(blob);
    return this.#whenMounted((explorer) => explorer.load(files));
  }

  loadModel(): Promise<void> {
    return this.#whenMounted((explorer) => explorer.loadModel());
  }

  summary(): Promise<NucleusSummary> {
    return this.#whenMounted<NucleusSummary>((explorer) => explorer.summary());
  }

  generate(prompt: string, { maxTokens }: { maxTokens?: number } = {}): Promise<string> {
    return this.#whenMounted<string>((explorer) => explorer.generate(prompt, maxTokens));
  }
}

if (hasDom && !customElements.get("nucleus-explorer"))
  customElements.define("nucleus-explorer", NucleusExplorer);
