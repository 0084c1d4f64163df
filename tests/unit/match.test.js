import assert from "node:assert/strict";
import { test } from "node:test";
import { pickConundrum, withDraw } from "../../templates/js/rules/match/choosing.js";
import { judgeNumbers } from "../../templates/js/rules/match/judging.js";
import { currentRound, newMatch, stageOf, withNextRound, withRound } from "../../templates/js/rules/match/match.js";
import { result } from "../../templates/js/rules/match/report.js";
import { seeded } from "./support.js";

const start = (...players) => newMatch({ players, seconds: 0, starter: 0, bestBefore: null });

function drawAll(from, stacks, below) {
  let match = from;
  while (stageOf(match) === "choosing") match = withDraw(match, stacks[below(stacks.length)], below);
  return currentRound(match);
}

test("however they are chosen, there are 3 to 5 vowels, and the tiles come from the 24", () => {
  const below = seeded(5);
  const vowelCounts = new Set();
  for (let i = 0; i < 300; i++) {
    vowelCounts.add(drawAll(start("A"), ["Vowel", "Consonant"], below).letters.match(/[aeiou]/g).length);
    const { tiles, target } = drawAll(withNextRound(start("A")), ["Large", "Small"], below);
    assert.ok(target >= 100 && target <= 999 && tiles.length === 6);
    for (const tile of tiles) assert.ok(tiles.filter((other) => other === tile).length <= (tile > 10 ? 1 : 2));
  }
  assert.deepEqual([...vowelCounts].sort(), [3, 4, 5]);
});

test("no conundrum comes again until all have been seen", () => {
  const conundrums = [..."abcde"].map((answer) => ({ scramble: answer, answer }));
  const below = seeded(9);
  let seen = [];
  const answers = Array.from({ length: 10 }, () => {
    const picked = pickConundrum(conundrums, seen, below);
    seen = picked.seen;
    return picked.answer;
  });
  assert.deepEqual([new Set(answers.slice(0, 5)).size, new Set(answers.slice(5)).size], [5, 5]);
});

test("the numbers bands end at 0, 5 and 10, and a tile counts", () => {
  const points = (target) => judgeNumbers({ tiles: [100], target, turns: [{ closest: [] }] }, []).answers[0].points;
  assert.deepEqual([100, 101, 105, 106, 110, 111].map(points), [10, 7, 7, 5, 5, 0]);
});

test("equal scores are a draw", () => {
  const outcome = { answers: [{ points: 7 }, { points: 7 }], most: 10 };
  assert.equal(result(withRound(start("A", "B"), { outcome })), "A draw, at 7 each");
});
