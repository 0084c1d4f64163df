// Stored and imported data is trusted only once it has passed through here.
// Each check returns a clean copy of its value, or throws.

import { positionAfter } from "../rules/board.js";
import { isDate } from "../rules/dates.js";
import { RECORD_VERSION } from "../rules/record.js";
import { SYMBOLS } from "../rules/step.js";

/** @import { Move } from "../rules/board.js" */
/** @import { PlayRecord } from "../rules/record.js" */

/** @template T @param {T} value @param {boolean} isSound @returns {T} */
export function checked(value, isSound) {
  if (!isSound) throw new Error("damaged");
  return value;
}

/** @param {any} value @returns {number} */
export const whole = (value, least = 0) => checked(value, Number.isSafeInteger(value) && value >= least);

/** @param {any} value @returns {string} */
const date = (value) => checked(value, isDate(value));

/** @param {any} moves @param {number[]} rack @param {Move[]} before @returns {Move[]} */
export function checkMoves(moves, rack, before = []) {
  const clean = moves.map((/** @type {any} */ [from, op, to]) => [
    whole(from),
    checked(op, Object.keys(SYMBOLS).includes(op)),
    whole(to),
  ]);
  positionAfter(rack, [...before, ...clean]);
  return clean;
}

/** @param {any} value @returns {PlayRecord} */
export function checkRecord(value) {
  const rack = value.rack.map((/** @type {unknown} */ tile) => whole(tile, 1));
  return {
    version: checked(value.version, value.version === RECORD_VERSION),
    date: value.date === null ? null : checked(date(value.date), rack.length === 6 && value.targets.length === 4),
    rack,
    started: value.started === null ? null : date(value.started),
    targets: value.targets.map((/** @type {any} */ attempt) => ({
      value: whole(attempt.value, 1),
      steps: attempt.steps === null ? null : whole(attempt.steps),
      moves: checkMoves(attempt.moves, rack),
      undone: checkMoves(attempt.undone, rack, attempt.moves),
      closest: checkMoves(attempt.closest, rack),
      hints: whole(attempt.hints),
      touched: whole(attempt.touched),
      finished: attempt.finished === null ? null : { at: whole(attempt.finished.at), on: date(attempt.finished.on) },
    })),
  };
}
