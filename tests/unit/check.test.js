import assert from "node:assert/strict";
import { test } from "node:test";
import { readQuery } from "../../templates/js/features/solver-page/query.js";
import { check } from "../../templates/js/solver/check.js";
import { solve } from "../../templates/js/solver/solve.js";
import { randomWorking } from "./random-working.js";
import { MESSAGES, readJSON, seeded } from "./support.js";

const problemOf = (flags) => readQuery(new URLSearchParams(flags)).problem;
const neverLate = () => 0;

test("the cases that Go runs too", () => {
  for (const { working, want, ...flags } of readJSON("cases/check.json")) {
    const { details, ...verdict } = check(working, problemOf(flags), flags.target, flags.tiles);
    assert.deepEqual({ working, ...verdict }, { working, ...want });
  }
});

test("the length is bounded in characters", () => {
  const problem = problemOf({ tiles: 7 });
  assert.equal(check(`${"\u00a0".repeat(4999)}7`, problem, 7).valid, true);
  assert.equal(check(`${"\u00a0".repeat(5000)}7`, problem, 7).reason, "too_long");
  assert.equal(check("😀".repeat(5000), problem, 7).reason, "unreadable");
});

test("every solution passes, as an expression, as steps and as both", () => {
  const below = seeded(15);
  const bracketed = (op, number) => (op === "/" && typeof number === "string" ? `(${number})` : number);
  let checked = 0;
  for (let round = 0; round < 150; round++) {
    const tiles = Array.from({ length: 2 + below(4) }, () => 1 + below([4, 10, 1e6][below(3)]));
    const problem = problemOf({ tiles, fractions: below(2), "use-all": below(2) });
    for (const { expression, way, value, steps } of solve(problem, 1 + below(50), true, neverLate).solutions) {
      const lines = way.map(({ left, op, right, result }) => `${left} ${op} ${bracketed(op, right)} = ${result}`);
      for (const working of [expression, lines.join("\n") || expression, [...lines, expression].join("\n")]) {
        assert.deepEqual(check(working, problem, null), { valid: true, value, exact: false, steps }, working);
        checked++;
      }
    }
  }
  assert.ok(checked >= 450, "each problem has a solution, written in three ways");
});

test("any text gets a verdict: a value that the solver can make, or a reason with its words", () => {
  const below = seeded(307);
  const tiles = [75, 4, 7, 4];
  const problem = problemOf({ tiles, fractions: true });
  let made = 0;
  for (let round = 0; round < Number(process.env.FUZZ_ROUNDS ?? 5000); round++) {
    const working = randomWorking(below, tiles);
    const { valid, value, steps, reason } = check(working, problem, 307);
    if (!valid) assert.ok(MESSAGES[`check.${reason}`], working);
    else if (Number.isInteger(value)) {
      assert.ok(solve({ ...problem, fewest: steps + 1, most: steps + 1 }, value, false, neverLate).exact, working);
      made++;
    }
  }
  assert.ok(made > 500);
});
