// A language with no Latin letters and longer words than English, so that both English and cramped text show up.

import { readFileSync } from "node:fs";
import { parse, stringify } from "smol-toml";

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const GREEK = "αβςδεφγηιξκλμνοπθρστυϋωχψζ";
const GROWTH = 1.3;

const english = (name) => readFileSync(new URL(`../../../content/languages/en/${name}`, import.meta.url), "utf8");

function translateWord(word) {
  const letters = [...word.toLowerCase()].map((letter) => GREEK[LATIN.indexOf(letter)]).join("");
  return letters.padEnd(Math.floor(word.length * GROWTH), letters);
}

/** Leaves placeholders, the addresses of links and the keys of front matter as they are. */
const translate = (text) =>
  text.replace(/\{\{.*?\}\}|\{\w+\}|\]\([^)]*\)|<https?:[^>]*>|^(title|description):|[a-z]+/gim, (part) =>
    /^[a-z]+$/i.test(part) ? translateWord(part) : part,
  );

function translateAll(value) {
  if (typeof value === "string") return translate(value);
  if (Array.isArray(value)) return value.map(translate);
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, translateAll(inner)]));
}

const catalogue = translateAll(parse(english("messages.toml")));

/** A message in the pseudo-locale, such as "game.finish". */
export const pseudoMessage = (key) => key.split(".").reduce((table, name) => table[name], catalogue);

/** All that an owner writes to add a language: one catalogue and its articles. */
export const PSEUDO_LOCALE_FILES = {
  "content/site.toml": 'language = "qaa"',
  "content/messages.toml": stringify(catalogue),
  ...Object.fromEntries(
    ["faq.md", "how-it-works.md", "sources.md", "techniques.md"].map((name) => [
      `content/languages/qaa/${name}`,
      translate(english(name)),
    ]),
  ),
};
