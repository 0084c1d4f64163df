import { compare, compareDistances } from "./arithmetic.js";
import { limitMayHide, mayPassLimit } from "./bounds.js";
import { withoutIdleSteps } from "./expression.js";
import { meetsRequirements, skipsIdle } from "./required.js";
import { EVERYTHING, NOTHING, TOLERANCE } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Expression } from "./expression.js" */
/** @import { Problem } from "./solve.js" */

/** Looks for the best expression for a target: the closest, then the one with the fewest tiles, then the lower value. */
export class ClosestGoal {
  /** @type {Expression | undefined} */
  found;

  /**
   * @param {Problem} problem
   * @param {number} target
   */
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
    if (this.problem.fractions) reach += TOLERANCE * (value + target);
    else if (size === found.size && value > target) return { low: target - reach, high: value - 1 };
    else if (size >= found.size) reach--;
    return { low: target - reach, high: target + reach };
  }

  /**
   * @param {Value} value
   * @param {number} size
   * @param {() => Expression | undefined} build
   */
  offer(value, size, build) {
    const { found, target } = this;
    if (
      found &&
      (compareDistances(value, found.value, target) || size - found.size || compare(value, found.value)) >= 0
    )
      return;
    const expression = build();
    if (!expression || !meetsRequirements(this.problem, expression)) return;
    // A random search may have taken needless steps.
    this.found = skipsIdle(this.problem) ? withoutIdleSteps(expression) : expression;
  }

  /** Whether a result above 2^53 could hide a better answer than the one found. */
  limitMayHideBetter() {
    const { problem, found, target } = this;
    if (this.exactSize) return limitMayHide(problem, this.exactSize - 1, target + 1);
    // With four tiles or more, a fraction's numerator can pass the limit while its value lies near the target.
    if (!found || (problem.fractions && problem.most > 3)) return mayPassLimit(problem, problem.most);
    return limitMayHide(problem, problem.most, target + Math.abs(+found.value - target) + 1);
  }
}
