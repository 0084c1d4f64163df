import { boundsOf } from "./bounds.js";
import { Budget } from "./budget.js";
import { signedMovesOf, signSetOf } from "./required.js";
import { MOVES } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Expression } from "./expression.js" */
/** @import { Problem } from "./solve.js" */
/** @import { Window } from "./window.js" */

/**
 * A multiset of tiles: it may hold equal ones. Each character is the position of a tile in the problem, in rising order.
 * Equal tiles share the first position.
 * @typedef {string} Bag
 */
/**
 * @typedef {object} Group a bag, with what has been worked out about it
 * @property {Bag} bag
 * @property {number} size
 * @property {Window} bounds every value of the group lies within it
 * @property {Split[][]} splits indexed by the size of the part, and filled in when needed
 * @property {Value[] | null} values once listed, all that it makes with every tile, rising
 * @property {number} searchWork the work done in searching it so far
 * @property {number} listAfter how much of that work it takes before listing is considered
 */
/** @typedef {{part: Group, rest: Group}} Split */
/** @typedef {{values: Value[], groups: Group[]}} Index the values of every group of one size, rising, and which makes each */

export const GROUP_BYTES = 400;
const SPLIT_BYTES = 48;

/**
 * @param {Bag} bag
 * @param {Bag} part
 */
export function holds(bag, part) {
  let at = -1;
  for (let i = 0; i < part.length; i++) {
    at = bag.indexOf(part[i], at + 1);
    if (at < 0) return false;
  }
  return true;
}

/**
 * @param {Bag} bag
 * @param {Bag} part
 */
export const without = (bag, part) => [...part].reduce((rest, tile) => rest.replace(tile, ""), bag);

/**
 * @param {Bag} a
 * @param {Bag} b
 */
export const together = (a, b) => [...a, ...b].sort().join("");

/**
 * Whether a split has two parts of equal size, and is the mirror image of another.
 * @param {Split} split
 */
export const isMirrorImage = ({ part, rest }) => part.size === rest.size && part.bag > rest.bag;

/**
 * How many distinct groups the tiles have of each size.
 * @param {number[]} tiles
 */
function countGroups(tiles) {
  const counts = [1, ...tiles.map(() => 0)];
  for (const tile of new Set(tiles)) {
    const copies = tiles.lastIndexOf(tile) - tiles.indexOf(tile) + 1;
    for (let size = tiles.length; size > 0; size--) {
      for (let taken = 1; taken <= Math.min(copies, size); taken++) counts[size] += counts[size - taken];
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
  /**
   * The expression for a value under required signs, or undefined if it has none.
   * @type {Map<string, Expression | undefined>}
   */
  reconstructed = new Map();

  /**
   * @param {Problem} problem
   * @param {() => boolean} isLate
   */
  constructor(problem, isLate) {
    super(isLate);
    this.problem = problem;
    this.moves = MOVES.filter((move) => problem.ops.includes(move.op));
    this.rack = this.groupOf(problem.tiles);
    this.counts = countGroups(problem.tiles);
    /** The tiles that must be used, and the rest of the rack. */
    this.required = this.groupOf(problem.mustUse ?? []).bag;
    this.optional = this.group(without(this.rack.bag, this.required));
    this.optionalCounts = countGroups(this.tilesOf(this.optional.bag));
    this.mustSigns = signSetOf(problem.mustSign ?? "");
    this.signedMoves = signedMovesOf(this.moves, this.mustSigns);
  }

  /**
   * Each group of some size that holds the required tiles, until the budget runs out.
   * @param {number} size
   */
  *choices(size) {
    for (const { part } of this.splitsOf(this.optional, size - this.required.length)) {
      if (this.stopped) return;
      yield this.required ? this.group(together(part.bag, this.required)) : part;
    }
  }

  /** @param {number} size */
  countChoices(size) {
    return this.optionalCounts[size - this.required.length];
  }

  /**
   * The required tiles that have yet to be taken from a pool, which is what is left of the rack.
   * @param {Bag} pool
   */
  stillRequired(pool) {
    return this.required && without(pool, this.optional.bag);
  }

  /**
   * The part of a pool that is worth searching for so many more tiles, unless they are too few to take the required ones.
   * @param {Group} pool
   * @param {number} size
   */
  narrowed(pool, size) {
    if (size === pool.size) return pool;
    const missing = this.stillRequired(pool.bag);
    if (missing.length > size) return undefined;
    return missing.length === size ? this.group(missing) : pool;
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

  /**
   * @param {Bag} bag
   * @returns {Group}
   */
  group(bag) {
    let group = this.groups.get(bag);
    if (!group) {
      const [tiles, size] = [this.tilesOf(bag), bag.length];
      const bounds = boundsOf(this.problem, tiles, size);
      group = { bag, size, bounds, splits: [], values: size === 1 ? tiles : null, searchWork: 0, listAfter: 0 };
      this.groups.set(bag, group);
      this.countBytes(GROUP_BYTES + size);
    }
    return group;
  }

  /**
   * Each distinct way to take `size` tiles out of a group; none if the budget runs out.
   * @param {Group} group
   * @param {number} size
   */
  splitsOf(group, size) {
    if (group.splits[size]) return group.splits[size];
    const { bag } = group;
    /** @type {Split[]} */
    const splits = [];
    /**
     * @param {Bag} part
     * @param {Bag} passed
     * @param {number} from
     */
    const choose = (part, passed, from) => {
      if (part.length === size) {
        splits.push({ part: this.group(part), rest: this.group(passed + bag.slice(from)) });
        return this.countBytes(SPLIT_BYTES);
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

  /**
   * Each distinct way to split a group in two, in order of the smaller part's size.
   * @param {Group} group
   */
  *splitsInTwo(group) {
    for (let size = 1; 2 * size <= group.size; size++) {
      for (const split of this.splitsOf(group, size)) if (!isMirrorImage(split)) yield split;
    }
  }
}
