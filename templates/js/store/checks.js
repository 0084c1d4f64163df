// Stored and imported data is trusted only once it has passed through here.
// Each check returns a clean copy of its value, or throws.

import { isDate } from "../core/dates.js";
import { MAX_TARGETS, MAX_TILES, versionFor } from "../core/record.js";
import { positionAfter } from "../core/working.js";
import { OPS } from "../solver/signs.js";

/** @import { Move } from "../core/working.js" */
/** @import { PlayRecord } from "../core/record.js" */

/**
 * @template T
 * @param {T} value
 * @param {boolean} isValid
 * @returns {T}
 */
export function checked(value, isValid) {
  if (!isValid) throw new Error("damaged");
  return value;
}

/**
 * @param {any} value
 * @returns {number}
 */
export const whole = (value, least = 0) => checked(value, Number.isSafeInteger(value) && value >= least);

/**
 * @param {any} value
 * @returns {string}
 */
export const text = (value) => checked(value, typeof value === "string");

/**
 * @template T
 * @param {any} value
 * @param {readonly T[]} choices
 * @returns {T}
 */
export const oneOf = (value, choices) => checked(value, choices.includes(value));

/**
 * @param {any} value
 * @returns {string}
 */
const date = (value) => checked(value, isDate(value));

/**
 * @param {any} moves
 * @param {number[]} rack
 * @param {Move[]} before
 * @returns {Move[]}
 */
export function checkMoves(moves, rack, before = []) {
  const clean = moves.map((/** @type {any} */ [from, op, to]) => [whole(from), oneOf(op, OPS), whole(to)]);
  positionAfter(rack, [...before, ...clean]);
  return clean;
}

/** @param {any} value */
const checkRules = ({ ops, near: [inner, outer] }) => ({
  ops: checked(ops, /^[-+*/]{1,4}$/.test(text(ops))),
  near: [whole(inner), whole(outer, inner)],
});

/**
 * @param {any} value
 * @returns {PlayRecord}
 */
export function checkRecord(value) {
  const rack = value.rack.map((/** @type {unknown} */ tile) => whole(tile, 1));
  return {
    version: checked(value.version, value.version === versionFor(value.rules)),
    date: value.date === null ? null : date(value.date),
    rack: checked(rack, rack.length > 1 && rack.length <= MAX_TILES),
    rules: value.rules === undefined ? undefined : checkRules(value.rules),
    started: value.started === null ? null : date(value.started),
    targets: checked(value.targets, value.targets.length > 0 && value.targets.length <= MAX_TARGETS).map(
      (/** @type {any} */ attempt) => ({
        value: whole(attempt.value, 1),
        steps: attempt.steps === null ? null : whole(attempt.steps),
        moves: checkMoves(attempt.moves, rack),
        undone: checkMoves(attempt.undone, rack, attempt.moves),
        closest: checkMoves(attempt.closest, rack),
        hints: whole(attempt.hints),
        touched: whole(attempt.touched),
        finished: attempt.finished === null ? null : { at: whole(attempt.finished.at), on: date(attempt.finished.on) },
        told: attempt.told?.map(text),
      }),
    ),
  };
}
