// One mounted app, kept in step with its element's attributes.
import { scriptUrl } from "generated:files";
import { Explorer, type Library, keyNames } from "../build/app/app.js";
import { type Catalogue, knownLanguage } from "./catalogue.ts";
import { keepFocus } from "./focus.ts";
import { Host, inPairs } from "./host.ts";
import { LiveModel } from "./live-model.ts";
import { Look } from "./look.ts";
import { type Message, Problem, toMessage } from "./message.ts";
import { OwnData } from "./own-data.ts";

const attributeOf = (key: string): string => key.replaceAll("_", "-");
const DATA_ATTRIBUTES = ["data", "src", "kind"];

export function languageOf(element: HTMLElement): string {
  const hosted = !element.hasAttribute("page-url");
  const around = hosted
    ? element.parentElement?.closest("[lang]")?.getAttribute("lang")
    : undefined;
  return knownLanguage([element.getAttribute("lang"), around, ...navigator.languages]) ?? "en";
}

export class Session {
  readonly explorer: Explorer;
  readonly isPage: boolean;
  readonly ownData = new OwnData(this);
  readonly model = new LiveModel(this);
  private readonly keys = keyNames();
  private readonly life = new AbortController();
  private readonly look: Look;
  // Records can be taken at any time, so `result` is current without a second list of attributes.
  private readonly attributes = new MutationObserver((records) => {
    this.apply(records);
  });
  private wordsLoaded: Promise<void> = Promise.resolve();
  private sleepers: (() => void)[] = [];

  constructor(
    private readonly element: HTMLElement,
    private readonly root: HTMLElement,
    library: Library,
    private readonly catalogue: Catalogue,
    earlierFiles: Blob[],
  ) {
    this.isPage = element.hasAttribute("page");
    root.classList.add(this.isPage ? "app" : "embedded");
    this.explorer = new Explorer(new Host(this), library, root, this.isPage);
    this.look = new Look(
      element,
      root,
      () => {
        this.readLook();
      },
      this.life.signal,
    );
    for (const key of this.keys) this.readKey(key);
    this.followData(earlierFiles);
    this.readLook();
    void this.loadWords();
    // Books and slide decks turn the page on an arrow key, and cannot see that it was meant for a control.
    root.addEventListener("keydown", (event) => {
      if (!this.isPage && event.key.startsWith("Arrow")) event.stopPropagation();
    });
    keepFocus(root);
    this.attributes.observe(element, { attributes: true });
  }

  get pageUrl(): string {
    return this.element.getAttribute("page-url") ?? scriptUrl.replace(/[^/]*$/, "index.html");
  }

  /** The keys that differ from their defaults. */
  get state(): Record<string, string> {
    this.flush();
    return Object.fromEntries(inPairs(this.explorer.entries()));
  }

  /** Takes in any attribute that was set but not yet seen. */
  flush(): void {
    this.apply(this.attributes.takeRecords());
  }

  /** Makes `entries` the whole state, with a notice for each that cannot be used. */
  replaceState(entries: [string, string][]): void {
    const wanted = new Map(entries.map(([name, value]) => [name.replaceAll("-", "_"), value]));
    this.explorer.unflagAll();
    for (const key of this.keys) {
      const [name, value] = [attributeOf(key), wanted.get(key)];
      // A bad value gives the default, as it does in a fresh tab.
      this.explorer.set(key, undefined);
      if (value === undefined) this.element.removeAttribute(name);
      else if (value !== this.element.getAttribute(name)) this.element.setAttribute(name, value);
      this.readKey(key);
    }
    for (const [key, value] of wanted) {
      if (!this.keys.includes(key) || (key === "lang" && !knownLanguage([value])))
        this.explorer.flag(key, value);
    }
  }

  userChanged(key: string, value: string): void {
    this.reflect({ [key]: value });
    if (key === "theme") this.readLook();
    if (key === "lang") void this.loadWords();
    this.element.dispatchEvent(
      new CustomEvent("change", { bubbles: true, detail: { key, value } }),
    );
  }

