import { firstFrom } from "../rules/sorted.js";
import { apply } from "./arithmetic.js";
import { boundsOf } from "./bounds.js";
import { express, extend, indexedSize, indexOf, listIfWorthwhile, valuesOf } from "./lists.js";
import { holds, repeats } from "./tables.js";
import { isEmpty, legal, meet, NOTHING, otherWindow } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { Expression } from "./expression.js" */
/** @import { Link } from "./lists.js" */
/** @import { Bag, Group, Tables } from "./tables.js" */
/** @import { Move, Window } from "./window.js" */

/**
 * @typedef {object} Goal says what a search is for, and keeps what it finds
 * @property {(size: number) => Window} wanted the values still worth offering from expressions of a size
 * @property {(value: Value, size: number, build: () => Expression) => void} offer
 */

/** The most groups of one size that are searched one at a time. */
const MANY_GROUPS = 1000;

/**
 * Works backwards from what a goal wants. A value of a few tiles and a move leave a window for the other tiles to
 * reach, and so on down, until those left are few enough to have a list. So the largest groups are never stored.
 */
export class Seeker {
  /** From the last step of the expression inwards. @type {Link[]} */
  path = [];
  /** What the tiles left after each number of links have to make. @type {Window[]} */
  windows = [];

  /** @param {Tables} tables @param {Goal} goal @param {number} size how many tiles the whole expression uses */
  constructor(tables, goal, size) {
    this.tables = tables;
    this.goal = goal;
    this.size = size;
    this.fractions = tables.problem.fractions;
    this.aim();
  }

  get window() {
    return this.windows[this.path.length];
  }

  /** Offers the goal all that it wants from the rack. */
  search() {
    const { tables, size } = this;
    if (tables.counts[size] > MANY_GROUPS) this.seek(tables.rack, size);
    else for (const { part } of tables.splitsOf(tables.rack, size)) this.seek(part, size);
  }

  /** Works out the windows again if the goal has found more, and so wants less. */
  aim() {
    const { windows, fractions } = this;
    const { low, high } = this.goal.wanted(this.size);
    const wanted = legal(low, high, fractions);
    if (wanted.low === windows[0]?.low && wanted.high === windows[0].high) return;
    windows[0] = wanted;
    this.path.forEach(({ move, known }, i) => {
      windows[i + 1] = isEmpty(windows[i]) ? NOTHING : otherWindow(move, windows[i], known, fractions);
    });
  }

  /** Adds a link to the path, unless it leaves nothing to look for. @param {Move} move @param {Group} group @param {Value} known */
  push(move, group, known) {
    const isIdle = known === 1 && (move.op === "*" || (move.op === "/" && !move.knownFirst));
    if (isIdle && this.tables.problem.fewest === 1) return false;
    const other = otherWindow(move, this.window, known, this.fractions);
    if (isEmpty(other)) return false;
    this.windows[this.path.push({ move, group, known })] = other;
    return true;
  }

  /** Finds each value in the window that `size` tiles of a pool make. @param {Group} pool @param {number} size */
  seek(pool, size) {
    const { tables } = this;
    const before = tables.work;
    if (!tables.tick() || isEmpty(this.window)) return;
    if (size === pool.size) {
      listIfWorthwhile(tables, pool);
      if (pool.values) return this.scanList(pool, pool.values);
      this.seekBySteps(pool, size, pool.bounds);
      pool.spent += tables.work - before;
    } else if (this.path.length && size <= indexedSize(tables)) {
      this.scanIndex(pool.bag, size);
    } else {
      this.seekBySteps(pool, size, boundsOf(tables.problem, tables.tilesOf(pool.bag), size));
    }
  }

  /** @param {Window} bounds */
  isOpen(bounds) {
    return !this.tables.stopped && !isEmpty(this.window) && meet(this.window, bounds);
  }

  /** Tries each last step, taking the smaller side as known. @param {Group} pool @param {number} size @param {Window} bounds */
  seekBySteps(pool, size, bounds) {
    const { tables } = this;
    for (let taken = 1; 2 * taken <= size && this.isOpen(bounds); taken++) {
      for (const split of tables.splitsOf(pool, taken)) {
        if (size === pool.size && repeats(split)) continue;
        for (const known of valuesOf(tables, split.part)) {
          for (const move of tables.moves) {
            if (!tables.tick() || !this.isOpen(bounds)) return;
            if (!this.push(move, split.part, known)) continue;
            this.seek(split.rest, size - taken);
            this.path.pop();
          }
        }
      }
    }
  }

  /** @param {Group} group @param {Value[]} values */
  scanList(group, values) {
    for (let i = firstFrom(values, this.window.low); this.isWithinReach(values, i); i++) {
      if (+values[i] >= this.window.low) this.found(group, values[i]);
    }
  }

  /** @param {Bag} pool @param {number} size */
  scanIndex(pool, size) {
    const { values, groups } = indexOf(this.tables, size);
    for (let i = firstFrom(values, this.window.low); this.isWithinReach(values, i); i++) {
      if (+values[i] >= this.window.low && holds(pool, groups[i].bag)) this.found(groups[i], values[i]);
    }
  }

  /** @param {Value[]} rising @param {number} i */
  isWithinReach(rising, i) {
    return i < rising.length && +rising[i] <= this.window.high && this.tables.tick();
  }

  /** Takes a value out along the path, and offers the result if every step is legal. @param {Group} group @param {Value} inner */
  found(group, inner) {
    const { tables, path, fractions } = this;
    let value = inner;
    for (let i = path.length - 1; i >= 0; i--) {
      const { move, known } = path[i];
      value = move.knownFirst ? apply(known, move.op, value, fractions) : apply(value, move.op, known, fractions);
      if (!value) return;
    }
    this.goal.offer(value, this.size, () =>
      path.reduceRight((other, link) => extend(tables, other, link), express(tables, group, inner)),
    );
    this.aim();
  }
}
