// What the solver page reads, and what it says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkWorking } from "../../templates/js/features/solver-page/checker.js";
import { readQuery } from "../../templates/js/features/solver-page/query.js";
import { randomRack } from "../../templates/js/features/solver-page/random-rack.js";
import { answerText } from "../../templates/js/features/solver-page/wording.js";
import { solve } from "../../templates/js/solver/solve.js";
import { saying, seeded, t } from "./support.js";

test("what is not a whole number is refused, and never split into two tiles", () => {
  for (const tile of ["2.5", ".5", "1/2", "3+4", "1e3", "1'000"]) {
    assert.throws(
      () => readQuery(new URLSearchParams({ tiles: `[75, ${tile}]` })),
      saying(`^“${tile.replace("+", "\\+")}” cannot be a tile`),
    );
  }
});

test("a target may have thousands separators, and a time limit may be in words", () => {
  const read = (flags) => readQuery(new URLSearchParams({ tiles: "25 40", ...flags }));
  for (const target of ["1 000", "1\u202f000", "1,000", "1.000", "1'000"]) assert.equal(read({ target }).target, 1000);
  for (const target of ["10 00", "2.5", "0,100"]) assert.throws(() => read({ target }), { code: "input.bad_target" });
  const times = { 5: 5000, "2 min": 120_000, "2 Minuten": 120_000, "1,5 s": 1500, "1.500s": 1500, "1 000 ms": 1000 };
  for (const [timeout, ms] of Object.entries(times)) assert.equal(read({ timeout }).timeout, ms, timeout);
  for (const timeout of ["0", "2 months", "1 2"])
    assert.throws(() => read({ timeout }), { code: "solver_mistake.bad_time_limit" });
});

test("a random rack holds the required tiles", () => {
  const below = seeded(19);
  for (let round = 0; round < 50; round++) {
    const mustUse = ["75", "7, 7", "13 100 1"][round % 3];
    const { problem } = readQuery(new URLSearchParams({ tiles: randomRack(below, mustUse), "must-use": mustUse }));
    assert.equal(problem.tiles.length, 6);
  }
});

test("a fault in working is placed within its line, and quotes numbers as they were meant", () => {
  const said = (working) => checkWorking(t, working, new URLSearchParams("tiles=318,75,7")).text;
  assert.equal(said("318x75\n+7^2"), "Line 2: “^” is out of place at character 3.");
  assert.equal(said("318x75=23,851"), "318x75 makes 23850, not 23,851.");
});

/** `changes` make the answer into that of a search that was cut short. */
function textFor(address, changes) {
  const query = readQuery(new URLSearchParams(address));
  return answerText(t, { ...solve(query.problem, query.target, query.all, () => 0), ...changes }, query);
}

test("a claim that holds only under the rules names them", () => {
  const findings = {
    "target=300&steps=2":
      "300 cannot be made under these rules. The closest is 293, in 2 steps. A way must take exactly 2 steps.",
    "target=307&max-steps=1":
      "307 cannot be made under these rules. The closest is 300, in 1 step. A way may take at most 1 step.",
    "target=82&ops=-/":
      "82 cannot be made under these rules. The closest is 75, which is a tile. Only − ÷ may be used.",
    "target=300&fractions": "300, in 1 step. No way is shorter under these rules. Fractions are allowed.",
    "target=307&use-all": "307, in 2 steps. Every tile must be used.",
    "target=301": "301 cannot be made. The closest is 300, in 1 step.",
    "target=75": "75 is one of the tiles, so it takes no steps.",
  };
  for (const [rules, finding] of Object.entries(findings)) {
    assert.deepEqual(textFor(`tiles=75,4,7&${rules}`), { findings: [finding], notes: [] });
  }
});

test("idle ways are said to be left out only where they are", () => {
  assert.match(textFor("tiles=3,4,1&target=12&all").notes.join(), /idle/);
  assert.doesNotMatch(textFor("tiles=3,4,1&target=12&all&use-all").notes.join(), /idle/);
});

test("a search that ended early says why, once", () => {
  const reasons = { time: /time limit/, memory: /memory/, "large-numbers": /skips any step/, "long-list": /too many/ };
  for (const [cause, reason] of Object.entries(reasons)) {
    const cutShort = { proven: false, complete: false, whyUnproven: cause, whyIncomplete: cause };
    const { findings, notes } = textFor("tiles=75,4,7&target=301&all", cutShort);
    assert.deepEqual(findings, [
      "The closest found is 300, in 1 step. Not proven: there may be a closer one.",
      "1 way to make 300 so far; there may be more.",
    ]);
    assert.equal(notes.filter((note) => reason.test(note)).length, 1, cause);
  }
});

test("no shorter way is hinted at where the rules fix the steps", () => {
  assert.deepEqual(textFor("tiles=75,4,7&target=307&use-all", { proven: false, whyUnproven: "time" }), {
    findings: ["307, in 2 steps. Every tile must be used."],
    notes: [],
  });
});
