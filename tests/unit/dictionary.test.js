import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { canSpell, parseDictionary } from "../../templates/js/features/match/dictionary.js";
import { sfc32 } from "../../templates/js/solver/random.js";
import { builtWordList } from "../browser/support/word-list.js";

const root = new URL("../..", import.meta.url);
const packed = builtWordList();
const dictionary = parseDictionary(packed);

const rowsOf = (name) =>
  readFileSync(new URL(`content/words/${name}.txt`, root), "utf8")
    .match(/^[a-z].*/gm)
    .map((line) => line.split(" "));
const sorted = (word) => [...word].sort().join("");

const removed = new Set(rowsOf("remove").flat());
const sizes = new Map(rowsOf("list"));
for (const [word, size] of rowsOf("add")) sizes.set(word, size ?? sizes.get(word) ?? 50);
const list = [...sizes].filter(([word]) => !removed.has(word)).sort(([a], [b]) => (a < b ? -1 : 1));
const neverShow = new Set(rowsOf("never-show").flat());

test("every word of the list survives packing", () => {
  assert.ok(list.length > 140_000);
  assert.ok(list.every(([word]) => dictionary.has(word)));
  for (const word of removed) assert.ok(!dictionary.has(word), word);
});

test("the format takes any alphabet, and words of any length", () => {
  const foreign = parseDictionary("number-chain words 2\n0père3écheresses11ёлка\n01I\nклаё\n");
  for (const word of ["père", "pécheresses", "ёлка"]) assert.ok(foreign.has(word), word);
  assert.ok(!foreign.has("pere"));
  assert.deepEqual(foreign.best("акёлм", 3), [{ word: "ёлка", rare: true }]);
  assert.deepEqual(foreign.conundrums, [{ scramble: "клаё", answer: "ёлка" }]);
});

test("a checkout that changes the line ends does no harm", () => {
  assert.deepEqual(parseDictionary(packed.replaceAll("\n", "\r\n")).conundrums, dictionary.conundrums);
});

test("real words are accepted; names, abbreviations and strays are not", () => {
  for (const word of "colour color cafe realise realize".split(" ")) assert.ok(dictionary.has(word), word);
  for (const word of [..."london sarah nasa dept csch archeol psid neglig cat colou zzzzz can't".split(" "), ""]) {
    assert.ok(!dictionary.has(word), word);
  }
});

/** Asserts that the dictionary accepts, or refuses, every word of each kind. */
function assertKinds(accepted, kinds) {
  for (const [kind, words] of Object.entries(kinds)) {
    const wrong = words.split(" ").filter((word) => dictionary.has(word) !== accepted);
    assert.deepEqual(wrong, [], kind);
  }
}

test("everyday modern words are accepted, with their inflections", () => {
  assertKinds(true, {
    "short forms": "admin admins maths tech stat vocab merch",
    british: "leant loch annexe bangers neurone cashpoint jobcentre numpty squaddies",
    technology: "wifi barcode barcoded passcode webmail upvote gameplay captcha dashcam",
    food: "mojito mojitos prosecco paneer tagine umami banoffee macaron traybake",
    clothes: "onesie onesies jeggings tankini bootcut niqab",
    informal: "hangry bromance bestie noob shouty glamping",
    prefixed: "rehome rehomes rehomed rehoming rebrand rewilding unfollow unmute upcycled declutter",
  });
});

test("what a player knows only as a name is refused, with its inflections", () => {
  assertKinds(false, {
    people: "james jameses emma laura patrick oliver einstein einsteins",
    places: "paris parises spain spained spaining canada texas berlin berlins bristol",
    "peoples and feasts": "english german germans greek swiss easter",
    brands: "honda fedex fedexed reebok",
    "abbreviations and fragments": "kcal ufos calif situ versa aswell hominidae",
  });
});

test("a name that is also an ordinary word is accepted", () => {
  assertKinds(true, {
    names: "china turkey john frank japan mark robin brazil jersey tesla",
    "forms of other words": "chaos changed starred curries hogging mourning",
  });
});

test("each line of the built-in add.txt and remove.txt has an effect", () => {
  const scowl = new Map(rowsOf("list"));
  for (const [word, size] of rowsOf("add")) assert.ok(scowl.get(word) !== size && !removed.has(word), word);
  for (const word of removed) assert.ok(scowl.has(word), word);
});

test("no conundrum shows a word that reads as a name or a misspelling", () => {
  const shown = new Set(
    dictionary.conundrums.flatMap(({ scramble, answer }) => [answer, scramble.slice(0, 4), scramble.slice(4)]),
  );
  for (const word of "aline ares maria chile altho nite outstript christian".split(" ")) {
    assert.ok(!shown.has(word), word);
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
