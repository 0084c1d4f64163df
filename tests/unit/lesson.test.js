import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC } from "../../templates/js/core/levels.js";
import { randomPuzzle } from "../../templates/js/core/series.js";
import { backward, forward, isOver, linesUsing, opening } from "../../templates/js/features/present/lesson.js";

const PUZZLES = Array.from({ length: 30 }, (_, seed) => randomPuzzle(`${seed}`, CLASSIC));
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);

test("an answer's numbers are its marked tiles and its own results, each used once", () => {
  for (const { rack, targets } of PUZZLES) {
    for (const target of targets) {
      const lines = linesUsing(rack, target);
      const marked = rack.filter((_, place) => lines[place]);
      const results = target.way.slice(0, -1).map(({ result }) => result);
      assert.deepEqual(sorted([...marked, ...results]), sorted(target.way.flatMap(({ left, right }) => [left, right])));
      for (const [place, line] of lines.entries()) {
        if (line) assert.ok([target.way[line - 1].left, target.way[line - 1].right].includes(rack[place]));
      }
    }
  }
});

test("a result is not mistaken for a tile of the same value", () => {
  const way = [
    { left: 3, op: "+", right: 2, result: 5 },
    { left: 9, op: "*", right: 5, result: 45 },
  ];
  assert.deepEqual(linesUsing([9, 5, 3, 2], { value: 45, steps: 2, way }), [2, 0, 1, 1]);
});

test("Back undoes each Next, and neither runs off its end", () => {
  const [puzzle] = PUZZLES;
  let place = opening(puzzle);
  assert.deepEqual(backward(place), place);
  let presses = 0;
  for (; !isOver(puzzle, place); presses++) {
    assert.deepEqual(backward(forward(puzzle, place)), place);
    place = forward(puzzle, place);
  }
  assert.equal(presses, 2 + 3 + 4 + 5 + 3);
  assert.deepEqual(forward(puzzle, place), place);
});
