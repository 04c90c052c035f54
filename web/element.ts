// The <nucleus-explorer> element. `api.ts` documents what it offers.
import css from "generated:style";
import { continuation } from "../build/app/app.js";
import type { NucleusExplorerElement, NucleusResult } from "./api.ts";
import { Catalogue } from "./catalogue.ts";
import { type Message, Problem, toMessage } from "./message.ts";
import { runtime } from "./runtime.ts";
import { Session, languageOf } from "./session.ts";

// An adopted sheet passes a strict Content-Security-Policy, where a <style> does not.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

export class NucleusExplorer extends HTMLElement implements NucleusExplorerElement {
  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #catalogue = new Catalogue();
  #mounting?: Promise<Session>;
  #session?: Session;
  /** What `load()` was given outlives a removal, as attributes do. */
  #files: Blob[] = [];
  #onMount: (() => void)[] = [];

  connectedCallback(): void {
    if (this.#mounting) return;
    const mounting: Promise<Session> = (this.#mounting = this.#mount(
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
      this.#files = this.#session?.ownData.files ?? this.#files;
      this.#session?.end();
      this.#session = this.#mounting = undefined;
      this.#shadow.replaceChildren();
    });
  }

  async #mount(isWanted: () => boolean): Promise<Session> {
    const root = document.createElement("div");
    const status = root.appendChild(document.createElement("p"));
    root.className = "root starting";
    root.style.minHeight = `${String(Number(this.getAttribute("height")))}px`;
    status.role = "status";
    status.textContent = this.#catalogue.say(new Problem("load.waiting"));
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#shadow.replaceChildren(root);
    const words = this.#catalogue.fetch(languageOf(this)).catch(() => this.#catalogue.entries);
    try {
      const library = await runtime();
      this.#catalogue.entries = await words;
      if (!isWanted()) throw new Problem("app.removed");
      root.className = "root";
      status.remove();
      const session = (this.#session = new Session(
        this,
        root,
        library,
        this.#catalogue,
        this.#files,
      ));
      void session.settled().then(() => {
        root.style.minHeight = "";
      });
      return session;
    } catch (error) {
      this.#catalogue.entries = await words;
      status.role = "alert";
      status.textContent = this.#catalogue.say(toMessage(error));
      root.append(status, document.createElement("slot"));
      throw error;
    }
  }

  /** Runs `work` once the app is mounted. Failures come out as errors in the user's language. */
  async #withSession<T>(work: (session: Session) => Promise<T> | T): Promise<T> {
    while (!this.#mounting) await new Promise<void>((resolve) => this.#onMount.push(resolve));
    try {
      const session = await this.#mounting;
      if (session !== this.#session) throw new Problem("app.removed");
      session.flush();
      return await work(session);
    } catch (error) {
      throw new Error(typeof error === "string" ? error : this.#catalogue.say(toMessage(error)), {
        cause: error,
      });
    }
  }

  static async #drawn(session: Session, failure?: Message): Promise<void> {
    const reason = failure ?? (await session.settled());
    if (reason) throw reason;
  }

  get ready(): Promise<void> {
    return this.#withSession((session) => NucleusExplorer.#drawn(session));
  }

  get result(): NucleusResult | null {
    this.#session?.flush();
    return (this.#session?.explorer.result() ?? null) as NucleusResult | null;
  }

  get state(): Record<string, string> {
    return this.#session?.state ?? {};
  }

  get language(): string {
    return languageOf(this);
  }

  setState(entries: Iterable<[string, string]>): Promise<void> {
    return this.#withSession((session) => {
      session.replaceState([...entries]);
    });
  }

  load(data: string | Blob | Blob[]): Promise<void> {
    const files = [data].flat().map((part) => (part instanceof Blob ? part : new Blob([part])));
    return this.#withSession(async (session) =>
      NucleusExplorer.#drawn(session, await session.ownData.adopt(files, "", false)),
    );
  }

  loadModel(): Promise<void> {
    return this.#withSession((session) => session.loadModel());
  }

  generate(prompt: string, { maxTokens = 40 }: { maxTokens?: number } = {}): Promise<string> {
    return this.#withSession(async ({ model, explorer }) => {
      if (!Number.isInteger(maxTokens) || maxTokens < 0) throw new Problem("live.bad_length");
      return continuation(
        await model.ask<Uint8Array>("run", explorer.request(prompt, Math.min(maxTokens, 1e6))),
      );
    });
  }
}

if (!customElements.get("nucleus-explorer"))
  customElements.define("nucleus-explorer", NucleusExplorer);
