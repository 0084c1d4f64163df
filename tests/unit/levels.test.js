import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { drawPuzzle, racksDealt } from "../../templates/js/core/draw.js";
import { findHint } from "../../templates/js/core/hint.js";
import { LEVELS, TABLES } from "../../templates/js/core/levels.js";
import { practicePuzzle } from "../../templates/js/core/practice.js";
import { chosenPuzzle, randomPuzzle } from "../../templates/js/core/series.js";
import { GRADES } from "../../templates/js/solver/grades.js";
import { sfc32 } from "../../templates/js/solver/random.js";
import { plainDraw, plainGenerator } from "./plain-draw.js";
import { readJSON, seeded } from "./support.js";

// Go's tests read the same file. If a case fails, mend the code: published puzzles must never change.
const cases = readJSON("cases/levels.json");

const valuesOf = (puzzle) => puzzle.targets.map(({ value }) => value);
const datesFrom2027 = (length) =>
  Array.from({ length }, (_, day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10));

function drawInGo(requests) {
  const options = { cwd: new URL("../..", import.meta.url), input: JSON.stringify(requests), encoding: "utf8" };
  const printed = execFileSync("go", ["run", "./gen/puzzle/testdata/draw"], { ...options, maxBuffer: Infinity });
  const replies = printed.trim().split("\n");
  assert.equal(replies.length, requests.length);
  return requests.map((request, i) => ({ ...request, ...JSON.parse(replies[i]) }));
}

const multiplies = (way, tile) => way.some(({ left, op, right }) => op === "*" && [left, right].includes(tile));

function assertSameAsGo({ seed, rules, days }) {
  for (const day of days) {
    const about = JSON.stringify({ seed, rules, day });
    assert.deepEqual(drawPuzzle(seed, day.date, rules), day, about);
    for (const { value, way } of day.targets) {
      assert.ok(
        way.every(({ op, result }) => rules.ops.includes(op) && result <= rules.ceiling),
        about,
      );
      assert.deepEqual(
        findHint(day.rack, [], value, rules.ops, rules.ceiling, undefined, rules.table),
        { kept: 0, way },
        about,
      );
      if (rules.table) assert.ok(multiplies(way, rules.table), about);
    }
  }
}

test("the levels are the pinned ones, as Go's are", () => {
  assert.deepEqual(
    Object.entries(LEVELS),
    cases.levels.map(({ name, rules }) => [name, rules]),
  );
});

test("numbers below a bound of 2^32 or more are the pinned ones", () => {
  for (const { state, n, outputs } of cases.below) {
    for (const random of [sfc32(state), plainGenerator(state)]) {
      assert.deepEqual(
        outputs.map(() => random.below(n)),
        outputs,
      );
    }
  }
});

for (const { name, rules, puzzles } of [...cases.levels, ...cases.custom]) {
  test(`the pinned puzzles are drawn, and follow from the docs: ${name}`, () => {
    for (const pinned of puzzles) {
      const { seed, date, rack, targets, racks } = pinned;
      const puzzle = drawPuzzle(seed, date, rules);
      assert.deepEqual([puzzle.rack, valuesOf(puzzle)], [rack, targets]);
      assert.deepEqual(racksDealt(seed, date, rules, racks).at(-1), rack);
      assert.deepEqual(plainDraw(seed, date, rules), pinned);
    }
  });
}

test("every level's puzzles equal Go's, and a hint from the whole rack is the way shown", () => {
  const requests = Object.entries(LEVELS).map(([seed, rules]) => ({
    seed,
    rules,
    dates: datesFrom2027(rules.tiles < 6 ? 365 : 60),
  }));
  drawInGo(requests).forEach(assertSameAsGo);
});

test("every level takes every times table, and its puzzles equal Go's", () => {
  const requests = Object.entries(LEVELS).flatMap(([seed, rules]) =>
    TABLES.map((table) => ({ seed, rules: { ...rules, table }, dates: datesFrom2027(rules.tiles < 6 ? 20 : 2) })),
  );
  for (const reply of drawInGo(requests)) {
    assert.ok(!reply.refused, `${reply.seed} ${reply.rules.table}: ${reply.refused}`);
    assertSameAsGo(reply);
  }
});

