// The solver, as the Go package's "auto" method. tests/cases/solver.json keeps the two the same.

import { Closest } from "./closest.js";
import { searchRandom } from "./diver.js";
import { solutionOf } from "./expression.js";
import { Lister } from "./lister.js";
import { Seeker } from "./seeker.js";
import { Tables } from "./tables.js";

/** @import { Solution } from "./expression.js" */
/** @import { Problem } from "./query.js" */

/** @typedef {{exact: boolean, proven: boolean, complete?: boolean, solutions: Solution[]}} Answer */
/**
 * Says what share of the time has gone. It is asked often, and may take the chance to report the best so far.
 * @template T
 * @typedef {(soFar: () => T) => number} Timer
 */

/**
 * Finds a shortest way to the target, or else to the closest value. The exact search gets half of the time.
 * @param {Problem} problem @param {number} target @param {boolean} all @param {Timer<Answer>} timer
 * @returns {Answer}
 */
export function solve(problem, target, all, timer) {
  const best = new Closest(problem, target);
  let proven = false;
  const soFar = () => ({
    exact: best.exactSize > 0,
    proven,
    ...(all && { complete: proven && !best.found }),
    solutions: best.found ? [solutionOf(best.found)] : [],
  });
  const isLate = () => timer(soFar) >= 1;

  const unfinishedSize = searchBySize(best, new Tables(problem, () => timer(soFar) >= 0.5));
  if (unfinishedSize) searchRandom(best, unfinishedSize, isLate);
  proven = !unfinishedSize && !best.limitMayHideBetter();
  if (!best.found) return soFar();

  const lister = new Lister(new Tables(problem, isLate));
  if (all) {
    const { forms, complete } = lister.listAll(best.found.value);
    // A list that was cut short may lack the shortest.
    if (forms[0]?.size <= best.found.size) return { ...soFar(), complete, solutions: forms.map(solutionOf) };
  }
  best.found = lister.polish(best.found);
  return soFar();
}

/** Goes from the fewest tiles to the most, so that the first exact hit is a shortest. @param {Closest} best @param {Tables} tables */
function searchBySize(best, tables) {
  for (let size = best.problem.fewest; size <= best.problem.most && !best.exactSize; size++) {
    new Seeker(tables, best, size).search();
    if (tables.stopped && !best.exactSize) return size;
  }
}
