import assert from "node:assert/strict";
import { test } from "node:test";
import { newRecord } from "../../templates/js/core/record.js";
import { shareText } from "../../templates/js/player/share-text.js";
import { t } from "./support.js";

globalThis.location = { origin: "https://example.org" };

const RACK = [75, 4, 7, 2];
const TIMES_FOUR = [0, "*", 1];

/** The lines that are shared for one target, which takes two steps at best. */
function shared(value, closest, hints = 0, grade = undefined) {
  const puzzle = { date: null, grade, rack: RACK, targets: [{ value, steps: 2 }] };
  const record = newRecord(puzzle);
  Object.assign(record.targets[0], { closest, hints, finished: { at: 1, on: "2026-12-25" } });
  return shareText(t, { puzzle, record }, { name: "Chain", address: "/x/" }).split("\n");
}

test("a row tells the steps, those to spare, the hints and the star", () => {
  const shortest = [TIMES_FOUR, [1, "+", 2]];
  assert.equal(shared(307, shortest)[1], "🟩🟩 ⭐");
  assert.equal(shared(307, shortest, 2)[1], "🟩🟩 💡💡");
  assert.equal(shared(309, [...shortest, [2, "+", 3]])[1], "🟩🟩🟨");
  assert.equal(shared(307, [TIMES_FOUR])[1], "🟧 ±7");
  assert.equal(shared(586, [], 1)[1], "⬜⬜ 💡");
});

test("a day's grade follows its score", () => {
  assert.deepEqual(shared(586, [], 0, "tough"), ["Chain: 0 / 3 · Tough", "⬜⬜", "https://example.org/x/"]);
  assert.equal(shared(586, [])[0], "Chain: 0 / 3");
});
