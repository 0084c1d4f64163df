// A search knows only values. These reconstruct the steps behind one, using the given required signs and no others.

import { apply } from "./arithmetic.js";
import { join, leaf } from "./expression.js";
import { isAmong, valuesOf } from "./group-values.js";
import { fits } from "./required.js";
import { otherOperand } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Expression } from "./expression.js" */
/** @import { Link } from "./group-values.js" */
/** @import { SignSet } from "./required.js" */
/** @import { Group, Tables } from "./tables.js" */
/** @import { Move } from "./window.js" */

/** Bounds how many expressions the tables remember. */
const MAX_RECONSTRUCTED = 100_000;

/**
 * The key under which to cache what is wanted from a group.
 * @param {Group} group
 * @param {Value} value
 * @param {SignSet} signs
 */
export const keyOf = (group, value, signs) => `${value}:${signs}:${group.bag}`;

/**
 * The last steps by which a group might make a value, if `rest` can make `other`. Steps with a tile come first.
 * @param {Tables} tables
 * @param {Group} group
 * @param {Value} value
 * @param {SignSet} signs
 */
export function* lastSteps(tables, group, value, signs) {
  for (const { part, rest } of tables.splitsInTwo(group)) {
    for (const known of valuesOf(tables, part)) {
      for (const { move, knownSigns, otherSigns } of tables.signedMoves[signs]) {
        if (!fits(knownSigns, part.size)) break;
        const other = otherOperand(move, value, known, tables.problem.fractions);
        if (other && fits(otherSigns, rest.size)) yield { move, part, known, knownSigns, rest, other, otherSigns };
      }
    }
  }
}

/**
 * An expression for one of a listed group's values, if any shows the signs.
 * @param {Tables} tables
 * @param {Group} group
 * @param {Value} value
 * @param {SignSet} signs
 * @returns {Expression | undefined}
 */
function expressionFor(tables, group, value, signs) {
  if (!fits(signs, group.size)) return;
  if (group.size === 1) return leaf(value);
  // With no sign required the first try succeeds, so there is nothing to remember.
  if (!tables.mustSigns) return firstExpression(tables, group, value, signs);
  const { reconstructed } = tables;
  const key = keyOf(group, value, signs);
  if (!reconstructed.has(key) && tables.tick()) {
    const expression = firstExpression(tables, group, value, signs);
    if (reconstructed.size >= MAX_RECONSTRUCTED) reconstructed.clear();
    reconstructed.set(key, expression);
  }
  return reconstructed.get(key);
}

/**
 * @param {Tables} tables
 * @param {Group} group
 * @param {Value} value
 * @param {SignSet} signs
 */
function firstExpression(tables, group, value, signs) {
  for (const { move, part, known, knownSigns, rest, other, otherSigns } of lastSteps(tables, group, value, signs)) {
    const given = isAmong(valuesOf(tables, rest), other) && expressionFor(tables, part, known, knownSigns);
    const made = given && expressionFor(tables, rest, other, otherSigns);
    if (made) return joinMove(tables, move, given, made);
  }
}

/**
 * The expression that a path makes of a value of the innermost group, if any shows the required signs.
 * @param {Tables} tables
 * @param {Link[]} path
 * @param {Group} innermost
 * @param {Value} inner
 */
export function expressionAlong(tables, path, innermost, inner) {
  /**
   * The signs that the rest of the path, after each link, has failed to show.
   * @type {SignSet[][]}
   */
  const failed = path.map(() => []);
  /**
   * @param {number} depth
   * @param {SignSet} signs
   * @returns {Expression | undefined}
   */
  function build(depth, signs) {
    if (depth === path.length) return expressionFor(tables, innermost, inner, signs);
    const link = path[depth];
    for (const { move, knownSigns, otherSigns } of tables.signedMoves[signs]) {
      if (move !== link.move || failed[depth].includes(otherSigns)) continue;
      const given = expressionFor(tables, link.group, link.known, knownSigns);
      if (!given) continue;
      const made = build(depth + 1, otherSigns);
      if (made) return joinMove(tables, move, given, made);
      failed[depth].push(otherSigns);
    }
  }
  return build(0, tables.mustSigns);
}

/**
 * Joins the two operands of a move that is known to be legal.
 * @param {Tables} tables
 * @param {Move} move
 * @param {Expression} known
 * @param {Expression} other
 */
function joinMove(tables, { op, knownFirst }, known, other) {
  const [left, right] = knownFirst ? [known, other] : [other, known];
  return join(left, op, right, apply(left.value, op, right.value, tables.problem.fractions));
}
