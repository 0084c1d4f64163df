import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeRecords } from "../../templates/js/core/record.js";
import { closestDistance, hasStar, isFlawless, points, pointsFor, score } from "../../templates/js/core/score.js";
import { countsInStreak, streaks } from "../../templates/js/core/streak.js";
import { stepFrom, whyIllegal } from "../../templates/js/core/working.js";
import { checkRecord } from "../../templates/js/store/checks.js";
import { blankRecord, moment, moves, played, SHORTEST, seeded, settled } from "./support.js";

const JUNIOR = { ops: "+-*", near: [1, 2] };
const at = (time) => moment("2026-12-25", time);

test("a step is refused unless it gives a whole number from 1 to below 2^53", () => {
  assert.deepEqual(stepFrom(3, "-", 9), { left: 9, op: "-", right: 3, result: 6 });
  assert.equal(whyIllegal(stepFrom(5, "-", 5)), "zero");
  assert.equal(whyIllegal(stepFrom(2, "/", 7)), "fraction");
  assert.equal(whyIllegal(stepFrom(2 ** 27, "*", 2 ** 26)), "overflow");
});

test("the bands end at 0, 5 and 10", () => {
  assert.deepEqual(
    [0, 1, 5, 6, 10, 11, Infinity].map((away) => pointsFor({}, away)),
    [3, 2, 2, 1, 1, 0, 0],
  );
});

test("a record is scored by its own rules", () => {
  const fiveAway = settled(played(blankRecord(), 0, "1+2 2+3 3*4 4+0"), 0);
  assert.deepEqual([fiveAway, stored({ ...fiveAway, version: 2, rules: JUNIOR })].map(score), [2, 0]);
});

test("giving up in one copy leaves another's points to be taken, and its streak alive", () => {
  const close = played(blankRecord(), 0, "1*3 3*4 4+2", at(1));
  const gaveUp = [0, 1, 2, 3].reduce((record, i) => settled(record, i, at(2)), blankRecord());
  const merged = mergeRecords(close, gaveUp);
  assert.deepEqual(merged.targets[0].moves, close.targets[0].moves);
  assert.equal(merged.targets[0].finished, null);
  assert.equal(score(settled(merged, 0)), 2);
  const dayBefore = played(blankRecord("2026-12-24"), 0, SHORTEST[0]);
  assert.equal(streaks([dayBefore, merged], "2026-12-26").current, 1);
});

test("a finish that scored takes the closer working of an unfinished copy", () => {
  const eightAway = settled(played(blankRecord(), 0, "1*2 2+0 0+3", at(2)), 0, at(2));
  assert.equal(score(eightAway), 1);
  assert.equal(score(mergeRecords(eightAway, played(blankRecord(), 0, "1*3 3*4 4+2", at(1)))), 2);
});

test("in a merge, an exact working beats any other", () => {
  const gaveUp = settled(blankRecord(), 0, at(1));
  const exact = played(blankRecord(), 0, SHORTEST[0], at(2));
  const begunLater = played(blankRecord(), 0, "0+1", at(3));
  assert.equal(score(mergeRecords(begunLater, exact)), 3);
  assert.equal(score(mergeRecords(exact, gaveUp)), 3);
});

test("two unfinished attempts keep the closer one's board, or else the later", () => {
  const close = played(blankRecord(), 0, "1*3 3*4 4+2", at(1));
  const merged = mergeRecords(close, played(blankRecord(), 0, "0+1", at(2)));
  assert.deepEqual(merged.targets[0].moves, moves("1*3 3*4 4+2"));
  assert.deepEqual(mergeRecords(close, played(close, 0, "0+1", at(2))).targets[0].moves, moves("0+1"));
  assert.equal(points(merged, settled(merged, 0).targets[0]), 2);
});

test("a move stands even if the clock was put back", () => {
  const before = played(blankRecord(), 0, "0+1", at(9));
  const after = played(before, 0, "0+1 1+2", at(5));
  assert.equal(mergeRecords(before, after).targets[0].moves.length, 2);
});

/** A day played at random, on its date or up to two days later, and as it would be stored. */
function randomRecord(below) {
  let record = blankRecord();
  const skill = below(3);
  for (let index = 0; index < 4; index++) {
    const now = moment(`2026-12-2${4 + below(4)}`, below(3));
    const workings = ["0+1", "1+0", "1*3 3*4 4+2", "1*2 2+0 0+3", SHORTEST[index]];
    if (skill || below(4)) record = played(record, index, workings[skill > 1 ? 4 : below(5)], now);
    if (!below(4) && !record.targets[index].finished) record = settled(record, index, now);
    if (!below(6)) Object.assign(record.targets[index], { hints: 1 + below(2), told: [`outlook ${below(3)}`] });
  }
  return stored(record);
}

const stored = (record) => checkRecord(JSON.parse(JSON.stringify(record)));

test("merging gives the same sound record in any order, and when repeated", () => {
  const below = seeded(7);
  for (let i = 0; i < 1000; i++) {
    const [a, b, c] = [randomRecord(below), randomRecord(below), randomRecord(below)];
    const merged = mergeRecords(mergeRecords(a, b), c);
    assert.deepEqual(mergeRecords(b, mergeRecords(c, a)), merged);
    assert.deepEqual(mergeRecords(mergeRecords(c, b), a), merged);
    for (const again of [a, b, c, merged]) assert.deepEqual(mergeRecords(merged, again), merged);
    assert.deepEqual(stored(merged), merged);
  }
});

test("merging never lowers a score, the points that could still be taken, a star or a streak", () => {
  const below = seeded(8);
  const merits = (record) => [
    ...record.targets.flatMap((attempt) => [
      points(record, attempt),
      pointsFor(record, closestDistance(record, attempt)),
      hasStar(record, attempt),
    ]),
    isFlawless(record),
    countsInStreak(record),
  ];
  const earned = new Set();
  for (let i = 0; i < 2000; i++) {
    const [a, b] = [randomRecord(below), randomRecord(below)];
    const after = merits(mergeRecords(a, b));
    for (const [which, before] of merits(a).entries()) {
      assert.ok(after[which] >= before, JSON.stringify({ which, a, b }));
      if (before > merits(b)[which]) earned.add(which);
    }
  }
  assert.equal(earned.size, 14, "each merit was at stake at least once");
});

test("a record with any field spoiled is not trusted", () => {
  const sound = played(blankRecord(), 0, SHORTEST[0]);
  const spoil = (change) => ({ ...sound, targets: sound.targets.with(0, { ...sound.targets[0], ...change }) });
  for (const record of [
    null,
    [],
    { ...sound, version: 2 },
    { ...sound, version: 3, rules: JUNIOR },
    { ...sound, rules: JUNIOR },
    { ...sound, version: 2, rules: { ...JUNIOR, ops: "%" } },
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
