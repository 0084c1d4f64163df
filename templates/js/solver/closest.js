import { compare, compareDistances } from "./arithmetic.js";
import { limitMayHide, mayPassLimit } from "./bounds.js";
import { trimmed } from "./expression.js";
import { EVERYTHING, NOTHING, SLACK } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Expression } from "./expression.js" */
/** @import { Problem } from "./query.js" */

/** The goal of the best expression for a target: the closest, then the smallest, then the lower. */
export class Closest {
  /** @type {Expression | undefined} */
  found;

  /** @param {Problem} problem @param {number} target */
  constructor(problem, target) {
    this.problem = problem;
    this.target = target;
  }

  /** How many tiles make the target itself, if that has been found. */
  get exactSize() {
    return this.found?.value === this.target ? this.found.size : 0;
  }

  /** @param {number} size */
  wanted(size) {
    const { found, target } = this;
    if (!found) return EVERYTHING;
    if (this.exactSize && size >= found.size) return NOTHING;
    const value = +found.value;
    let reach = Math.abs(value - target);
    if (this.problem.fractions) reach += SLACK * (value + target);
    else if (size === found.size && value > target) return { low: target - reach, high: value - 1 };
    else if (size >= found.size) reach--;
    return { low: target - reach, high: target + reach };
  }

  /** @param {Value} value @param {number} size @param {() => Expression} build */
  offer(value, size, build) {
    const { found, target } = this;
    if (
      found &&
      (compareDistances(value, found.value, target) || size - found.size || compare(value, found.value)) >= 0
    )
      return;
    // A random search may have gone a long way round.
    this.found = this.problem.fewest === 1 ? trimmed(build()) : build();
  }

  /** Whether an expression that passes the limit might beat the best of those that do not. */
  limitMayHideBetter() {
    const { problem, found, target } = this;
    if (this.exactSize) return limitMayHide(problem, this.exactSize - 1, target + 1);
    // From four tiles up, a fraction can pass the limit and yet lie near the target.
    if (!found || (problem.fractions && problem.most > 3)) return mayPassLimit(problem, problem.most);
    return limitMayHide(problem, problem.most, target + Math.abs(+found.value - target) + 1);
  }
}
