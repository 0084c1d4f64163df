// Listing the values of small groups.

import { apply, compare, same } from "./arithmetic.js";
import { MAX_BYTES } from "./budget.js";
import { lowerBound } from "./sorted.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Group, Index, Tables } from "./tables.js" */
/** @import { Move } from "./window.js" */

/** @typedef {{move: Move, group: Group, known: Value}} Link a move whose known operand a listed group makes */

/** Bounds the length of a list. Sorting cannot be interrupted, so a longer one could overrun the deadline. */
const MAX_PAIRS = 300_000;
/** What listing costs for each pair of operands, in look-ups. */
const TICKS_PER_PAIR = 4;

/** @param {Tables} tables */
const valueBytes = (tables) => (tables.problem.fractions ? 64 : 16);

/**
 * Every value of a group, listed first if need be. It is empty if the budget runs out.
 * @param {Tables} tables
 * @param {Group} group
 * @returns {Value[]}
 */
export function valuesOf(tables, group) {
  if (!group.values && !tables.stopped) list(tables, group);
  return group.values ?? [];
}

/**
 * Lists a group's parts, and counts the pairs of numbers that its last step can take.
 * @param {Tables} tables
 * @param {Group} group
 */
function countPairs(tables, group) {
  let pairs = 0;
  for (const { part, rest } of tables.splitsInTwo(group))
    pairs += valuesOf(tables, part).length * valuesOf(tables, rest).length;
  return pairs;
}

/**
 * @param {Tables} tables
 * @param {Group} group
 */
function list(tables, group) {
  const { fractions } = tables.problem;
  if (countPairs(tables, group) > MAX_PAIRS) tables.stopped = true;
  /** @type {Value[]} */
  const found = [];
  for (const { part, rest } of tables.splitsInTwo(group)) {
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
  tables.countBytes(group.values.length * valueBytes(tables));
}

/**
 * Lists a group once the searches of it have cost as much as listing would. That way the total is never much more than
 * the better of the two choices. It leaves half the memory for the lists that a search must have.
 * @param {Tables} tables
 * @param {Group} group
 */
export function listIfWorthwhile(tables, group) {
  if (group.values || group.searchWork <= group.listAfter) return;
  group.listAfter = 2 * group.searchWork;
  if (!tables.splitsOf(group, 1).every(({ rest }) => rest.values)) return;
  const pairs = countPairs(tables, group);
  if (pairs > MAX_PAIRS || tables.bytes > MAX_BYTES / 2) return;
  if (group.searchWork < pairs * TICKS_PER_PAIR) group.listAfter = pairs * TICKS_PER_PAIR;
  else list(tables, group);
}

/**
 * @param {Value[]} rising
 * @param {Value} value
 */
export function isAmong(rising, value) {
  for (let i = lowerBound(rising, +value); +rising[i] === +value; i++) if (same(rising[i], value)) return true;
  return false;
}

/**
 * The largest size whose index is quick to build.
 * @param {Tables} tables
 */
export const indexedSize = ({ counts, problem }) => (counts[4] <= (problem.fractions ? 500 : 2000) ? 4 : 3);

/**
 * Builds the index of one size if need be. One look-up in it replaces a look-up in each group of that size.
 * @param {Tables} tables
 * @param {number} size
 * @returns {Index}
 */
export function indexOf(tables, size) {
  if (tables.indexes[size]) return tables.indexes[size];
  const entries = tables
    .splitsOf(tables.rack, size)
    .flatMap(({ part }) => valuesOf(tables, part).map((value) => ({ near: +value, value, part })));
  if (tables.stopped) return { values: [], groups: [] };
  entries.sort((a, b) => a.near - b.near);
  tables.countBytes(entries.length * 24);
  tables.indexes[size] = { values: entries.map(({ value }) => value), groups: entries.map(({ part }) => part) };
  return tables.indexes[size];
}
