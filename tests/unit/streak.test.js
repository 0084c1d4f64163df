import assert from "node:assert/strict";
import { test } from "node:test";
import { statsOf } from "../../templates/js/core/stats.js";
import { streaks } from "../../templates/js/core/streak.js";
import { requestPersistence, saveRecord } from "../../templates/js/store/records.js";
import { blankRecord, memoryStorage, moment, played, SHORTEST, settled } from "./support.js";

const date = (day) => `2026-12-${day}`;
const begun = (day, on = day) => played(blankRecord(date(day)), 0, "0+1", moment(date(on)));
const scored = (day, begunOn = day, scoredOn = begunOn) =>
  played(begun(day, begunOn), 0, SHORTEST[0], moment(date(scoredOn)));
const givenUp = (day) => [0, 1, 2, 3].reduce((record, i) => settled(record, i), begun(day));

for (const [name, records, current, best] of [
  ["nothing played", [], 0, 0],
  ["today not yet played", [scored(23), scored(24)], 2, 2],
  ["today given up", [scored(23), scored(24), givenUp(25)], 0, 2],
  ["a whole day missed", [scored(22), scored(23)], 0, 2],
  ["a new run after a longer one", [scored(25), scored(21), scored(22), scored(23)], 1, 3],
  ["a past puzzle played later", [scored(23), scored(24, 25), scored(25)], 1, 1],
  ["scored the day after", [scored(23, 23, 24), scored(24)], 2, 2],
  ["scored two days after", [scored(22, 22, 24), scored(23), scored(24)], 2, 2],
  ["last night's puzzle still open", [scored(23), begun(24)], 1, 1],
  ["last night's puzzle given up", [scored(23), givenUp(24)], 0, 1],
  ["two records for one date", [scored(25), scored(25)], 1, 1],
  ["today scored before last night's puzzle", [scored(22), scored(23), begun(24), scored(25)], 2, 2],
  ["begun the day before, having flown west", [scored(25, 24, 25)], 1, 1],
  ["flown west", [scored(25), scored(26)], 2, 2],
]) {
  test(`the streak on the 25th: ${name}`, () => assert.deepEqual(streaks(records, date(25)), { current, best }));
}

test("the browser is asked to keep the results once, on the third day of play", (context) => {
  const storage = memoryStorage();
  const { mock } = context.mock.method(storage, "persist");
  const asked = [22, 23, 24, 25].map((day) => {
    saveRecord(storage, scored(day));
    requestPersistence(storage);
    return mock.callCount();
  });
  assert.deepEqual(asked, [0, 0, 1, 1]);
});

test("stats have room for the top score in a week of mixed rules", () => {
  const { daysByScore } = statsOf([], "2026-12-25", [
    [1, 2],
    [4, 5, 5],
  ]);
  assert.equal(daysByScore.length, 10);
});
