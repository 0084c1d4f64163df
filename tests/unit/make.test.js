import assert from "node:assert/strict";
import { test } from "node:test";
import { LEVELS } from "../../templates/js/core/levels.js";
import { chosenPuzzle, puzzleOn } from "../../templates/js/core/series.js";
import { readDraft, toggleTarget } from "../../templates/js/features/make/draft.js";
import { otherDraws } from "../../templates/js/features/make/draws.js";

const tiles = "100 75 50 25 6 3";

test("a comma that may separate thousands is refused, and any other separates numbers", () => {
  for (const [targets, digits] of [
    ["1,250", "1250"],
    ["1\u202f250", "1250"],
    ["1,000", "1000"],
    ["307 12,500", "12500"],
    ["307, 1,250", "1250"],
  ]) {
    const { error, isPlayable } = readDraft({ tiles, targets });
    assert.deepEqual([error?.code, error?.values.digits, isPlayable], ["make.one_or_several", digits, false], targets);
  }
  assert.equal(readDraft({ tiles: "2 1,250", targets: "" }).error.code, "make.one_or_several");
  for (const [targets, want] of [
    ["1250", [1250]],
    ["1 250", [1, 250]],
    ["1, 250", [1, 250]],
    ["101,202,303", [101, 202, 303]],
  ])
    assert.deepEqual(readDraft({ tiles, targets }).targets, want);
});

test("a tap on the map keeps all that was typed", () => {
  for (const [targets, tapped, text, refusal] of [
    ["307 99", 120, "99 120 307"],
    ["101 2o2 303", 404, "2o2 101 303 404"],
    ["101 2o2 303", 303, "101 2o2"],
    ["1,250", 404, "1,250", "make.one_or_several"],
    ["101", 100, "101", "practice.target_is_tile"],
    ["101 102 103 104", 105, "101 102 103 104", "make.full"],
  ]) {
    const result = toggleTarget({ tiles, targets }, tapped);
    assert.deepEqual([result.text, result.refusal?.code], [text, refusal]);
  }
});

test("a draw from another level has the grade that its date would then have", async () => {
  // The day's rules allow 10 ÷ 2 × 9. Junior has no division, and needs a far harder way.
  const [date, rack, value] = ["2027-01-05", [10, 9, 8, 2], 45];
  const series = {
    seed: "seed",
    level: "classic",
    rules: {},
    own: { [date]: { rack, targets: [value] } },
    scales: [{ from: date, limits: [700, 900] }],
  };
  const tasks = { random: () => ({ rack, targets: [{ value }] }), chosen: chosenPuzzle };
  const page = { search: async (name, ...input) => tasks[name](...input) };
  const [draw] = await otherDraws(page, series, { fields: { date }, level: { name: "junior", rules: LEVELS.junior } });
  assert.equal(draw.grade, puzzleOn(series, date).grade);
});
