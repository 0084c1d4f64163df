// Listing the values of small groups, and finding the steps behind a listed value.

import { firstFrom } from "../rules/sorted.js";
import { apply, compare, same } from "./arithmetic.js";
import { MOST_BYTES } from "./budget.js";
import { join, leaf } from "./expression.js";
import { otherOperand } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Expression } from "./expression.js" */
/** @import { Group, Index, Tables } from "./tables.js" */
/** @import { Move } from "./window.js" */

/** @typedef {{move: Move, group: Group, known: Value}} Link a move whose known operand a listed group makes */

/** Keeps a list short enough to sort without missing a deadline by much. */
const MOST_PAIRS = 300_000;
/** What listing costs for each pair of operands, in look-ups. */
const TICKS_PER_PAIR = 4;

/** @param {Tables} tables */
const valueBytes = (tables) => (tables.problem.fractions ? 64 : 16);

/** Lists a group if need be; nothing if the budget runs out. @param {Tables} tables @param {Group} group @returns {Value[]} */
export function valuesOf(tables, group) {
  if (!group.values && !tables.stopped) list(tables, group);
  return group.values ?? [];
}

/** Lists a group's parts, and counts the operands that its last step can take. @param {Tables} tables @param {Group} group */
function countPairs(tables, group) {
  let pairs = 0;
  for (const { part, rest } of tables.halvings(group))
    pairs += valuesOf(tables, part).length * valuesOf(tables, rest).length;
  return pairs;
}

/** @param {Tables} tables @param {Group} group */
function list(tables, group) {
  const { fractions } = tables.problem;
  if (countPairs(tables, group) > MOST_PAIRS) tables.stopped = true;
  /** @type {Value[]} */
  const found = [];
  for (const { part, rest } of tables.halvings(group)) {
    for (const a of valuesOf(tables, part)) {
      for (const b of valuesOf(tables, rest)) {
        if (!tables.tick()) return;
        for (const { op, knownFirst } of tables.moves) {
          const result = knownFirst ? apply(a, op, b, fractions) : apply(b, op, a, fractions);
          if (result) found.push(result);
        }
      }
    }
  }
  if (tables.stopped) return;
  const rising = fractions ? found.sort(compare) : [...Float64Array.from(/** @type {number[]} */ (found)).sort()];
  group.values = rising.filter((value, i) => !i || !same(value, rising[i - 1]));
  tables.keep(group.values.length * valueBytes(tables));
}

/**
 * Lists a group once searching it has cost as much as a list would, so that neither choice can be much worse than
 * the other. It leaves half the memory for what a search cannot do without.
 * @param {Tables} tables @param {Group} group
 */
export function listIfWorthwhile(tables, group) {
  if (group.values || group.spent <= group.price) return;
  group.price = 2 * group.spent;
  if (!tables.splitsOf(group, 1).every(({ rest }) => rest.values)) return;
  const pairs = countPairs(tables, group);
  if (pairs > MOST_PAIRS || tables.bytes > MOST_BYTES / 2) return;
  if (group.spent < pairs * TICKS_PER_PAIR) group.price = pairs * TICKS_PER_PAIR;
  else list(tables, group);
}

/** @param {Value[]} rising @param {Value} value */
export function isAmong(rising, value) {
  for (let i = firstFrom(rising, +value); +rising[i] === +value; i++) if (same(rising[i], value)) return true;
  return false;
}

/** The largest size whose index is quick to build. @param {Tables} tables */
export const indexedSize = ({ counts, problem }) => (counts[4] <= (problem.fractions ? 500 : 2000) ? 4 : 3);

/** So that a rack of many tiles takes one look-up, and not one for each group. @param {Tables} tables @param {number} size @returns {Index} */
export function indexOf(tables, size) {
  if (tables.indexes[size]) return tables.indexes[size];
  const entries = tables
    .splitsOf(tables.rack, size)
    .flatMap(({ part }) => valuesOf(tables, part).map((value) => ({ near: +value, value, part })));
  if (tables.stopped) return { values: [], groups: [] };
  entries.sort((a, b) => a.near - b.near);
  tables.keep(entries.length * 24);
  tables.indexes[size] = { values: entries.map(({ value }) => value), groups: entries.map(({ part }) => part) };
  return tables.indexes[size];
}

/** The last steps by which a group might make a value, if `rest` can make `other`. Chains come first. @param {Tables} tables @param {Group} group @param {Value} value */
export function* endings(tables, group, value) {
  for (const { part, rest } of tables.halvings(group)) {
    for (const known of valuesOf(tables, part)) {
      for (const move of tables.moves) {
        const other = otherOperand(move, value, known, tables.problem.fractions);
        if (other) yield { move, group: part, known, rest, other };
      }
    }
  }
}

/** An expression for one of a listed group's values. @param {Tables} tables @param {Group} group @param {Value} value @returns {Expression} */
export function express(tables, group, value) {
  for (const ending of endings(tables, group, value)) {
    const { rest, other } = ending;
    if (isAmong(valuesOf(tables, rest), other)) return extend(tables, express(tables, rest, other), ending);
  }
  return leaf(value); // Only a tile has no last step.
}

/** Takes the step of a link, with an expression as its other operand. @param {Tables} tables @param {Expression} other @param {Link} link */
export function extend(tables, other, { move, group, known }) {
  const made = express(tables, group, known);
  const [left, right] = move.knownFirst ? [made, other] : [other, made];
  return join(left, move.op, right, apply(left.value, move.op, right.value, tables.problem.fractions));
}
