import assert from "node:assert/strict";
import { test } from "node:test";
import { adviceFrom, placesOf, stagesOf } from "../../templates/js/core/advice.js";
import { findHint } from "../../templates/js/core/hint.js";
import { LEVELS } from "../../templates/js/core/levels.js";
import { practicePuzzle } from "../../templates/js/core/practice.js";
import { randomPuzzle } from "../../templates/js/core/series.js";
import { positionAfter, stepFrom, whyIllegal } from "../../templates/js/core/working.js";
import { gradeOf } from "../../templates/js/solver/grades.js";
import { shortestWay } from "../../templates/js/solver/rack/search.js";
import { rate } from "../../templates/js/solver/rating.js";
import { seeded } from "./support.js";

/** Adds some legal moves that do not make the target. */
function wander(rack, from, target, ops, count, below) {
  const moves = [...from];
  for (let tries = 0; moves.length < from.length + count && tries < 50; tries++) {
    const { numbers } = positionAfter(rack, moves);
    const [a, op, b] = [below(rack.length), ops[below(ops.length)], below(rack.length)];
    const step = a !== b && numbers[a] && numbers[b] && stepFrom(numbers[a], op, numbers[b]);
    if (step && !whyIllegal(step) && step.result !== target) moves.push([a, op, b]);
  }
  return moves;
}

const canMake = (numbers, value, ops) => shortestWay(numbers.filter(Boolean), value, ops).value === value;

test("hints from any position reach the target, and never mislead", () => {
  const below = seeded(12);
  const seen = new Set();
  for (let round = 0; round < 200; round++) {
    const rules = Object.values(LEVELS)[round % 4];
    const { rack, targets } = randomPuzzle(`${round}`, rules);
    const { value, way } = targets[below(targets.length)];
    let moves = wander(rack, [], value, rules.ops, below(rack.length), below);
    // Every other time, the player was given the puzzle's own idea before they wandered.
    const found = findHint(rack, moves, value, rules.ops, undefined, round % 8 < 4 ? way.at(-1) : undefined);
    const plan = { from: moves.slice(0, found.kept), way: found.way };
    const where = `${value} from ${rack} after ${JSON.stringify(moves)}`;

    // It undoes no more than it must.
    const { undo } = adviceFrom(rack, moves, plan);
    for (let fewer = 0; fewer < undo; fewer++) {
      assert.ok(!canMake(positionAfter(rack, moves.slice(0, moves.length - fewer)).numbers, value, rules.ops), where);
    }
    for (let steps = found.way.length; steps > 0; steps--) {
      const advice = adviceFrom(rack, moves, plan);
      for (const { stage } of stagesOf(advice, moves)) seen.add(stage);
      assert.equal(advice.left.length, steps, where);

      // The idea is true, and what it asks for can be made.
      const last = advice.left.at(-1);
      assert.equal(stepFrom(last.left, last.op, last.right).result, value, where);
      assert.equal(advice.needed.length > 0, steps > 1, where);
      seen.add(advice.needed.length);
      for (const number of advice.needed) {
        assert.ok([last.left, last.right].includes(number) && canMake(advice.numbers, number, rules.ops), where);
      }

      const [step] = advice.left;
      const [from, to] = placesOf(advice.numbers, step);
      assert.ok(rules.ops.includes(step.op), where);
      moves = [...moves.slice(0, moves.length - advice.undo), [from, step.op, to]];

      // Whatever the player does next, a plan that claims to hold still leads to the target.
      const strayed = wander(rack, moves, value, rules.ops, 1, below);
      if (steps > 1 && adviceFrom(rack, strayed, plan).undo === 0) {
        assert.ok(canMake(positionAfter(rack, strayed).numbers, value, rules.ops), where);
      }
    }
    assert.equal(positionAfter(rack, moves).steps.at(-1).result, value, where);
  }
  assert.deepEqual([...seen].sort(), [0, 1, 2, "idea", "step", "undo"]);
});

test("a hint keeps to the idea that was given, by the way that ranks first", () => {
  const rack = [75, 9, 7, 4, 4, 3];
  const hintFor = (target, idea) => findHint(rack, [], target, undefined, undefined, idea).way;
  assert.deepEqual(hintFor(150).at(-1), stepFrom(2, "*", 75));
  assert.deepEqual(hintFor(150, stepFrom(147, "+", 3)).at(-1), stepFrom(147, "+", 3));
  for (let target = 101; target < 999; target += 9) {
    const { value, way } = shortestWay(rack, target);
    if (value === target) assert.deepEqual(hintFor(target, way.at(-1)), way, `${target}`);
  }
});

test("a practice puzzle has the large tiles and the difficulty that were asked for", () => {
  for (let large = 0; large <= 4; large++) {
    const { rack } = practicePuzzle(`${large}`, LEVELS.classic, { large });
    assert.equal(rack.filter((tile) => tile > 10).length, large);
  }
  for (const grade of ["easy", "medium", "hard", "fiendish"]) {
    const { rack, targets } = practicePuzzle(grade, LEVELS.classic, { grade });
    assert.deepEqual(
      targets.map(({ value }) => gradeOf(rate(rack, value).difficulty)),
      Array(4).fill(grade),
    );
  }
});
