import { boundsOf } from "./bounds.js";
import { Budget } from "./budget.js";
import { MOVES } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Problem } from "./query.js" */
/** @import { Window } from "./window.js" */

/**
 * A multiset of tiles. Each character is a position in the problem's tiles, the first where several are equal,
 * and the characters rise.
 * @typedef {string} Bag
 */
/**
 * @typedef {object} Group a bag, with what has been worked out about it
 * @property {Bag} bag
 * @property {number} size
 * @property {Window} bounds holds every value
 * @property {Split[][]} splits by the size of the part, each once it has been needed
 * @property {Value[] | null} values once listed, all that it makes with every tile, rising
 * @property {number} spent the work of searching it so far
 * @property {number} price the work that is worth a list
 */
/** @typedef {{part: Group, rest: Group}} Split */
/** @typedef {{values: Value[], groups: Group[]}} Index the values of every group of one size, rising, and which makes each */

export const GROUP_BYTES = 400;
const SPLIT_BYTES = 48;

/** @param {Bag} bag @param {Bag} part */
export function holds(bag, part) {
  let at = -1;
  for (let i = 0; i < part.length; i++) {
    at = bag.indexOf(part[i], at + 1);
    if (at < 0) return false;
  }
  return true;
}

/** @param {Bag} bag @param {Bag} part */
export const without = (bag, part) => [...part].reduce((rest, tile) => rest.replace(tile, ""), bag);

/** Whether a split in halves also comes up the other way round. @param {Split} split */
export const repeats = ({ part, rest }) => part.size === rest.size && part.bag > rest.bag;

/** The number of sub-multisets of each size. @param {number[]} tiles */
function countGroups(tiles) {
  const counts = [1, ...tiles.map(() => 0)];
  for (const tile of new Set(tiles)) {
    const twins = tiles.lastIndexOf(tile) - tiles.indexOf(tile) + 1;
    for (let size = tiles.length; size > 0; size--) {
      for (let taken = 1; taken <= Math.min(twins, size); taken++) counts[size] += counts[size - taken];
    }
  }
  return counts;
}

/** What one search has worked out about a problem. */
export class Tables extends Budget {
  /** @type {Map<Bag, Group>} */
  groups = new Map();
  /** @type {Index[]} */
  indexes = [];

  /** @param {Problem} problem @param {() => boolean} isLate */
  constructor(problem, isLate) {
    super(isLate);
    this.problem = problem;
    this.moves = MOVES.filter((move) => problem.ops.includes(move.op));
    this.rack = this.groupOf(problem.tiles);
    this.counts = countGroups(problem.tiles);
  }

  /** @param {number[]} tiles */
  groupOf(tiles) {
    return this.group(
      tiles
        .map((tile) => String.fromCharCode(this.problem.tiles.indexOf(tile)))
        .sort()
        .join(""),
    );
  }

  /** @param {Bag} bag */
  tilesOf(bag) {
    return Array.from(bag, (position) => this.problem.tiles[position.charCodeAt(0)]);
  }

  /** @param {Bag} bag @returns {Group} */
  group(bag) {
    let group = this.groups.get(bag);
    if (!group) {
      const [tiles, size] = [this.tilesOf(bag), bag.length];
      const bounds = boundsOf(this.problem, tiles, size);
      group = { bag, size, bounds, splits: [], values: size === 1 ? tiles : null, spent: 0, price: 0 };
      this.groups.set(bag, group);
      this.keep(GROUP_BYTES + size);
    }
    return group;
  }

  /** Each distinct way to take `size` tiles out of a group; none if the budget runs out. @param {Group} group @param {number} size */
  splitsOf(group, size) {
    if (group.splits[size]) return group.splits[size];
    const { bag } = group;
    /** @type {Split[]} */
    const splits = [];
    /** @param {Bag} part @param {Bag} passed @param {number} from */
    const choose = (part, passed, from) => {
      if (part.length === size) {
        splits.push({ part: this.group(part), rest: this.group(passed + bag.slice(from)) });
        return this.keep(SPLIT_BYTES);
      }
      for (let i = from; i + size - part.length <= bag.length && this.tick(); i++) {
        if (i === from || bag[i] !== bag[i - 1]) choose(part + bag[i], passed + bag.slice(from, i), i + 1);
      }
    };
    choose("", "", 0);
    if (this.stopped) return [];
    group.splits[size] = splits;
    return splits;
  }

  /** Each distinct way to part a group in two, in order of the smaller part's size. @param {Group} group */
  *halvings(group) {
    for (let size = 1; 2 * size <= group.size; size++) {
      for (const split of this.splitsOf(group, size)) if (!repeats(split)) yield split;
    }
  }
}
