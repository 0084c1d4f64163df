import assert from "node:assert/strict";
import { test } from "node:test";
import { lastResult, positionAfter } from "../../templates/js/core/working.js";
import { runTask } from "../../templates/js/entries/worker-tasks.js";
import { chooseStack } from "../../templates/js/features/match/computer/choosing.js";
import { findWorking } from "../../templates/js/features/match/computer/numbers.js";
import { SKILLS, STRENGTHS } from "../../templates/js/features/match/computer/strengths.js";
import { findWord, guessConundrum } from "../../templates/js/features/match/computer/words.js";
import { canSpell, parseDictionary } from "../../templates/js/features/match/dictionary.js";
import { distanceOf } from "../../templates/js/features/match/judging.js";
import { gradeOf, PERCENT_SOLVED } from "../../templates/js/solver/grades.js";
import { randomFor } from "../../templates/js/solver/random.js";
import { rateRange } from "../../templates/js/solver/survey.js";
import { dealRound, playRound, shareOf } from "../bench/computer.js";
import { builtWordList } from "../browser/support/word-list.js";

const dictionary = parseDictionary(builtWordList());
const seeded = (name) => randomFor("computer test", name).below;
const times = (length, job) => Array.from({ length }, job);
const shareWith = (items, isCounted) => items.filter(isCounted).length / items.length;
const deal = (count, kind, below) => times(count, () => dealRound(kind, dictionary, below));

/** The luckiest chance there is: the computer sees all that it can. */
const lucky = () => 0;

/** A word list of a few words in order, each with its grade. */
function listOf(grades) {
  const words = Object.keys(grades);
  const packed = words.map((word, i) => (words[i - 1]?.length ?? 0) + word).join("");
  return parseDictionary(`number-chain words 2\n${packed}5wonderful\n${Object.values(grades).join("")}A\nflowunder\n`);
}

test("it draws only from an open stack", () => {
  const below = seeded("stacks");
  const choices = (round) => [...new Set(times(50, () => chooseStack({ letters: "", tiles: [], ...round }, below)))];
  assert.deepEqual(choices({ kind: "letters", letters: "aeiou" }), ["consonant"]);
  assert.deepEqual(choices({ kind: "letters", letters: "bcdfgh" }), ["vowel"]);
  assert.deepEqual(choices({ kind: "numbers", tiles: [25, 50, 75, 100] }), ["small"]);
});

test("it mostly picks three or four vowels and one or two large tiles, and sometimes the rest", () => {
  const below = seeded("picks");
  const vowels = deal(500, "letters", below).map(({ letters }) => letters.match(/[aeiou]/g).length);
  assert.deepEqual(new Set(vowels), new Set([3, 4, 5]));
  assert.ok(shareWith(vowels, (count) => count < 5) > 0.85);
  const large = deal(500, "numbers", below).map(({ tiles }) => tiles.filter((tile) => tile > 10).length);
  assert.deepEqual(new Set(large), new Set([0, 1, 2, 3, 4]));
  assert.ok(shareWith(large, (count) => count === 1 || count === 2) > 0.7);
});

test("its words are in the list, and use only the round's letters", () => {
  const below = seeded("words");
  for (const strength of STRENGTHS) {
    const rounds = deal(100, "letters", below);
    const words = rounds.map(({ letters }) => findWord(letters, dictionary, strength, below));
    assert.ok(shareWith(words, Boolean) > 0.75, strength);
    for (const [i, word] of words.entries()) {
      assert.ok(!word || (dictionary.has(word) && canSpell(word, rounds[i].letters)), word);
    }
  }
});

test("however lucky, it says no word that is too rare for it, or never to be shown", () => {
  const list = listOf({ painters: 8, pertains: 9, pirate: 4, pirates: 7, print: 2 });
  assert.deepEqual(
    STRENGTHS.map((strength) => findWord("painterss", list, strength, lucky)),
    ["print", "pirate", "pirates"],
  );
  for (const strength of STRENGTHS) {
    for (const word of ["painters", "pertains", "unlisted"]) {
      assert.equal(guessConundrum(word, list, strength, lucky), "");
    }
    assert.equal(guessConundrum("wonderful", list, strength, lucky), "wonderful");
    assert.equal(findWord("qzxjvuuio", list, strength, lucky), "");
  }
});

