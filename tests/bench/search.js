// Times the browser's search and draw beside plain recursion. Run it as `node tests/bench/search.js`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { drawPuzzle } from "../../templates/js/core/draw.js";
import { findHint } from "../../templates/js/core/hint.js";
import { groupsOf } from "../../templates/js/solver/rack/groups.js";
import { fewestSteps, shortestWay, UNREACHABLE } from "../../templates/js/solver/rack/search.js";
import { wayTo } from "../../templates/js/solver/rack/way.js";
import { rate } from "../../templates/js/solver/rating.js";
import { rateRange } from "../../templates/js/solver/survey.js";

const SCRIPT = fileURLToPath(import.meta.url);
const PROCESSES = 5;
const WARM_RUNS = 9;

const RACK = [100, 75, 50, 25, 6, 3];
const RICH_RACK = [25, 9, 8, 7, 4, 2];
const LARGE_RACK = [999983, 65537, 4099, 257, 31, 7];

/** A practice puzzle and a hint to its last target. The puzzle is a pinned one, so that the hint too starts cold. */
function jobsFor({ name, rules, puzzles: [{ seed, date, rack, targets }] }) {
  return [
    [`practice puzzle, ${name}`, [rack, () => drawPuzzle(seed, date, rules)]],
    [`hint, ${name}`, [rack, () => findHint(rack, [], targets.at(-1), rules.ops, rules.ceiling)]],
  ];
}

export function waysToEveryTarget(rack) {
  const groups = groupsOf(rack);
  const fewest = [...fewestSteps(groups, 100, 999)];
  return fewest.map((steps, value) => steps !== UNREACHABLE && wayTo(groups, value, steps));
}

const { levels } = JSON.parse(readFileSync(new URL("../cases/levels.json", import.meta.url), "utf8"));

/** Each job, with the rack that plain recursion takes for comparison. */
const JOBS = {
  "hint, five steps": [RACK, () => shortestWay(RACK, 952)],
  "hint, impossible": [RACK, () => shortestWay(RACK, 998)],
  "hint, large tiles": [LARGE_RACK, () => shortestWay(LARGE_RACK, 987654321)],
  "every target": [RACK, () => fewestSteps(groupsOf(RACK), 100, 999)],
  "a way to every target": [RACK, () => waysToEveryTarget(RACK)],
  "rating, 2 solutions": [RACK, () => rate(RACK, 952)],
  "rating, 103 solutions": [RICH_RACK, () => rate(RICH_RACK, 128)],
  "rating every target": [RACK, () => rateRange(RACK, 100, 999)],
  ...Object.fromEntries(levels.flatMap(jobsFor)),
};

/** Plain recursion: visits the result of every step in every order. The tests check the search against it too. */
export function recurse(numbers, visit, ceiling = Number.MAX_SAFE_INTEGER, steps = 1) {
  for (let i = 1; i < numbers.length; i++) {
    for (let j = 0; j < i; j++) {
      const high = Math.max(numbers[i], numbers[j]);
      const low = Math.min(numbers[i], numbers[j]);
      const next = numbers.slice(0, -1);
      if (i < next.length) next[i] = numbers[next.length];
      for (const result of [high + low, high - low, high * low, high % low ? 0 : high / low]) {
        if (!result || result > ceiling) continue;
        visit(result, steps);
        next[j] = result;
        recurse(next, visit, ceiling, steps + 1);
      }
    }
  }
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function milliseconds(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

function timeHere(name, method) {
  const [rack, search] = JOBS[name];
  const job = method === "plain" ? () => recurse(rack, () => {}) : search;
  const cold = milliseconds(job);
  return { cold, warm: median(Array.from({ length: WARM_RUNS }, () => milliseconds(job))) };
}

function timeInFreshProcesses(name, method) {
  const runs = Array.from({ length: PROCESSES }, () =>
    JSON.parse(execFileSync(process.execPath, [SCRIPT, name, method])),
  );
  return { cold: median(runs.map(({ cold }) => cold)), warm: median(runs.map(({ warm }) => warm)) };
}

function report() {
  const rounded = (value) => Number(value.toFixed(1));
  const table = {};
  for (const name of Object.keys(JOBS)) {
    const search = timeInFreshProcesses(name, "search");
    const plain = timeInFreshProcesses(name, "plain");
    table[name] = {
      "cold ms": rounded(search.cold),
      "warm ms": rounded(search.warm),
      "cold, times as fast as recursion": rounded(plain.cold / search.cold),
      "warm, times as fast": rounded(plain.warm / search.warm),
    };
  }
  console.table(table);
}

const [, entry, name, method] = process.argv;
if (entry === SCRIPT) {
  if (name) console.log(JSON.stringify(timeHere(name, method)));
  else report();
}
