import assert from "node:assert/strict";
import { test } from "node:test";
import { readQuery } from "../../templates/js/features/solver-page/query.js";
import { Budget, MAX_BYTES } from "../../templates/js/solver/budget.js";
import { ClosestGoal } from "../../templates/js/solver/closest.js";
import { solutionOf } from "../../templates/js/solver/expression.js";
import { searchRandom } from "../../templates/js/solver/random-search.js";
import { solve } from "../../templates/js/solver/solve.js";
import { survey } from "../../templates/js/solver/survey.js";
import { readJSON, saying, seeded } from "./support.js";

const CASES = readJSON("cases/solver.json");

const read = ({ name, want, ...flags }) => readQuery(new URLSearchParams(flags));

/** Runs out after so much work rather than so much time, so that no test depends on the machine. */
function timerOf(checks = 1e9) {
  let asked = 0;
  return () => ++asked / checks;
}

function answerTo(flags, all = false, timer = timerOf()) {
  const { problem, target } = read(flags);
  const answer = solve(problem, target, all, timer);
  for (const solution of answer.solutions) assertSound(solution, problem);
  return answer;
}

const ratio = (value) => [...`${value}`.split("/"), 1].slice(0, 2).map(BigInt);
const equal = ([p, q], [r, s]) => p * s === r * q;
const work = ([p, q], op, [r, s]) =>
  ({ "+": [p * s + r * q, q * s], "-": [p * s - r * q, q * s], "*": [p * r, q * s], "/": [p * s, q * r] })[op];

/** Evaluates text by the usual precedence, sharing no code with the solver. */
function evaluate(text) {
  const tokens = text.match(/\d+|\S/g);
  const run = (signs, operand) => {
    let value = operand();
    while (signs.includes(tokens[0])) value = work(value, tokens.shift(), operand());
    return value;
  };
  const sum = () => run(["+", "-"], () => run(["*", "/"], atom));
  const atom = () => {
    const token = tokens.shift();
    return token === "(" ? [sum(), tokens.shift()][0] : ratio(token);
  };
  return sum();
}

function assertSound({ value, expression, steps, way }, { tiles, ops, fractions, fewest, most, mustUse, mustSign }) {
  const take = (numbers, number) => {
    assert.ok(numbers.includes(number), `${expression}: no ${number} is left`);
    numbers.splice(numbers.indexOf(number), 1);
  };
  const [unused, board] = [[...tiles], [...tiles]];
  for (const tile of expression.match(/\d+/g)) take(unused, Number(tile));
  const used = expression.match(/\d+/g).map(Number);
  for (const tile of mustUse) take(used, tile);
  for (const op of mustSign) assert.ok(expression.includes(op), `${expression} lacks ${op}`);
  assert.ok(equal(evaluate(expression), ratio(value)), `${expression} is not ${value}`);
  assert.deepEqual([way.length, tiles.length - unused.length], [steps, steps + 1]);
  assert.ok(steps + 1 >= fewest && steps + 1 <= most, expression);
  for (const { left, op, right, result } of way) {
    take(board, left);
    take(board, right);
    assert.ok(ops.includes(op) && (fractions || Number.isSafeInteger(result)) && ratio(result)[0] > 0, expression);
    assert.ok(equal(work(ratio(left), op, ratio(right)), ratio(result)), expression);
    board.push(result);
  }
  assert.ok(board.includes(value));
}

for (const flags of CASES.solve) {
  test(`solve: ${flags.name}`, () => {
    const { exact, proven, solutions } = answerTo(flags);
    const found = { exact, proven, value: null, ...solutions[0] };
    assert.deepEqual(Object.fromEntries(Object.keys(flags.want).map((key) => [key, found[key]])), flags.want);
  });
}

for (const flags of CASES.all) {
  test(`every solution: ${flags.name}`, () => {
    const { complete, solutions } = answerTo(flags, true);
    assert.deepEqual({ complete, expressions: solutions.map(({ expression }) => expression) }, flags.want);
  });
}

for (const flags of CASES.results) {
  test(`results: ${flags.name}`, () => {
    const { whyUnproven, fewest } = survey(read(flags).problem, flags.from, flags.to, timerOf());
    assert.deepEqual({ proven: !whyUnproven, results: [...fewest].sort(([a], [b]) => a - b) }, flags.want);
  });
}

// The page takes no range: its map is always of 100 to 999.
for (const flags of CASES.bad.filter((flags) => "target" in flags)) {
  test(`bad input: ${flags.name}`, () => {
    assert.throws(() => read(flags), saying(flags.want.error));
  });
}

test("the 24 game has 1,362 hands that can be solved, of 1,820", () => {
  const hands = (size, least) =>
    size
      ? Array.from({ length: 14 - least }, (_, i) =>
          hands(size - 1, least + i).map((rest) => [least + i, ...rest]),
        ).flat()
      : [[]];
  const solved = hands(4, 1).filter((tiles) => answerTo({ tiles, target: 24, "use-all": true, fractions: true }).exact);
  assert.deepEqual([solved.length, hands(4, 1).length], [1362, 1820]);
});

/** Every value and size that some tiles make, by trying every order of steps. */
function bruteForce(numbers, { ops, fractions }, found = []) {
  found.push(...numbers);
  numbers.forEach((a, i) => {
    numbers.forEach((b, j) => {
      for (const op of i === j ? "" : ops) {
        const value = work(a.value, op, b.value);
        if (value[0] <= 0 || (!fractions && value[0] % value[1])) continue;
        const rest = numbers.filter((_, k) => k !== i && k !== j);
        bruteForce([...rest, { value, size: a.size + b.size }], { ops, fractions }, found);
      }
    });
  });
  return found;
}