test("a link's way and a later hint multiply the table's tile, unless that takes more steps", () => {
  for (const table of [4, 6, 3, 8]) {
    assert.ok(multiplies(chosenPuzzle([8, 6, 4, 3], [24], { ...LEVELS.junior, table }).targets[0].way, table));
    const hint = findHint([8, 6, 4, 3, 20, 30], [[5, "+", 4]], 74, "+-*", undefined, undefined, table);
    assert.ok(hint.kept === 1 && multiplies(hint.way, table));
    const idea = { left: 50, op: "+", right: 24, result: 74 };
    assert.ok(multiplies(findHint([50, 8, 6, 4, 3], [], 74, "+-*", undefined, idea, table).way, table));
  }
  assert.equal(findHint([20, 7, 3, 1], [], 19, "+-*", undefined, undefined, 7).way.length, 1);
});

test("practice keeps to a times table at any difficulty, and gives up on one that cannot be met", () => {
  for (const grade of [undefined, ...GRADES.slice(0, 2)]) {
    const { targets } = practicePuzzle("x", { ...LEVELS.junior, table: 7 }, { grade });
    assert.ok(targets.length && targets.every(({ way }) => multiplies(way, 7)), grade);
  }
  assert.equal(randomPuzzle("x", { ...LEVELS.junior, ops: "+-", table: 7 }), undefined);
});

function randomRules(below) {
  const between = (least, most) => least + below(most - least + 1);
  const pick = (...choices) => choices[below(choices.length)];
  const list = (length, largest) => Array.from({ length }, () => between(1, largest));
  const tiles = between(3, 6);
  const small = list(between(tiles, 20), pick(4, 10, 10, 30));
  const large = list(below(7), pick(50, 100, 1000));
  const mostLarge = between(0, Math.min(large.length, tiles));
  const highest = pick(30, 100, 1023, 1024, 9999, between(50, 3000));
  const steps = list(between(1, 4), tiles - 1);
  const outer = pick(0, 1, 2, 10);
  return {
    tiles,
    small,
    large,
    large_count: [between(0, mostLarge), mostLarge],
    target_range: [pick(1, between(1, highest >> 1)), highest],
    steps: below(3) ? steps.sort() : steps,
    ops: [..."+-*/"].filter(() => below(3)).join("") || "+-*/",
    ceiling: Math.max(highest, ...small, ...large) * pick(1, 1, 2, 100),
    near: [between(0, outer), outer],
  };
}

test("puzzles under random rules equal Go's, and follow from the docs", () => {
  const below = seeded(Number(process.env.RULES_SEED ?? 11));
  const requests = Array.from({ length: 150 }, (_, i) => ({
    seed: `rules ${i}`,
    rules: randomRules(below),
    dates: datesFrom2027(3),
  }));
  requests.push(...requests.slice(0, 40).map((one, i) => ({ ...one, rules: { ...one.rules, table: TABLES[i % 11] } })));
  const accepted = drawInGo(requests).filter(({ refused }) => !refused);
  assert.ok(accepted.length > requests.length / 2, `only ${accepted.length} sets of rules were accepted`);
  for (const reply of accepted) {
    assertSameAsGo(reply);
    const [day] = reply.days;
    const { rack, targets } = plainDraw(reply.seed, day.date, reply.rules);
    assert.deepEqual([day.rack, valuesOf(day)], [rack, targets], JSON.stringify(reply.rules));
  }
});

test("a hint goes above the ceiling only if that saves steps", () => {
  const results = (tiles, target, ceiling) =>
    findHint(tiles, [], target, "+-*/", ceiling).way.map(({ result }) => result);
  assert.deepEqual(results([50, 25, 7, 5, 2, 2], 881), [55, 32, 1760, 1762, 881]);
  assert.deepEqual(results([50, 25, 7, 5, 2, 2], 881, 1000), [27, 135, 133, 931, 881]);
  assert.deepEqual(results([100, 75, 8, 4], 937, 1000), [7500, 7496, 937]);
});

test("a hint takes back a move that only a missing sign could mend", () => {
  const moves = [[0, "*", 1]];
  assert.equal(findHint([6, 4, 2], moves, 12).kept, 1);
  assert.equal(findHint([6, 4, 2], moves, 12, "+-*").kept, 0);
  assert.equal(findHint([6, 2], [], 3, "+-*"), null);
});
