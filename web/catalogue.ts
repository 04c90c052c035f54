// The interface's strings: which language, and which parts of its catalogue are loaded.
import { languages } from "generated:files";
import english from "../assets/lang/en/app.json";
import { fileBytes, hasFile } from "./files.ts";
import { type Message, Problem } from "./message.ts";

type Entries = Record<string, string>;

/** The first of `wishes`, such as `da-DK`, that there is a catalogue for. */
export function knownLanguage(wishes: (string | null | undefined)[]): string | undefined {
  const codes = wishes.map((wish) => wish?.toLowerCase().split("-")[0]);
  return codes.find((code) => code && Object.hasOwn(languages, code));
}

async function part(language: string, name: string): Promise<Entries> {
  const path = `lang/${language}/${name}.json`;
  if (!hasFile(path)) return {};
  return (new Response(await fileBytes(path)).json() as Promise<Entries>).catch((): never => {
    throw new Problem("load.damaged", { file: path });
  });
}

export class Catalogue {
  /** English is built in, so there are words even when nothing can be fetched. */
  entries: Entries = Catalogue.complete([]);
  readonly parts = new Set(["app"]);

  private static complete(parts: Entries[]): Entries {
    const names = Object.entries(languages).map(([code, name]) => [`language.${code}`, name]);
    const codes = { "language.codes": Object.keys(languages).join(" ") };
    return Object.assign({}, english, Object.fromEntries(names), codes, ...parts) as Entries;
  }

  async fetch(language: string): Promise<Entries> {
    return Catalogue.complete(
      await Promise.all([...this.parts].map((name) => part(language, name))),
    );
  }

  /** A message in words, for errors and for when the app is not running. */
  say({ key, values }: Message): string {
    const known = new Map(values);
    return (this.entries[key] ?? key).replace(
      /{(\w+)}/g,
      (all, name: string) => known.get(name) ?? all,
    );
  }
}
