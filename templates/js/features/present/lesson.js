// The order of a lesson: a target, then its answer a step at a time, then the next target.

/** @import { Puzzle, Target } from "../../core/record.js" */

/**
 * @typedef {object} Place where a lesson has got to
 * @property {number} index the target on the board
 * @property {number[]} shown for each target, how many lines of its answer have been shown
 */

/**
 * @param {Puzzle} puzzle
 * @returns {Place}
 */
export const opening = ({ targets }, index = 0) => ({ index, shown: targets.map(() => 0) });

/**
 * If no step comes closer than a tile does, the answer is one line that says so.
 * @param {Target} target
 */
export const answerLength = ({ way }) => Math.max(way.length, 1);

/**
 * @param {Puzzle} puzzle
 * @param {Place} place
 */
export const isAnswered = ({ targets }, { index, shown }) => shown[index] === answerLength(targets[index]);

/**
 * @param {Puzzle} puzzle
 * @param {Place} place
 */
export const isOver = (puzzle, place) => place.index === puzzle.targets.length - 1 && isAnswered(puzzle, place);

/**
 * @param {Place} place
 * @param {number} change
 */
const withLines = ({ index, shown }, change) => ({
  index,
  shown: shown.map((lines, i) => (i === index ? lines + change : lines)),
});

/**
 * @param {Puzzle} puzzle
 * @param {Place} place
 * @returns {Place}
 */
export function forward(puzzle, place) {
  if (isOver(puzzle, place)) return place;
  return isAnswered(puzzle, place) ? { ...place, index: place.index + 1 } : withLines(place, 1);
}

/**
 * The target before is found as it was left, so going back never shows an answer that was skipped.
 * @param {Place} place
 * @returns {Place}
 */
export function backward(place) {
  if (place.shown[place.index]) return withLines(place, -1);
  return { ...place, index: Math.max(place.index - 1, 0) };
}

/**
 * The number that an answer ends on.
 * @param {number[]} rack
 * @param {Target} target
 */
export const closestTo = (rack, { value, way }) =>
  way.at(-1)?.result ?? rack.reduce((best, tile) => (Math.abs(tile - value) < Math.abs(best - value) ? tile : best));

/**
 * For each tile, the line of the answer that uses it, counted from 1, or 0 if none does.
 * @param {number[]} rack
 * @param {Target} target
 */
export function linesUsing(rack, target) {
  const lines = rack.map(() => 0);
  /**
   * @param {number} value
   * @param {number} line
   */
  const takeTile = (value, line) => {
    lines[rack.findIndex((tile, place) => tile === value && !lines[place])] = line;
  };
  if (!target.way.length) takeTile(closestTo(rack, target), 1);

  /** @type {number[]} */
  const results = [];
  target.way.forEach(({ left, right, result }, i) => {
    for (const value of [left, right]) {
      // A shortest way wastes no result, so one is used before a tile of the same value.
      if (results.includes(value)) results.splice(results.indexOf(value), 1);
      else takeTile(value, i + 1);
    }
    results.push(result);
  });
  return lines;
}
