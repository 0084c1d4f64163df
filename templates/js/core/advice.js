// Hints reason backwards, as good players do: first the idea, which is a way's last step, and then the step to take now.

import { positionAfter } from "./working.js";

/** @import { Step } from "../solver/signs.js" */
/** @import { Move } from "./working.js" */

/**
 * @typedef {object} Plan a way to the target, from a position that the player has been in
 * @property {Move[]} from the moves that lead to that position
 * @property {Step[]} way
 */
/**
 * @typedef {object} Advice what a plan says of the player's present working
 * @property {number} undo how many moves must be undone first
 * @property {Step[]} left the plan's steps that are not yet taken; the first can be taken once those are undone
 * @property {number[]} needed the numbers that the last step still needs
 * @property {number[]} numbers the board, once those moves are undone
 */

/**
 * Names a step, whichever way round it is written.
 * @param {Step} step
 */
export const nameOf = ({ left, op, right }) => `${Math.min(left, right)}${op}${Math.max(left, right)}`;

/**
 * The places of a step's two numbers on a board, or nothing if one is not there.
 * @param {number[]} numbers
 * @param {Step} step
 */
export function placesOf(numbers, { left, right }) {
  const first = numbers.indexOf(left);
  const second = numbers.findIndex((number, place) => number === right && place !== first);
  return first < 0 || second < 0 ? undefined : [first, second];
}

/**
 * The numbers of a way's last step that its other steps make.
 * @param {Step[]} way
 */
export function neededFor(way) {
  /** @type {number[]} */
  const made = [];
  for (const { left, right, result } of way.slice(0, -1)) {
    for (const used of [left, right]) if (made.includes(used)) made.splice(made.indexOf(used), 1);
    made.push(result);
  }
  return made;
}

/**
 * Follows a plan along the player's moves for as long as they keep to it. The moves after that are to be undone.
 * @param {number[]} rack
 * @param {Move[]} moves
 * @param {Plan} plan
 * @returns {Advice | undefined} nothing if the player is no longer in, or past, the plan's position
 */
export function adviceFrom(rack, moves, { from, way }) {
  if (`${moves.slice(0, from.length)}` !== `${from}`) return;
  let left = way;
  let kept = from.length;
  for (const step of positionAfter(rack, moves).steps.slice(kept)) {
    const at = left.findIndex((other) => nameOf(other) === nameOf(step));
    if (at < 0 || !canBeTaken(positionAfter(rack, moves.slice(0, kept + 1)).numbers, left.toSpliced(at, 1))) break;
    left = left.toSpliced(at, 1);
    kept++;
  }
  const { numbers } = positionAfter(rack, moves.slice(0, kept));
  return { undo: moves.length - kept, left, needed: neededFor(left), numbers };
}

/**
 * Whether some steps can be taken in their order. A step taken early may have used a tile that they need.
 * @param {number[]} start
 * @param {Step[]} steps
 */
function canBeTaken(start, steps) {
  const numbers = [...start];
  return steps.every((step) => {
    const places = placesOf(numbers, step);
    if (places) [numbers[places[0]], numbers[places[1]]] = [0, step.result];
    return places;
  });
}

/** @typedef {"undo" | "idea" | "step"} Stage */

/**
 * What can be told, from the least to the most. Each has a name, so that what is not new need not count.
 * @param {Advice} advice
 * @param {Move[]} moves
 * @returns {{stage: Stage, name: string}[]}
 */
export function stagesOf({ undo, left }, moves) {
  // Going further down the same dead end teaches nothing new, so it is named by the move that led into it.
  const deadEnd = moves
    .slice(0, moves.length - undo + 1)
    .flat()
    .join("");
  return [
    ...(undo ? [{ stage: /** @type {Stage} */ ("undo"), name: `undo:${deadEnd}` }] : []),
    ...(left.length > 1 ? [{ stage: /** @type {Stage} */ ("idea"), name: nameOf(left[left.length - 1]) }] : []),
    { stage: "step", name: nameOf(left[0]) },
  ];
}
