// The command line and the solver page must give the same answers, so both solve the same random problems.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { drawPuzzle } from "../../templates/js/core/draw.js";
import { readQuery } from "../../templates/js/features/solver-page/query.js";
import { check } from "../../templates/js/solver/check.js";
import { gradeOf } from "../../templates/js/solver/grades.js";
import { shortestWay } from "../../templates/js/solver/rack/search.js";
import { rateProblem } from "../../templates/js/solver/rating.js";
import { solve } from "../../templates/js/solver/solve.js";
import { survey } from "../../templates/js/solver/survey.js";
import compile from "../browser/support/setup.js";
import { program } from "../browser/support/site.js";
import { randomWorking } from "./random-working.js";
import { seeded } from "./support.js";

// To try more problems, or other ones: PARITY_ROUNDS=3000 PARITY_SEED=7 node --test tests/unit/solver-parity.test.js
const ROUNDS = Number(process.env.PARITY_ROUNDS ?? 80);
const SEED = Number(process.env.PARITY_SEED ?? 952);

after(compile());

const neverLate = () => 0;

function runGo(command, { tiles, ...flags }) {
  const options = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  const args = [command, `${tiles}`, ...options, "--timeout=24h"];
  return execFileSync(program(), args, { maxBuffer: 2 ** 28, encoding: "utf8" });
}

const askGo = (command, flags) => JSON.parse(runGo(command, { ...flags, json: true }));

/** Small tiles repeat and cancel out. Large ones come near 2⁵³, where an answer may not be proven. */
function randomProblem(below) {
  const pick = (choices) => choices[below(choices.length)];
  const small = () => 1 + below(pick([3, 10, 100]));
  const round = () => 1000 * (1 + below(9));
  const huge = () => 1_000_000 - below(10);
  const kinds = pick([[small], [small], [round], [huge], [small, round, huge]]);
  const fractions = below(2) === 0;
  const tiles = Array.from({ length: pick([1, 2, 3, 4, 4, 5, 5, fractions ? 5 : 6]) }, () => pick(kinds)());
  const ops = [..."+-*/"].filter(() => below(3)).join("") || "+-*/";
  const sizes = pick([{}, {}, { "use-all": true }, { steps: below(tiles.length) }, { "max-steps": below(6) }]);
  const steps = Math.min(sizes.steps ?? sizes["max-steps"] ?? Infinity, tiles.length - 1);
  const someOf = (list, most) => (below(3) ? [] : [...list].filter(() => below(2)).slice(0, most));
  const required = { "must-use": someOf(tiles, steps + 1).join(), "must-sign": someOf(ops, steps).join("") };
  return { tiles, ops, fractions, ...sizes, ...required };
}

const randomTarget = (below) => 1 + below([30, 1000, 1000, 1_000_000_000][below(4)]);

for (const all of [false, true]) {
  test(`Go and JavaScript agree on ${all ? "every solution" : "the best solution"}`, () => {
    const below = seeded(SEED + Number(all));
    const outcomes = new Set();
    for (let round = 0; round < ROUNDS; round++) {
      const flags = { ...randomProblem(below), target: randomTarget(below), all };
      const { problem, target } = readQuery(new URLSearchParams(flags));
      const shared = ({ exact, proven, complete, solutions }) => ({ flags, exact, proven, complete, solutions });
      const answer = solve(problem, target, all, neverLate);
      assert.deepEqual(shared(answer), shared(askGo("solve", flags)));
      outcomes.add(answer.exact ? "exact" : "inexact").add(answer.proven ? "proven" : "not proven");
    }
    assert.equal(outcomes.size, 4, "the problems must reach every kind of answer");
  });
}

test("Go and JavaScript agree on the values that can be made", () => {
  const below = seeded(SEED + 2);
  for (let round = 0; round < ROUNDS; round++) {
    const from = randomTarget(below);
    const flags = { ...randomProblem(below), from, to: Math.min(from + below(1000), 1_000_000_000) };
    const { whyUnproven, fewest } = survey(readQuery(new URLSearchParams(flags)).problem, from, flags.to, neverLate);
    const go = askGo("results", flags);
    assert.deepEqual(
      { flags, proven: !whyUnproven, fewest },
      { flags, proven: go.proven, fewest: new Map(go.results.map(({ value, steps }) => [value, steps])) },
    );
  }
});

