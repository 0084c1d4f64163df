import { apply } from "./arithmetic.js";
import { boundsOf } from "./bounds.js";
import { indexedSize, indexOf, listIfWorthwhile, valuesOf } from "./group-values.js";
import { expressionAlong } from "./reconstruct.js";
import { skipsIdle } from "./required.js";
import { lowerBound } from "./sorted.js";
import { holds, isMirrorImage } from "./tables.js";
import { isEmpty, knownWindow, legal, meet, NOTHING, otherWindow } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Expression } from "./expression.js" */
/** @import { Link } from "./group-values.js" */
/** @import { Bag, Group, Tables } from "./tables.js" */
/** @import { Move, Window } from "./window.js" */

/**
 * @typedef {object} Goal says what a search is for, and keeps what it finds
 * @property {(size: number) => Window} wanted the values still worth offering from expressions of a size
 * @property {(value: Value, size: number, build: () => Expression | undefined) => void} offer `build` gives nothing
 * if no way to the value shows the required signs
 */

/** The most groups of one size that are searched one at a time. */
const MANY_GROUPS = 1000;

/**
 * Works backwards from the values that a goal wants. Suppose that it wants 950 to 954, and the last step is × 25. Then
 * the other tiles have to make 38, which is the same problem with one tile fewer. The search goes on until the tiles
 * left are few enough to have a sorted list of their values, so the values of the largest groups are never stored.
 */
export class BackwardSearch {
  /**
   * From the last step of the expression inwards.
   * @type {Link[]}
   */
  path = [];
  /**
   * What the tiles left after each number of links have to make.
   * @type {Window[]}
   */
  windows = [];

  /**
   * @param {Tables} tables
   * @param {Goal} goal
   * @param {number} size how many tiles the whole expression uses
   */
  constructor(tables, goal, size) {
    this.tables = tables;
    this.goal = goal;
    this.size = size;
    this.fractions = tables.problem.fractions;
    this.updateWindows();
  }

  get window() {
    return this.windows[this.path.length];
  }

  /** Offers the goal each value of the rack that it wants. */
  search() {
    const { tables, size } = this;
    if (tables.countChoices(size) > MANY_GROUPS) this.seek(tables.rack, size);
    else for (const choice of tables.choices(size)) this.seek(choice, size);
  }

  /** Works out the windows again if the goal's own has narrowed, as it does on finding a better value. */
  updateWindows() {
    const { windows, fractions } = this;
    const { low, high } = this.goal.wanted(this.size);
    const wanted = legal(low, high, fractions);
    if (wanted.low === windows[0]?.low && wanted.high === windows[0].high) return;
    windows[0] = wanted;
    this.path.forEach(({ move, known }, i) => {
      windows[i + 1] = isEmpty(windows[i]) ? NOTHING : otherWindow(move, windows[i], known, fractions);
    });
  }

  /**
   * Adds a link to the path, and says whether it did. It refuses one that changes nothing or leaves an empty window.
   * @param {Move} move
   * @param {Group} group
   * @param {Value} known
   */
  push(move, group, known) {
    const isIdle = known === 1 && (move.op === "*" || (move.op === "/" && !move.knownFirst));
    if (isIdle && skipsIdle(this.tables.problem)) return false;
    const other = otherWindow(move, this.window, known, this.fractions);
    if (isEmpty(other)) return false;
    this.windows[this.path.push({ move, group, known })] = other;
    return true;
  }

  /**
   * Finds each value in the window that `size` tiles of a pool make.
   * @param {Group} pool
   * @param {number} size
   */
  seek(pool, size) {
    const { tables } = this;
    const before = tables.work;
    if (!tables.tick() || isEmpty(this.window)) return;
    if (size === pool.size) {
      listIfWorthwhile(tables, pool);
      if (pool.values) return this.scanList(pool, pool.values);
      this.seekBySteps(pool, size, pool.bounds);
      pool.searchWork += tables.work - before;
    } else if (this.path.length && size <= indexedSize(tables)) {
      this.scanIndex(pool.bag, size);
    } else {
      this.seekBySteps(pool, size, this.boundsWithin(pool, size));
    }
  }

  /**
   * A window around every value that so many tiles of a pool make.
   * @param {Group} pool
   * @param {number} size
   */
  boundsWithin({ bag, bounds, values, size: whole }, size) {
    if (size === whole && values?.length) return { low: +values[0], high: +values[values.length - 1] };
    const { low, high } = size < whole ? boundsOf(this.tables.problem, this.tables.tilesOf(bag), size) : bounds;
    return legal(low, high, this.fractions);
  }

  /** @param {Window} bounds */
  isOpen(bounds) {
    return !this.tables.stopped && !isEmpty(this.window) && meet(this.window, bounds);
  }

  /**
   * Tries each last step. It goes through the values of the side with fewer tiles, and searches the other side for
   * what each of them needs.
   * @param {Group} pool
   * @param {number} size
   * @param {Window} bounds
   */
  seekBySteps(pool, size, bounds) {
    const { tables } = this;
    for (let taken = 1; 2 * taken <= size && this.isOpen(bounds); taken++) {
      for (const split of tables.splitsOf(pool, taken)) {
        const rest = tables.narrowed(split.rest, size - taken);
        if (!rest || (size === pool.size && isMirrorImage(split))) continue;
        const values = valuesOf(tables, split.part);
        const others = this.boundsWithin(rest, size - taken);
        for (const move of tables.moves) {
          if (!tables.tick() || !this.isOpen(bounds)) return;
          // Most values would leave the rest a number that it cannot reach.
          const { low, high } = knownWindow(move, this.window, others, this.fractions);
          for (let i = lowerBound(values, low); i < values.length && +values[i] <= high; i++) {
            if (!tables.tick() || isEmpty(this.window)) return;
            if (!this.push(move, split.part, values[i])) continue;
            this.seek(rest, size - taken);
            this.path.pop();
          }
        }
      }
    }
  }

  /**
   * @param {Group} group
   * @param {Value[]} values
   */
  scanList(group, values) {
    for (let i = lowerBound(values, this.window.low); this.isWithinReach(values, i); i++) {
      if (+values[i] >= this.window.low) this.applyPath(group, values[i]);
    }
  }

  /**
   * @param {Bag} pool
   * @param {number} size
   */
  scanIndex(pool, size) {
    const { values, groups } = indexOf(this.tables, size);
    const required = this.tables.stillRequired(pool);
    for (let i = lowerBound(values, this.window.low); this.isWithinReach(values, i); i++) {
      if (+values[i] >= this.window.low && holds(pool, groups[i].bag) && holds(groups[i].bag, required))
        this.applyPath(groups[i], values[i]);
    }
  }

  /**
   * @param {Value[]} rising
   * @param {number} i
   */
  isWithinReach(rising, i) {
    return i < rising.length && +rising[i] <= this.window.high && this.tables.tick();
  }

  /**
   * Applies the steps of the path to a value of the innermost group, and offers the result if every step is legal.
   * @param {Group} group
   * @param {Value} inner
   */
  applyPath(group, inner) {
    const { tables, path, fractions } = this;
    let value = inner;
    for (let i = path.length - 1; i >= 0; i--) {
      const { move, known } = path[i];
      value = move.knownFirst ? apply(known, move.op, value, fractions) : apply(value, move.op, known, fractions);
      if (!value) return;
    }
    this.goal.offer(value, this.size, () => expressionAlong(tables, path, group, inner));
    this.updateWindows();
  }
}
