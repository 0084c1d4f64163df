import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "./support.js";

// The clock reads this as it loads, so the imports must come after it.
globalThis.previewDate = "2027-01-31";
const { now } = await import("../../templates/js/page/clock.js");
const { timeToNextPuzzle } = await import("../../templates/js/features/day/day-summary.js");

test("a preview of another date counts down to the real midnight", ({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: new Date("2026-12-25T21:30") });
  assert.equal(now().on, "2027-01-31");
  assert.equal(timeToNextPuzzle({ t }).replace(/\s/g, " "), "Next puzzle in 2 h 30 min");
});