test("Go and JavaScript agree on how hard a target is", () => {
  const below = seeded(SEED + 5);
  let possible = 0;
  for (let round = 0; round < ROUNDS / 2; round++) {
    const rules = randomProblem(below);
    const { problem } = readQuery(new URLSearchParams(rules));
    // The closest value can be made, which a random target seldom can.
    const wanted = randomTarget(below);
    const closest = solve(problem, wanted, false, neverLate).solutions[0]?.value;
    const target = Number.isInteger(closest) && closest <= 1e9 && below(5) ? closest : wanted;
    const flags = { ...rules, target, rate: true };
    const go = askGo("solve", flags);
    const rating = rateProblem(problem, target);
    assert.deepEqual({ flags, ...rating }, { flags, difficulty: go.difficulty, ways: go.solution_count });
    assert.equal(
      survey(problem, target, target, neverLate).difficulties.get(target) ?? null,
      go.difficulty,
      JSON.stringify(flags),
    );
    possible += go.exact;
  }
  assert.ok(possible > ROUNDS / 8, "many of the targets must be possible");
});

test("Go and JavaScript give the same verdict on working, right or wrong", () => {
  const below = seeded(SEED + 6);
  const outcomes = new Set();
  for (let round = 0; round < ROUNDS * 2; round++) {
    const flags = { ...randomProblem(below), target: randomTarget(below) };
    const { problem, target } = readQuery(new URLSearchParams(flags));
    const tiles = flags.tiles.map((tile) => (below(10) ? tile : -tile));
    const working = randomWorking(below, tiles);
    const options = Object.entries({ ...flags, tiles }).map(([name, value]) => `--${name}=${value}`);
    const output = execFileSync(program(), ["check", "--json", ...options, "--", working]);
    const { message, ...go } = JSON.parse(output);
    const { details, ...verdict } = check(working, problem, target, tiles);
    assert.deepEqual({ working, options, ...verdict }, { working, options, ...go });
    outcomes.add(go.reason);
  }
  assert.ok(outcomes.has(undefined) && outcomes.size > 10, "the working must be valid, and invalid in many ways");
});

test("Go and JavaScript draw the lines between the grades in the same places", () => {
  const tiles = [25, 50, 75, 100, 3, 6];
  const { problem } = readQuery(new URLSearchParams({ tiles }));
  const rising = [...survey(problem, 100, 999, neverLate).difficulties].sort(([, a], [, b]) => a - b);
  const grades = rising.map(([, difficulty]) => gradeOf(difficulty));
  assert.equal(new Set(grades).size, 4);
  for (const grade of new Set(grades)) {
    for (const [target] of [rising[grades.indexOf(grade)], rising[grades.lastIndexOf(grade)]]) {
      assert.ok(runGo("solve", { tiles, target, rate: true }).includes(`(${grade})`), `${target} is ${grade}`);
    }
  }
});

test("a day's puzzle, a hint, the solver page, `solve` and `results` all show the same way", () => {
  const below = seeded(SEED + 3);
  let waysThroughLargeNumbers = 0;
  for (let round = 0; round < ROUNDS / 15; round++) {
    // tests/unit/draw.test.js checks that Go draws the same puzzles, with the same ways.
    const { rack: tiles, targets } = drawPuzzle(`${SEED + round}`, "2026-12-25");
    const { results } = askGo("results", { tiles, to: 2000 });
    const samples = Array.from({ length: 6 }, () => ({ value: results[below(results.length)].value }));
    for (const { value, way } of [...targets, ...samples]) {
      const flags = { tiles, target: value };
      const [solution] = askGo("solve", flags).solutions;
      const { problem } = readQuery(new URLSearchParams(flags));
      const message = `${value} from ${tiles}`;
      assert.equal(results.find((result) => result.value === value).expression, solution.expression, message);
      assert.deepEqual(solve(problem, value, false, neverLate).solutions, [solution], message);
      assert.deepEqual(shortestWay(tiles, value).way, solution.way, message);
      // A day's way keeps within its level's ceiling, which the solver does not have.
      if (solution.way.some(({ result }) => result > 1000)) waysThroughLargeNumbers++;
      else if (way) assert.deepEqual(way, solution.way, message);
    }
  }
  assert.ok(waysThroughLargeNumbers > 0, "the problems must include a way that passes 1,000");
});

test("a hint shows the solver's way from any numbers that are left", () => {
  const below = seeded(SEED + 4);
  for (let round = 0; round < ROUNDS * 2; round++) {
    const tiles = Array.from({ length: 2 + below(4) }, () => 1 + below([4, 10, 100, 5000][below(4)]));
    const { problem, target } = readQuery(new URLSearchParams({ tiles, target: 1 + below([10, 1000][below(2)]) }));
    const [{ value, way }] = solve(problem, target, false, neverLate).solutions;
    assert.deepEqual(shortestWay(tiles, target), { value, way }, `${target} from ${tiles}`);
  }
});
