import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { drawPuzzle } from "../../templates/js/core/draw.js";
import { targetSets } from "../../templates/js/core/target-sets.js";
import { randomFor, sfc32 } from "../../templates/js/solver/random.js";
import { readJSON } from "./support.js";

const cases = readJSON("cases/draw.json");

function assertOutputs(outputs, next) {
  assert.deepEqual(Array.from(outputs, next), outputs);
}

test("the generator gives the pinned numbers", () => {
  for (const { state, outputs } of cases.sfc32) assertOutputs(outputs, sfc32(state).next);
});

test("numbers below a bound are the pinned ones", () => {
  for (const { state, n, outputs } of cases.below) {
    const random = sfc32(state);
    assertOutputs(outputs, () => random.below(n));
  }
});

test("a seed and a date start the pinned numbers", () => {
  for (const { seed, date, outputs } of cases.seeding) assertOutputs(outputs, randomFor(seed, date).next);
});

test("the pinned puzzles are drawn", () => {
  for (const { seed, date, rack, targets } of cases.puzzles) {
    const puzzle = drawPuzzle(seed, date);
    const drawn = { seed, date: puzzle.date, rack: puzzle.rack, targets: puzzle.targets.map(({ value }) => value) };
    assert.deepEqual(drawn, { seed, date, rack, targets });
  }
});

test("sets of targets are numbered in order, and keep their distance", () => {
  const sets = targetSets(
    [
      [1, 4, 9],
      [3, 4, 7],
      [7, 10],
    ],
    2,
  );
  const listed = Array.from({ length: sets.total }, (_, position) => sets.at(position).join(" "));
  assert.deepEqual(listed, ["1 4 7", "1 4 10", "1 7 10", "4 7 10"]);
  assert.equal(targetSets([[1], []], 2).total, 0);
});

for (const seed of ["number-chain", "café 🎲"]) {
  test(`the puzzles of "${seed}" equal Go's, with their ways`, () => {
    const command = ["run", "./cmd/numberchain", "puzzle", "1", "--to", "300", "--solutions", "--json", "--seed", seed];
    const printed = execFileSync("go", command, { cwd: new URL("../..", import.meta.url), encoding: "utf8" });
    const lines = printed.trim().split("\n");
    assert.equal(lines.length, 300);
    for (const line of lines) {
      const { date, rack, targets } = JSON.parse(line);
      assert.deepEqual(drawPuzzle(seed, date), { date, rack, targets });
    }
  });
}
