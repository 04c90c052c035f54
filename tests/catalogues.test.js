// Holds every language in assets/lang/ to the English catalogues.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { describe, test } from "node:test";

const ROOT = new URL("../assets/lang/", import.meta.url);

const partsOf = (language) => readdirSync(new URL(language, ROOT)).sort();
const source = (language, part) => readFileSync(new URL(`${language}/${part}`, ROOT), "utf8");
const PLURAL = /\.(zero|one|two|few|many|other)$/;
const allEntries = (language, part) => JSON.parse(source(language, part));
/** Languages have different plural forms, but all have `other`. */
const entries = (language, part) =>
  Object.fromEntries(
    Object.entries(allEntries(language, part)).filter(
      ([key]) => !PLURAL.test(key) || key.endsWith(".other"),
    ),
  );
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]).sort();
const absent = (keys, from) => keys.filter((key) => !Object.hasOwn(from, key));

/** What a translation must carry over, in any order. */
const skeleton = (text) => ({
  placeholders: found(text, /{(\w+)}/g),
  marks: found(text, /\[[^\]]*\]\(([^)]*)\)/g),
  empty: text === "",
  // Some strings are joined to the next one.
  endsInSpace: text.endsWith(" "),
});

const languages = readdirSync(ROOT);

test("English and Danish are among the languages", () => {
  assert.ok(languages.includes("en") && languages.includes("da"));
});

for (const language of languages) {
  describe(language, () => {
    test("names its own folder", () => {
      assert.equal(entries(language, "app.json")["language.code"], language);
    });

    // The parts are merged, and JSON.parse lets the later of two equal keys win.
    test("defines no key twice", () => {
      const keys = partsOf(language).flatMap((part) =>
        found(source(language, part), /^\s*"([^"]+)":/gm),
      );
      assert.ok(keys.includes("language.code"));
      assert.deepEqual(
        keys.filter((key, index) => keys.indexOf(key) !== index),
        [],
      );
    });

    test("has each plural form that whole numbers take", () => {
      const rules = new Intl.PluralRules(language);
      const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
      const all = Object.assign({}, ...partsOf(language).map((part) => allEntries(language, part)));
      const plurals = Object.keys(all).filter((key) => key.endsWith(".other"));
      assert.ok(plurals.length > 0);
      assert.deepEqual(
        absent(
          plurals.flatMap((key) => [...forms].map((form) => key.replace(PLURAL, `.${form}`))),
          all,
        ),
        [],
      );
    });

    if (language === "en") return;

    test("has the English parts", () => {
      assert.deepEqual(partsOf(language), partsOf("en"));
    });

    test("has a label for each made-up token", () => {
      const counts = (code) =>
        Object.entries(entries(code, "app.json"))
          .filter(([key]) => key.startsWith("made_up_tokens."))
          .map(([key, labels]) => [key, labels.split("\n").length])
          .sort();
      assert.deepEqual(counts(language), counts("en"));
    });

    for (const part of partsOf("en")) {
      test(`${part} has exactly the English keys`, () => {
        const [english, translated] = [entries("en", part), entries(language, part)];
        assert.deepEqual(
          {
            missing: absent(Object.keys(english), translated),
            surplus: absent(Object.keys(translated), english),
          },
          { missing: [], surplus: [] },
        );
      });

      test(`${part} keeps the placeholders and mark targets`, () => {
        const [english, translated] = [entries("en", part), entries(language, part)];
        for (const key of Object.keys(english).filter((key) => Object.hasOwn(translated, key))) {
          assert.deepEqual(
            { key, ...skeleton(translated[key]) },
            { key, ...skeleton(english[key]) },
          );
        }
      });
    }
  });
}
