// How hard a person finds a target. solver/rate.go is the same in Go, and docs/difficulty.md gives the method.

import { Chances } from "./chance.js";
import { difficultyOf } from "./effort.js";
import { Lister } from "./lister.js";

/** @import { Problem } from "./solve.js" */

/**
 * @typedef {object} Rating
 * @property {number | null} difficulty it rises with the effort needed, and is null if the target cannot be made
 * @property {number} ways how many distinct solutions there are
 */

/**
 * Some tiles under the rules of a board.
 * @param {number[]} tiles
 * @param {string} ops
 * @returns {Problem}
 */
export const usualProblem = (tiles, ops) => ({
  tiles: tiles.toSorted((a, b) => b - a),
  ops,
  fewest: 1,
  most: tiles.length,
  fractions: false,
});

/**
 * The difficulty alone, which is quicker than counting the ways too.
 * @param {Problem} problem of up to six tiles
 * @param {number} target one that can be made
 */
export const difficultyOfTarget = (problem, target) =>
  difficultyOf(new Chances(problem).of(target), problem.tiles, target);

/**
 * Rates a target under any rules.
 * @param {Problem} problem of up to six tiles
 * @param {number} target
 * @returns {Rating}
 */
export function rateProblem(problem, target) {
  const chances = new Chances(problem);
  const chance = chances.of(target);
  if (!chance) return { difficulty: null, ways: 0 };
  const lister = new Lister(chances.tables);
  lister.listAll(target);
  return { difficulty: difficultyOf(chance, problem.tiles, target), ways: lister.listedSoFar().length };
}

/**
 * @param {number[]} tiles one to six whole numbers
 * @param {number} target
 * @param {string} [ops]
 */
export const rate = (tiles, target, ops = "+-*/") => rateProblem(usualProblem(tiles, ops), target);