  /** Sets keys whose effect is already in place. */
  adoptKeys(keys: Record<string, string>, byUser: boolean): void {
    this.reflect(keys);
    for (const key of Object.keys(keys)) this.readKey(key);
    if (byUser) this.userChanged("example", "own");
  }

  needWords(part: string): Promise<void> {
    if (this.catalogue.parts.has(part)) return this.wordsLoaded;
    this.catalogue.parts.add(part);
    return this.loadWords();
  }

  loadModel(): Promise<void> {
    return this.model.load(this.element.getAttribute("model-url"));
  }

  /** Resolves once the current source is drawn; gives the reason if it cannot be. */
  async settled(): Promise<Message | string | undefined> {
    for (;;) {
      if (this.life.signal.aborted) return new Problem("app.removed");
      this.flush();
      const { pending } = this.ownData;
      const [failure] = await Promise.all([pending, this.wordsLoaded]);
      // Effects run as microtasks, so by the next task the chart is painted.
      await new Promise((resolve) => setTimeout(resolve));
      if (this.hasEnded() || pending !== this.ownData.pending) continue;
      if (!this.explorer.isLoading())
        return (this.state["example"] === "own" ? failure : undefined) ?? this.explorer.failure();
      await new Promise<void>((resolve) => this.sleepers.push(resolve));
    }
  }

  wake(): void {
    for (const wake of this.sleepers.splice(0)) wake();
  }

  end(): void {
    this.life.abort();
    this.attributes.disconnect();
    this.ownData.stop();
    this.model.stop();
    this.explorer.free();
    this.wake();
  }

  private hasEnded(): boolean {
    return this.life.signal.aborted;
  }

  private reflect(keys: Record<string, string>): void {
    const unseen = this.attributes.takeRecords();
    for (const [key, value] of Object.entries(keys)) {
      if (value) this.element.setAttribute(attributeOf(key), value);
      else this.element.removeAttribute(attributeOf(key));
    }
    this.attributes.takeRecords();
    this.apply(unseen);
  }

  private readKey(key: string): void {
    const { element } = this;
    const bringsData =
      key === "example" && (element.getAttribute("data") ?? element.getAttribute("src"));
    this.explorer.set(
      key,
      element.getAttribute(attributeOf(key)) ?? (bringsData ? "own" : undefined),
    );
  }

  private apply(records: MutationRecord[]): void {
    const names = new Set(records.map((record) => record.attributeName ?? ""));
    for (const key of this.keys) if (names.has(attributeOf(key))) this.readKey(key);
    if (DATA_ATTRIBUTES.some((name) => names.has(name))) {
      const newSource = names.has("src") ? "src" : names.has("data") ? "data" : undefined;
      if (
        newSource &&
        this.element.getAttribute(newSource) &&
        !names.has("example") &&
        !this.isPage
      ) {
        this.reflect({ example: "", position: "", ...(newSource === "src" && { data: "" }) });
        this.readKey("position");
        this.readKey("data");
      }
      this.readKey("example");
      this.followData(newSource ? [] : this.ownData.files);
    }
    if (names.has("theme")) this.readLook();
    if (names.has("lang")) void this.loadWords();
  }

  private followData(earlier: Blob[]): void {
    const { element } = this;
    this.ownData.follow(
      element.getAttribute("data"),
      element.getAttribute("src"),
      element.getAttribute("kind") ?? "",
      earlier,
    );
  }

  private readLook(): void {
    const theme = Object.fromEntries(inPairs(this.explorer.entries()))["theme"];
    this.explorer.setLook(...this.look.read(theme), devicePixelRatio);
  }

  loadWords(): Promise<void> {
    const language = languageOf(this.element);
    const show = (entries: Record<string, string>, failure?: Message): void => {
      if (loaded !== this.wordsLoaded || this.hasEnded()) return;
      this.catalogue.entries = entries;
      this.root.lang = entries["language.code"] ?? "en";
      this.explorer.setWords(Object.entries(entries), failure);
    };
    const loaded = this.catalogue.fetch(language).then(show, (error: unknown) => {
      show(this.catalogue.entries, toMessage(error));
    });
    return (this.wordsLoaded = loaded);
  }
}
