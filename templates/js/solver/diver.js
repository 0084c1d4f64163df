// The guided random search. It follows one path at a time, and leaves only the last few tiles to an exact search.

import { deal, randomFor } from "../rules/random.js";
import { firstFrom } from "../rules/sorted.js";
import { apply, compareDistances } from "./arithmetic.js";
import { join, leaf } from "./expression.js";
import { indexedSize, indexOf, valuesOf } from "./lists.js";
import { Seeker } from "./seeker.js";
import { holds, Tables, without } from "./tables.js";
import { isEmpty, otherWindow } from "./window.js";

/** @import { Below } from "../rules/stacks.js" */
/** @import { Value } from "./arithmetic.js" */
/** @import { Closest } from "./closest.js" */
/** @import { Link } from "./lists.js" */
/** @import { Problem } from "./query.js" */
/** @import { Bag, Group } from "./tables.js" */

const LINK_SIZES = [1, 1, 1, 2, 2, 3];

/**
 * Improves on the best so far, until that seems unlikely.
 * @param {Closest} best @param {number} smallest no expression of fewer tiles can do better @param {() => boolean} isLate
 */
export function searchRandom(best, smallest, isLate) {
  // Whole numbers come first, since a divisor that has to fit guides the search best.
  diveRepeatedly({ ...best.problem, fractions: false }, best, smallest, isLate);
  if (best.problem.fractions) diveRepeatedly(best.problem, best, smallest, isLate);
}

/** @param {Problem} problem @param {Closest} best @param {number} smallest @param {() => boolean} isLate */
function diveRepeatedly(problem, best, smallest, isLate) {
  // The seed is fixed, so that a search that is not cut short can be repeated.
  const { below } = randomFor("solver", "");
  // More tiles leave more to try, and a step saved is worth less than a value closer.
  const patience = () => (best.exactSize ? 2000 : 15_000) * Math.min(problem.tiles.length, 16) ** 3;
  let tables = new Tables(problem, isLate);
  for (let fruitless = 0; fruitless < patience() && !isLate(); ) {
    // Memory has run out, and nothing in it is needed.
    if (tables.stopped) tables = new Tables(problem, isLate);
    const choices = (best.exactSize ? best.exactSize - 1 : problem.most) - smallest + 1;
    if (choices < 1) return;
    const [found, work] = [best.found, tables.work];
    // Short expressions are cheaper to try, and better to find.
    const size = smallest + Math.min(below(choices), below(choices));
    if (!found) climb(tables, best, size, below);
    dive(new Seeker(tables, best, size), below);
    fruitless = best.found === found ? fruitless + tables.work - work : 0;
  }
}

/**
 * Chains random tiles forwards, each by the step that lands nearest the target. That is seldom close, but gives the
 * dives something to beat.
 * @param {Tables} tables @param {Closest} best @param {number} size @param {Below} below
 */
function climb(tables, best, size, below) {
  const [first, ...others] = deal(size, tables.problem.tiles, below).map(leaf);
  let chain = first;
  for (const tile of others) {
    const steps = tables.moves.flatMap(({ op, knownFirst }) => {
      const [left, right] = knownFirst ? [tile, chain] : [chain, tile];
      const result = tables.tick() && apply(left.value, op, right.value, tables.problem.fractions);
      return result ? join(left, op, right, result) : [];
    });
    if (!steps.length) return;
    [chain] = steps.sort((a, b) => compareDistances(a.value, b.value, best.target));
  }
  best.offer(chain.value, size, () => chain);
}

/** @param {Seeker} seeker @param {Below} below */
function dive(seeker, below) {
  const { tables } = seeker;
  let { size } = seeker;
  let pool = tables.rack.bag;
  const tail = size === pool.length ? 5 : indexedSize(tables);
  while (size > tail) {
    const link = drawLink(seeker, pool, size - tail, below);
    if (!link || !seeker.push(link.move, link.group, link.known)) return;
    pool = without(pool, link.group.bag);
    size -= link.group.size;
  }
  if (tables.tick() && size < pool.length) seeker.scanIndex(pool, size);
  else seeker.seek(tables.group(pool), size);
}

/**
 * Of a few random links, the one that leaves the smallest number to be made, since small numbers come most easily.
 * @param {Seeker} seeker @param {Bag} pool @param {number} room the most tiles that it may take @param {Below} below
 */
function drawLink({ tables, window, fractions }, pool, room, below) {
  /** @type {Link | undefined} */
  let best;
  let lowest = Infinity;
  // Unless the quotient is known, what is found seldom divides evenly.
  const divides = fractions || window.low === window.high || tables.problem.ops === "/" || !below(pool.length);
  /** @param {Group} group @param {Value} known */
  const consider = (group, known) => {
    for (const move of tables.moves) {
      if (move.op === "/" && !divides) continue;
      const other = otherWindow(move, window, known, fractions);
      // A tiny fraction is as hard to make as a large number.
      const difficulty = Math.max(other.high, 1 / other.high);
      if (!tables.tick() || isEmpty(other) || difficulty >= lowest) continue;
      best = { move, group, known };
      lowest = difficulty;
    }
  };
  for (let tries = below(8); tries >= 0; tries--) {
    const size = Math.min(room, LINK_SIZES[below(LINK_SIZES.length)]);
    const group = tables.group(
      deal(size, [...pool], below)
        .sort()
        .join(""),
    );
    const values = valuesOf(tables, group);
    if (tables.tick() && values.length) consider(group, values[below(values.length)]);
  }
  // Large tiles seldom divide a target, so also try a value that lies near it.
  if (!below(4)) {
    const { values, groups } = indexOf(tables, Math.min(room, 3));
    const near = firstFrom(values, window.low) + below(64) - 32;
    if (groups[near] && holds(pool, groups[near].bag)) consider(groups[near], values[near]);
  }
  return best;
}