test("it misses longer and rarer words more", () => {
  const below = seeded("sight");
  const list = listOf({ blank: 0, cloudy: 0, mirth: SKILLS.regular.rarestGrade });
  const [short, long, rare] = ["blank", "cloudy", "mirth"].map((word) =>
    shareWith(
      times(300, () => findWord(word, list, "regular", below)),
      Boolean,
    ),
  );
  assert.ok(long > 0 && rare > 0 && short < 1);
  assert.ok(short > long + 0.2 && short > rare + 0.2);
});

test("its workings can be played on the board, and waste no step", () => {
  const below = seeded("workings");
  const awkward = [
    { tiles: [1, 1, 2, 2, 3, 3], target: 999 },
    { tiles: [1, 1, 2, 2, 3, 3], target: 100 },
    { tiles: [10, 10, 9, 9, 8, 8], target: 100 },
  ];
  for (const [i, { tiles, target }] of [...awkward, ...deal(30, "numbers", below)].entries()) {
    const moves = findWorking(tiles, target, STRENGTHS[i % STRENGTHS.length], below);
    const { numbers } = positionAfter(tiles, moves);
    const placesWithResults = new Set(moves.map(([, , to]) => to).filter((place) => numbers[place]));
    assert.ok(placesWithResults.size <= 1, `${tiles} → ${target}`);
  }
  assert.deepEqual(findWorking([100, 7, 5, 3, 2, 1], 100, "beginner", below), []);
});

test("Regular makes about as many of each grade's targets as the contestants did, and comes near the rest", () => {
  const tiles = [75, 9, 7, 4, 4, 3];
  const rated = [...rateRange(tiles, 100, 999)];
  for (const [grade, percent] of Object.entries(PERCENT_SOLVED)) {
    const targets = rated.filter(([, difficulty]) => gradeOf(difficulty) === grade).sort((a, b) => a[1] - b[1]);
    const [target] = targets[targets.length >> 1];
    // One random number decides a round, so the share made is the number at which it starts to miss.
    const distanceAt = (luck) => {
      const below = (limit) => Math.floor((limit * Math.min(luck, 99.9)) / 100);
      return distanceOf({ tiles, target }, findWorking(tiles, target, "regular", below));
    };
    assert.equal(distanceAt(percent - 10), 0, grade);
    assert.ok(distanceAt(percent + 10) > 0, grade);
    assert.ok(distanceAt(50) <= 10, grade);
  }
});

test("it never passes over a number that is both closer and easier than its answer", () => {
  const below = seeded("near misses");
  const tiles = [100, 25, 8, 7, 4, 3];
  const target = 985;
  const difficulties = rateRange(tiles, target - 100, target + 100);
  const answers = new Set(times(40, () => lastResult(tiles, findWorking(tiles, target, "regular", below))));
  assert.ok(answers.size > 1);
  for (const answer of answers) {
    const closer = [...difficulties].filter(([value]) => Math.abs(value - target) < Math.abs(answer - target));
    for (const [value, difficulty] of closer) assert.ok(difficulty > difficulties.get(answer), `${value}, ${answer}`);
  }
});

test("each strength takes more than the one before, in every kind of round", () => {
  const below = seeded("order");
  for (const [kind, count] of Object.entries({ letters: 100, conundrum: 100, numbers: 20 })) {
    const rounds = deal(count, kind, below);
    const [beginner, regular, champion] = STRENGTHS.map((strength) =>
      shareOf(rounds.map((round) => playRound(round, dictionary, strength, below))),
    );
    assert.ok(beginner > 0 && beginner < regular && regular < champion && champion < 1, kind);
  }
});

test("the worker finds the computer's working", async ({ mock }) => {
  mock.method(Math, "random", () => 0.5);
  const tiles = [75, 9, 7, 4, 4, 3];
  const replies = [];
  const reply = { postMessage: (moves) => replies.push(moves) };
  await runTask({ data: ["computer", tiles, 300, "champion"], ports: [reply] });
  assert.deepEqual(positionAfter(tiles, replies[0]).steps, [{ left: 75, op: "*", right: 4, result: 300 }]);
});
