// The words for how hard a target is. docs/difficulty.md gives the thresholds.

/** @typedef {"easy" | "medium" | "hard" | "fiendish"} Grade */

/** @type {Grade[]} */
export const GRADES = ["easy", "medium", "hard", "fiendish"];

/** A rating looks at every way, which takes too long with more tiles. */
export const MAX_TILES_RATED = 6;

/** The difficulty at which each grade after the first begins. solver/rate.go has the same. */
const STARTS = [6, 8.5, 10.5];

/**
 * About how many in a hundred of each grade's targets were made on the television show.
 * @type {Record<Grade, number>}
 */
export const PERCENT_SOLVED = { easy: 97, medium: 80, hard: 50, fiendish: 15 };

/**
 * @param {number} difficulty
 * @returns {Grade}
 */
export const gradeOf = (difficulty) => GRADES[STARTS.filter((start) => difficulty >= start).length];
