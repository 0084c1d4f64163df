// Mangles sound input at random. Each reader must take it whole, or refuse it with a message and change nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { InputError } from "../../templates/js/core/input.js";
import { statsOf } from "../../templates/js/core/stats.js";
import { readQuery } from "../../templates/js/features/solver-page/query.js";
import { readPracticeQuery } from "../../templates/js/page/practice-link.js";
import { solve } from "../../templates/js/solver/solve.js";
import { storedDays } from "../../templates/js/store/records.js";
import { importResults } from "../../templates/js/store/transfer.js";
import { readJSON, seeded, t } from "./support.js";

const SCRAPS = ["", "0", "7", "-", ".5", "1e99", "null", "[]", "{}", '"', ",", "&", "%", "é", "__proto__"];

function fuzz(sound, read) {
  const below = seeded(6);
  const outcomes = new Set();
  for (let round = 0; round < 1500; round++) {
    const parts = sound.match(/\w+|\W/g);
    for (let edits = below(2); edits >= 0; edits--) parts[below(parts.length)] = SCRAPS[below(SCRAPS.length)];
    try {
      read(parts.join(""));
      outcomes.add("taken");
    } catch (error) {
      assert.ok(error instanceof InputError, `${error.stack}\n${parts.join("")}`);
      assert.doesNotMatch(t(error.code, error.values), /undefined|NaN/);
      outcomes.add("refused");
    }
  }
  assert.equal(outcomes.size, 2);
}

test("an import", () => {
  fuzz(JSON.stringify(readJSON("samples/results-v1.json")), (text) => {
    const stored = new Map();
    const storage = {
      read: (key) => stored.get(key) ?? null,
      write: stored.set.bind(stored),
      keys: () => [...stored.keys()],
    };
    try {
      importResults(storage, text);
    } catch (error) {
      assert.equal(stored.size, 0);
      throw error;
    }
    const { records, unreadable } = storedDays(storage);
    assert.deepEqual(unreadable, []);
    assert.ok(statsOf(records, "2026-12-25", [[2, 3, 4, 5]]).average <= 12);
  });
});

test("a practice link", () => {
  fuzz("tiles=75,8,7&targets=307,467", (text) => {
    const { rack, targets } = readPracticeQuery(new URLSearchParams(text));
    assert.ok([...rack, ...targets].every((number) => Number.isInteger(number) && number > 0));
  });
});

test("a solver link", () => {
  fuzz("tiles=5,-5,1&target=24&ops=*/-&steps=2&max-steps=3&fractions=1&timeout=2s", (text) => {
    const { problem, target, timeout } = readQuery(new URLSearchParams(text));
    assert.ok(timeout > 0);
    assert.equal(typeof solve(problem, target ?? 1, true, () => 0).complete, "boolean");
  });
});
