import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { canSpell, parseDictionary } from "../../templates/js/rules/dictionary.js";
import { sfc32 } from "../../templates/js/rules/random.js";

const root = new URL("../..", import.meta.url);
const packed = readFileSync(new URL("content/words/packed.txt", root), "utf8");
const dictionary = parseDictionary(packed);

const rowsOf = (name) =>
  readFileSync(new URL(`content/words/${name}.txt`, root), "utf8")
    .match(/^[a-z].*/gm)
    .map((line) => line.split(" "));
const sorted = (word) => [...word].sort().join("");

const list = rowsOf("list");
const neverShow = new Set(rowsOf("never-show").flat());

test("every word of the list survives packing", () => {
  assert.ok(list.length > 140_000);
  assert.ok(list.every(([word]) => dictionary.has(word)));
  const scrambled = list.filter(([, , note]) => note && note !== "never-show");
  assert.deepEqual(
    dictionary.conundrums,
    scrambled.map(([answer, , scramble]) => ({ scramble, answer })),
  );
});

test("the list was remade after the short lists last changed", () => {
  for (const [word] of rowsOf("add")) assert.ok(dictionary.has(word), word);
  for (const [word] of rowsOf("remove")) assert.ok(!dictionary.has(word), word);
  const marked = list.filter(([, , note]) => note === "never-show").map(([word]) => word);
  assert.deepEqual(new Set(marked), neverShow);
});

test("real words are accepted; names, abbreviations and strays are not", () => {
  for (const word of "colour color cafe realise realize".split(" ")) assert.ok(dictionary.has(word), word);
  for (const word of [..."london sarah nasa dept csch archeol psid neglig cat colou zzzzz can't".split(" "), ""]) {
    assert.ok(!dictionary.has(word), word);
  }
});

test("every conundrum has exactly one answer, hidden in two words fit to show", () => {
  const anagrams = new Map();
  for (const [word] of list) {
    if (word.length === 9) anagrams.set(sorted(word), [...(anagrams.get(sorted(word)) ?? []), word]);
  }
  assert.ok(dictionary.conundrums.length > 2000);
  for (const { scramble, answer } of dictionary.conundrums) {
    assert.deepEqual(anagrams.get(sorted(scramble)), [answer]);
    assert.ok(!(scramble + scramble).includes(answer), `${scramble} gives itself away`);
    for (const word of [answer, scramble.slice(0, 4), scramble.slice(4)]) {
      assert.ok(dictionary.has(word) && !neverShow.has(word), word);
    }
  }
});

test("the best words are those that trying every word finds", () => {
  const { next } = sfc32([1, 2, 3, 4]);
  const draw = (stack, length) => Array.from({ length }, () => stack[next() % stack.length]).join("");
  for (let round = 0; round < 25; round++) {
    const letters = draw("aaeeeiiou", 4) + draw("bcddfghllmnnprrssttvwy", 5);
    const expected = list
      .filter(([word]) => canSpell(word, letters) && !neverShow.has(word))
      .sort(([a, sizeA], [b, sizeB]) => b.length - a.length || sizeA - sizeB)
      .map(([word, size]) => ({ word, rare: size > 70 }));
    assert.deepEqual(dictionary.best(letters, Infinity), expected, letters);
    assert.deepEqual(dictionary.best(letters, 3), expected.slice(0, 3), letters);
  }
  assert.deepEqual(dictionary.best("qqqqqqqqq", 3), []);
});

test("never-show words are accepted but not shown", () => {
  for (const word of neverShow) {
    assert.ok(dictionary.has(word), word);
    assert.ok(!dictionary.best(word, Infinity).some((found) => found.word === word), word);
  }
});

test("a letter spells only once", () => {
  assert.ok(canSpell("tree", "eterxyzab"));
  assert.ok(!canSpell("tree", "terxyzabc"));
});

test("anything but a whole list is refused", () => {
  const holed = packed.slice(0, 1000) + packed.slice(2000);
  for (const text of ["", "<!doctype html><h1>Not found</h1>", packed.slice(0, 99_999), packed.slice(0, -2), holed]) {
    assert.throws(() => parseDictionary(text), /not a whole word list/);
  }
});
