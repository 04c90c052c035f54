// The interface's strings. `src/browser/catalogue.rs` is the other end.
import { languages } from "generated:files";
import english from "../assets/lang/en/app.json";
import { fileBytes, hasFile } from "./files.ts";

type Entries = [string, string][];

/** The first of `wishes`, such as `da-DK`, that there is a catalogue for. */
function knownLanguage(wishes: (string | null | undefined)[]): string | undefined {
  const codes = wishes.map((wish) => wish?.toLowerCase().split("-")[0]);
  return codes.find((code) => code && Object.hasOwn(languages, code));
}

export function isKnownLanguage(code: string): boolean {
  return knownLanguage([code]) !== undefined;
}

const pluralRules: Record<string, Intl.PluralRules> = {};

export function pluralCategory(language: string, count: number): string {
  return (pluralRules[language] ??= new Intl.PluralRules(language)).select(count);
}

/** English is built in, so there are words even when nothing can be fetched. */
export function builtInEntries(): Entries {
  const names = Object.entries(languages).map(([code, name = code]): Entries[0] => [
    `language.${code}`,
    name,
  ]);
  return [
    ...Object.entries(english),
    ...names,
    ["language.codes", Object.keys(languages).join(" ")],
  ];
}

async function part(language: string, name: string): Promise<Entries> {
  const path = `lang/${language}/${name}.json`;
  if (!hasFile(path)) return [];
  const text = new TextDecoder().decode(await fileBytes(path));
  return Object.entries(JSON.parse(text) as Record<string, string>);
}

export class Catalogue {
  /** What was fetched last, for the few things that are said while the app is not running. */
  private entries = new Map(builtInEntries());

  constructor(private readonly element: HTMLElement) {}

  get language(): string {
    const { element } = this;
    const hosted = !element.hasAttribute("page-url");
    const around = hosted
      ? element.parentElement?.closest("[lang]")?.getAttribute("lang")
      : undefined;
    return knownLanguage([element.getAttribute("lang"), around, ...navigator.languages]) ?? "en";
  }

  async fetch(parts: string[]): Promise<Entries> {
    const fetched = await Promise.all(parts.map((name) => part(this.language, name)));
    this.entries = new Map([builtInEntries(), ...fetched].flat());
    return [...this.entries];
  }

  /** A string without placeholders. Only the app fills those. */
  get(key: string): string {
    return this.entries.get(key) ?? key;
  }
}
