// The solver, as the Go package's "auto" method. tests/cases/solver.json keeps the two the same.

import { BackwardSearch } from "./backward-search.js";
import { ClosestGoal } from "./closest.js";
import { solutionOf } from "./expression.js";
import { Lister } from "./lister.js";
import { searchRandom } from "./random-search.js";
import { Tables } from "./tables.js";

/** @import { Cause } from "./budget.js" */
/** @import { Solution } from "./expression.js" */

/**
 * @typedef {object} Problem
 * @property {number[]} tiles largest first
 * @property {string} ops the signs allowed
 * @property {number} fewest how few tiles a solution may use
 * @property {number} most how many
 * @property {boolean} fractions
 * @property {number[]} [mustUse] tiles that a solution has to use; `fewest` allows for them
 * @property {string} [mustSign] signs that a solution has to show; `fewest` allows for them too
 */
/**
 * @typedef {object} Answer
 * @property {boolean} exact
 * @property {boolean} proven
 * @property {Cause} [whyUnproven]
 * @property {boolean} [complete] only if every solution was asked for
 * @property {Cause} [whyIncomplete]
 * @property {Solution[]} solutions
 * @property {number} [difficulty] of the target, if it has been rated
 */
/**
 * Says what share of the time has gone. It is called often, and may also report the best so far.
 * @template T
 * @typedef {(soFar: () => T) => number} Timer
 */

/**
 * Finds a shortest way to the target, or else to the closest value. The exact search gets half of the time.
 * @param {Problem} problem
 * @param {number} target
 * @param {boolean} all
 * @param {Timer<Answer>} timer
 * @returns {Answer}
 */
export function solve(problem, target, all, timer) {
  const best = new ClosestGoal(problem, target);
  /** @type {Cause | undefined} */
  let whyUnproven = "unfinished";
  /** @type {Cause | undefined} */
  let whyIncomplete = "unfinished";
  const isLate = () => timer(soFar) >= 1;
  const lister = new Lister(new Tables(problem, isLate));

  /** @returns {Answer} */
  function soFar() {
    const forms = all ? lister.listedSoFar() : [];
    // A list that was cut short may lack the shortest.
    const hasShortest = best.found && forms[0]?.size <= best.found.size;
    const expressions = hasShortest ? forms : best.found ? [best.found] : [];
    return {
      exact: best.exactSize > 0,
      proven: !whyUnproven,
      whyUnproven,
      ...(all && { complete: !whyIncomplete, whyIncomplete }),
      solutions: expressions.map(solutionOf),
    };
  }

  const unfinished = searchBySize(best, new Tables(problem, () => timer(soFar) >= 0.5));
  if (unfinished) searchRandom(best, unfinished.size, isLate);
  whyUnproven = unfinished?.cause ?? (best.limitMayHideBetter() ? "large-numbers" : undefined);

  if (!best.found) whyIncomplete = whyUnproven;
  else if (all) whyIncomplete = lister.listAll(best.found.value);
  else best.found = lister.bestOfSameSize(best.found);
  return soFar();
}

/**
 * Goes from the fewest tiles to the most, so that the first exact hit is a shortest. If it does not finish, it returns
 * the size that it had reached, and why.
 * @param {ClosestGoal} best
 * @param {Tables} tables
 */
function searchBySize(best, tables) {
  for (let size = best.problem.fewest; size <= best.problem.most && !best.exactSize; size++) {
    new BackwardSearch(tables, best, size).search();
    if (tables.stopped && !best.exactSize) return { size, cause: tables.stoppedBy };
  }
}
