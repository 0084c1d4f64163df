// A player's working is a list of moves. The board is never stored: it is the tiles with those moves played again.

import { SIGNS } from "../solver/signs.js";

/** @import { Op, Step } from "../solver/signs.js" */

/** @typedef {[from: number, op: Op, to: number]} Move two places on the board; the result takes the second */
/** @typedef {{moves: Move[], undone: Move[]}} Working what is played, and what Redo would play next */
/** @typedef {{numbers: number[], steps: Step[]}} Position numbers by place, with 0 for an empty place */

/**
 * Works out one step, legal or not. Subtraction and division put the larger number first.
 * @param {number} a
 * @param {Op} op
 * @param {number} b
 * @returns {Step}
 */
export function stepFrom(a, op, b) {
  const [left, right] = b > a && !SIGNS[op].commutes ? [b, a] : [a, b];
  return { left, op, right, result: SIGNS[op].apply(left, right) };
}

/**
 * Why a step is not legal, if it is not.
 * @param {Step} step
 */
export function whyIllegal({ left, op, right, result }) {
  if (!result) return "zero";
  if (op === "/" && left % right) return "fraction";
  if (!Number.isSafeInteger(result)) return "overflow";
}

/**
 * @param {number[]} tiles
 * @param {Move[]} moves
 * @returns {Position}
 * @throws if a move is not legal, which only a damaged record can cause
 */
export function positionAfter(tiles, moves) {
  const numbers = [...tiles];
  const steps = moves.map(([from, op, to]) => {
    const step = from !== to && numbers[from] > 0 && numbers[to] > 0 && stepFrom(numbers[from], op, numbers[to]);
    if (!step || whyIllegal(step)) throw new Error("a move is not legal");
    numbers[from] = 0;
    numbers[to] = step.result;
    return step;
  });
  return { numbers, steps };
}

/**
 * @param {number[]} tiles
 * @param {Move[]} moves
 * @returns {number | undefined}
 */
export const lastResult = (tiles, moves) => positionAfter(tiles, moves).steps.at(-1)?.result;

/**
 * How far the last result is from the target.
 * @param {number[]} tiles
 * @param {Move[]} moves
 * @param {number} target
 */
export const distance = (tiles, moves, target) => Math.abs((lastResult(tiles, moves) ?? Infinity) - target);

/**
 * Chooses the working that ends closer to the target, then the shorter, then the first.
 * @param {number[]} tiles
 * @param {number} target
 * @param {Move[]} a
 * @param {Move[]} b
 */
export function closerOf(tiles, target, a, b) {
  const gain = distance(tiles, a, target) - distance(tiles, b, target) || a.length - b.length;
  return gain > 0 ? b : a;
}

/**
 * @param {Working} working
 * @param {Move} move
 * @returns {Working}
 */
export const play = ({ moves }, move) => ({ moves: [...moves, move], undone: [] });

/**
 * Undoes or redoes until `count` moves stand.
 * @param {Working} working
 * @param {number} count
 * @returns {Working}
 */
export function rewindTo({ moves, undone }, count) {
  const all = [...moves, ...undone];
  return { moves: all.slice(0, count), undone: all.slice(count) };
}
