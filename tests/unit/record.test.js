import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeRecords } from "../../templates/js/rules/record.js";
import { points, pointsFor, score } from "../../templates/js/rules/score.js";
import { takeStep } from "../../templates/js/rules/step.js";
import { checkRecord } from "../../templates/js/store/checks.js";
import { blankRecord, moment, moves, played, RACK, SHORTEST, seeded, settled } from "./support.js";

const at = (time) => moment("2026-12-25", time);

test("a step is refused unless it gives a whole number from 1 to below 2^53", () => {
  assert.deepEqual(takeStep(3, "-", 9), { left: 9, op: "-", right: 3, result: 6 });
  assert.match(takeStep(5, "-", 5), /zero/);
  assert.match(takeStep(2, "/", 7), /^7 ÷ 2 is not a whole/);
  assert.match(takeStep(2 ** 27, "*", 2 ** 26), /too large/);
});

test("the bands end at 0, 5 and 10", () => {
  assert.deepEqual([0, 1, 5, 6, 10, 11, Infinity].map(pointsFor), [3, 2, 2, 1, 1, 0, 0]);
});

test("in a merge, finished beats unfinished and the earlier finish wins", () => {
  const gaveUp = settled(blankRecord(), 0, at(1));
  const exact = played(blankRecord(), 0, SHORTEST[0], at(2));
  const begunLater = played(blankRecord(), 0, "0+1", at(3));
  assert.equal(score(mergeRecords(begunLater, exact)), 3);
  assert.equal(score(mergeRecords(exact, gaveUp)), 0);
});

test("two unfinished attempts keep the later working and the closer result", () => {
  const close = played(blankRecord(), 0, "1*3 3*4 4+2", at(1));
  const merged = mergeRecords(close, played(blankRecord(), 0, "0+1", at(2)));
  assert.deepEqual(merged.targets[0].moves, moves("0+1"));
  assert.equal(points(RACK, settled(merged, 0).targets[0]), 2);
});

test("a move stands even if the clock was put back", () => {
  const before = played(blankRecord(), 0, "0+1", at(9));
  const after = played(before, 0, "0+1 1+2", at(5));
  assert.equal(mergeRecords(before, after).targets[0].moves.length, 2);
});

test("merging is the same in either order, safe to repeat, and gives a sound record", () => {
  const below = seeded(7);
  const randomRecord = () => {
    let record = blankRecord();
    for (let index = 0; index < 4; index++) {
      const now = moment(`2026-12-2${5 + below(2)}`, below(3));
      if (below(4)) record = played(record, index, ["0+1", "1+0", "0*5", "3+4 4*1", SHORTEST[index]][below(5)], now);
      if (!below(4)) record = settled(record, index, now);
    }
    return record;
  };
  for (let i = 0; i < 500; i++) {
    const [a, b] = [randomRecord(), randomRecord()];
    const merged = mergeRecords(a, b);
    assert.deepEqual(mergeRecords(b, a), merged);
    assert.deepEqual(mergeRecords(merged, a), merged);
    assert.deepEqual(checkRecord(JSON.parse(JSON.stringify(merged))), merged);
  }
});

test("a record with any field spoiled is not trusted", () => {
  const sound = played(blankRecord(), 0, SHORTEST[0]);
  const spoil = (change) => ({ ...sound, targets: sound.targets.with(0, { ...sound.targets[0], ...change }) });
  for (const record of [
    null,
    [],
    { ...sound, version: 2 },
    { ...sound, date: "2026-02-30" },
    { ...sound, rack: [75, "9", 7, 4, 4, 3] },
    { ...sound, targets: [] },
    spoil({ moves: moves("0+0") }),
    spoil({ moves: moves("0+1 0+2") }),
    spoil({ closest: moves("0%1") }),
    spoil({ undone: moves("3-4") }),
    spoil({ hints: -1 }),
    spoil({ finished: true }),
  ]) {
    assert.throws(() => checkRecord(record), JSON.stringify(record));
  }
});
