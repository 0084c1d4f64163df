import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { hintText } from "../../templates/js/player/hints.js";
import { createTranslator } from "../../templates/js/text/messages.js";
import { t as english, MESSAGES } from "./support.js";

/** Every text in quotes that has the shape of a key, in the files of a folder. */
function keysIn(folder, pattern) {
  const root = new URL(`../../${folder}/`, import.meta.url);
  const names = readdirSync(root, { recursive: true }).filter((name) => pattern.test(name));
  const quoted = names.flatMap((name) => readFileSync(new URL(name, root), "utf8").match(/"[a-z_]+\.[a-z_]+"/g) ?? []);
  return quoted
    .map((text) => text.slice(1, -1))
    .filter((key) => key !== "zero.empty") // The name of a glyph.
    .filter((key) => !/\.(js|css|html|txt|toml|md|png|svg|xml|webmanifest)$/.test(key));
}

test("the code names no message that the catalogue lacks, and the catalogue has none that is unused", () => {
  const used = new Set([
    ...keysIn("templates", /\.(js|html)$/),
    ...keysIn("gen", /(?<!_test)\.go$|clippings\/.*\.(txt|html)$/),
    ...keysIn("cmd", /serve\.go$/),
  ]);
  assert.deepEqual(
    [...used].filter((key) => !(key in MESSAGES)),
    [],
  );
  // The build makes the keys of a section's title and description from its name.
  const isOfSection = (key) =>
    /\.(title|description)$/.test(key) &&
    readdirSync(new URL("../../templates/layouts", import.meta.url)).includes(`${key.split(".")[0]}.html`);
  assert.deepEqual(
    Object.keys(MESSAGES).filter((key) => !used.has(key) && !isOfSection(key)),
    [],
  );
});

test("a count takes its language's plural form and grouping", () => {
  const t = createTranslator("pl", { steps: { one: "{count} krok", few: "{count} kroki", other: "{count} kroków" } });
  assert.deepEqual(
    [1, 22, 5, 12_345].map((count) => t("steps", { count })),
    ["1 krok", "22 kroki", "5 kroków", "12\u00a0345 kroków"],
  );
});

test("a player's text fills its blank as it is", () => {
  const t = createTranslator("en", { wins: "{name} wins, {score}" });
  assert.equal(t("wins", { name: "{score} $& $1", score: 7 }), "{score} $& $1 wins, 7");
});

test("a line cannot break inside a hint's sum", () => {
  const advice = { undo: 0, left: [{ left: 75, op: "*", right: 4, result: 300 }], needed: [4], numbers: [] };
  assert.equal(hintText(english, { advice, stage: "step" }), "Try 75\u00a0×\u00a04.");
});
