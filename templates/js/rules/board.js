// The board is never stored: it is the tiles with the moves played again.

import { takeStep } from "./step.js";

/** @import { Op, Step } from "./step.js" */

/** @typedef {[from: number, op: Op, to: number]} Move two places on the board; the result takes the second */
/** @typedef {{moves: Move[], undone: Move[]}} Working what is played, and what Redo would play next */
/** @typedef {{numbers: number[], steps: Step[]}} Position numbers by place, with 0 for an empty place */

/**
 * @param {number[]} tiles @param {Move[]} moves
 * @returns {Position}
 * @throws if a move is not legal, which only a damaged record can cause
 */
export function positionAfter(tiles, moves) {
  const numbers = [...tiles];
  const steps = moves.map(([from, op, to]) => {
    const step = from !== to && numbers[from] > 0 && numbers[to] > 0 && takeStep(numbers[from], op, numbers[to]);
    if (typeof step !== "object") throw new Error("a move is not legal");
    numbers[from] = 0;
    numbers[to] = step.result;
    return step;
  });
  return { numbers, steps };
}

/** @param {number[]} tiles @param {Move[]} moves @returns {number | undefined} */
export const lastResult = (tiles, moves) => positionAfter(tiles, moves).steps.at(-1)?.result;

/** How far the last result is from the target. @param {number[]} tiles @param {Move[]} moves @param {number} target */
export const distance = (tiles, moves, target) => Math.abs((lastResult(tiles, moves) ?? Infinity) - target);

/**
 * Chooses the working that ends closer to the target, then the shorter, then the first.
 * @param {number[]} tiles @param {number} target @param {Move[]} a @param {Move[]} b
 */
export function closerOf(tiles, target, a, b) {
  const gain = distance(tiles, a, target) - distance(tiles, b, target) || a.length - b.length;
  return gain > 0 ? b : a;
}

/** @param {Working} working @param {Move} move @returns {Working} */
export const play = ({ moves }, move) => ({ moves: [...moves, move], undone: [] });

/** Undoes or redoes until `count` moves stand. @param {Working} working @param {number} count @returns {Working} */
export function rewindTo({ moves, undone }, count) {
  const all = [...moves, ...undone];
  return { moves: all.slice(0, count), undone: all.slice(count) };
}