test("under any rules, the answer and the map match a brute force", () => {
  const below = seeded(24);
  for (let round = 0; round < 300; round++) {
    const tiles = Array.from({ length: 1 + below(4) }, () => 1 + below([3, 10, 100][below(3)]));
    const ops = [..."+-*/"].filter(() => below(3)).join("") || "+";
    const sizes = [{}, { "use-all": true }, { steps: below(tiles.length) }, { "max-steps": below(4) }][below(4)];
    const flags = { tiles, target: 1 + below(120), ops, fractions: !below(2), ...sizes };
    const { problem } = read(flags);
    const made = bruteForce(
      tiles.map((tile) => ({ value: ratio(tile), size: 1 })),
      problem,
    )
      .filter(({ size }) => size >= problem.fewest && size <= problem.most)
      .map(({ value: [p, q], size }) => ({
        near: Number(p) / Number(q),
        away: Math.abs(Number(p - q * BigInt(flags.target))) / Number(q),
        size,
      }))
      .sort((a, b) => a.away - b.away || a.size - b.size || a.near - b.near);

    const { proven, solutions } = answerTo(flags, !below(2));
    const found = solutions.slice(0, 1).map(({ value, steps }) => [
      ratio(value)
        .map(Number)
        .reduce((p, q) => p / q),
      steps + 1,
    ]);
    assert.deepEqual(
      [proven, found],
      [true, made.slice(0, 1).map(({ near, size }) => [near, size])],
      JSON.stringify(flags),
    );

    const fewest = new Map();
    for (const { near, size } of made) {
      if (near <= 60 && Number.isInteger(near)) fewest.set(near, Math.min(size - 1, fewest.get(near) ?? size));
    }
    const { difficulties, ...steps } = survey(problem, 1, 60, timerOf());
    assert.deepEqual(new Set(difficulties.keys()), new Set(fewest.keys()), JSON.stringify(flags));
    assert.deepEqual(steps, { whyUnproven: undefined, fewest }, JSON.stringify(flags));
  }
});

test("required tiles and signs are honoured among many tiles, by the exact search and the random one", () => {
  const tiles = Array.from({ length: 24 }, (_, i) => 3 + i * i);
  const rules = { tiles, "must-use": [4, 532], "must-sign": "/-" };
  const short = answerTo({ ...rules, target: 130 });
  assert.deepEqual([short.proven, short.exact, short.solutions[0].steps], [true, true, 2]);
  const { problem, target } = read({ ...rules, target: 9_876_541, steps: 12 });
  const best = new ClosestGoal(problem, target);
  searchRandom(best, problem.fewest, () => false);
  assertSound(solutionOf(best.found), problem);
  assert.equal(best.found.value, target);
});

test("an answer says why it may have missed something", () => {
  const causes = (...input) => {
    const { whyUnproven, whyIncomplete } = answerTo(...input);
    return [whyUnproven, whyIncomplete];
  };
  const nine = [100, 75, 50, 25, 9, 8, 7, 6, 3];
  const huge = [1_000_000, 999_999, 999_998, 999_997, 999_996];
  assert.deepEqual(causes({ tiles: [75, 4, 7], target: 307 }, true), [undefined, undefined]);
  assert.deepEqual(causes({ tiles: nine, target: 987_654_319 }, true, timerOf(10)), ["time", "time"]);
  assert.deepEqual(causes({ tiles: nine, target: 175 }, true, timerOf(10)), [undefined, "time"]);
  assert.deepEqual(causes({ tiles: huge, target: 1_000_015 }, true), ["large-numbers", "large-numbers"]);
  assert.deepEqual(causes({ tiles: nine, target: 100 }, true), [undefined, "long-list"]);
  assert.equal(survey(read({ tiles: nine, "use-all": true }).problem, 100, 999, timerOf(1)).whyUnproven, "time");
  assert.equal(survey(read({ tiles: huge }).problem, 1_000_010, 1_000_020, timerOf()).whyUnproven, "large-numbers");

  const budget = new Budget(() => false);
  budget.countBytes(MAX_BYTES + 1);
  assert.equal(budget.stoppedBy, "memory");
});

test("a list is reported as it grows", () => {
  const tiles = [100, 75, 9, 7, 3, 2, 1];
  // With every tile used, the whole list comes from one group of tiles.
  for (const rules of [{}, { "use-all": true }]) {
    const reports = [];
    const timer = (soFar) => reports.push(soFar()) * 0;
    const whole = answerTo({ tiles, target: 4871, ...rules }, true, timer).solutions;
    const growing = reports.filter(({ solutions }) => solutions.length > 1);
    const counts = growing.map(({ solutions }) => solutions.length);
    assert.ok(new Set(counts).size > 2, `${counts}`);
    assert.deepEqual(
      counts,
      counts.toSorted((a, b) => a - b),
    );
    assert.ok(counts.at(-1) <= whole.length);
    for (const { complete, whyIncomplete, solutions } of growing) {
      assert.deepEqual([complete, whyIncomplete], [false, "unfinished"]);
      for (const solution of solutions) assertSound(solution, read({ tiles, ...rules }).problem);
    }
  }
});

test("many tiles end with the time, in a sound answer that is not proven", () => {
  const tiles = [25, 50, 75, 100, ...Array.from({ length: 20 }, (_, i) => 1 + (i >> 1))];
  for (const rules of [{}, { "use-all": true }, { fractions: true }]) {
    const { exact, proven } = answerTo({ tiles, target: 9_876_541, ...rules }, false, timerOf(5000));
    assert.deepEqual({ exact, proven }, { exact: true, proven: false }, JSON.stringify(rules));
  }
});
