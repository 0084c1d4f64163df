import assert from "node:assert/strict";
import { test } from "node:test";
import { isShowRound } from "../../templates/js/core/deal.js";
import { readQuery } from "../../templates/js/features/solver-page/query.js";
import { gradeOf } from "../../templates/js/solver/grades.js";
import { rate } from "../../templates/js/solver/rating.js";
import { solve } from "../../templates/js/solver/solve.js";
import { rateRange } from "../../templates/js/solver/survey.js";
import { seeded } from "./support.js";

const gradeFor = (tiles, target, ops) => gradeOf(rate(tiles, target, ops).difficulty);

test("well-known targets get the word that a player would give them", () => {
  assert.equal(gradeFor([75, 9, 7, 4, 4, 3], 307), "easy");
  assert.equal(gradeFor([25, 50, 75, 100, 3, 6], 952), "fiendish");
});

test("the way shown is the one that a person would think of", () => {
  const { problem } = readQuery(new URLSearchParams({ tiles: [75, 8, 8, 6, 3, 2] }));
  assert.equal(solve(problem, 157, false, () => 0).solutions[0].expression, "75 * 2 + 6 + 8 / 8");
});

test("only a round that the show could set is compared with television", () => {
  const rack = [100, 75, 10, 10, 2, 1];
  assert.ok(isShowRound(rack, 100, "+-*/") && isShowRound(rack, 999, "+-*/"));
  for (const other of [
    [rack, 99, "+-*/"],
    [rack, 1000, "+-*/"],
    [rack, 500, "+-*"],
    [rack.slice(1), 500, "+-*/"],
    [[75, 75, 10, 10, 2, 1], 500, "+-*/"],
    [[100, 10, 10, 10, 2, 1], 500, "+-*/"],
    [[100, 20, 10, 10, 2, 1], 500, "+-*/"],
  ]) {
    assert.equal(isShowRound(...other), false, `${other}`);
  }
});

test("a tile takes no effort, and an impossible target has no difficulty", () => {
  assert.deepEqual(rate([7, 3], 7), { difficulty: 0, ways: 1 });
  assert.deepEqual(rate([1, 1, 2, 2, 3, 3], 999), { difficulty: null, ways: 0 });
  assert.deepEqual(rate([7, 3], 21, "+-"), { difficulty: null, ways: 0 });
});

test("a range is rated as its values are one by one, and the ways are those that the solver lists", () => {
  const below = seeded(24);
  let possible = 0;
  for (let round = 0; round < 60; round++) {
    const tiles = Array.from({ length: 1 + below(6) }, () => 1 + below([3, 10, 100][below(3)]));
    const ops = ["+-*/", "+-*/", "+-*", "+-"][below(4)];
    const range = rateRange(tiles, 5, 120, ops);
    for (let sample = 0; sample < 4; sample++) {
      const target = 5 + below([10, 116][below(2)]);
      const { difficulty, ways } = rate(tiles, target, ops);
      const { problem } = readQuery(new URLSearchParams({ tiles, target, ops }));
      const { exact, solutions } = solve(problem, target, true, () => 0);
      const message = `${target} from ${tiles} with ${ops}`;
      assert.equal(range.get(target) ?? null, difficulty, message);
      assert.equal(ways, exact ? solutions.length : 0, message);
      assert.equal(difficulty !== null, exact, message);
      possible += exact;
    }
  }
  assert.ok(possible > 60, "many of the targets must be possible");
});
