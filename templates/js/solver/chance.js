// The chance that a person finds a value: the sum, over every way to it, of the chance of that way. A way's chance is
// the product of its steps' chances, so the sum is built from those of its parts, and no way is ever written out.

import { apply, compare, isWhole, same, toJson } from "./arithmetic.js";
import { chanceOf, costOf } from "./effort.js";
import { isAmong, valuesOf } from "./group-values.js";
import { keyOf, lastSteps } from "./reconstruct.js";
import { signSetOf, skipsIdle } from "./required.js";
import { SIGNS } from "./signs.js";
import { Tables } from "./tables.js";
import { EVERYTHING, otherWindow } from "./window.js";

/** @import { Value } from "./arithmetic.js" */
/** @import { SignSet } from "./required.js" */
/** @import { Op } from "./signs.js" */
/** @import { Problem } from "./solve.js" */
/** @import { Group } from "./tables.js" */
/** @import { Window } from "./window.js" */

/**
 * A value, and the chance that a group makes it by a way that shows just some of the required signs.
 * @typedef {{value: Value, signs: SignSet, isResult: boolean, chance: number}} Made
 */

/** Looking a value up in a list is quicker than working backwards, but a larger group's list is slow to make. */
const MAX_TILES_LISTED = 4;

export class Chances {
  /**
   * By `keyOf`.
   * @type {Map<string, Made>}
   */
  known = new Map();
  /** @type {Map<Group, Made[]>} */
  listed = new Map();

  /**
   * @param {Problem} problem of up to six tiles
   */
  constructor(problem, tables = new Tables(problem, () => false), dropsIdle = skipsIdle(problem)) {
    this.problem = problem;
    this.dropsIdle = dropsIdle;
    this.tables = tables;
    /**
     * Idle steps count only in the shortest ways, as in a list of solutions. This weighs the longer ones.
     * @type {Chances}
     */
    this.longer = dropsIdle ? this : new Chances(problem, tables, true);
  }

  /**
   * The chance of finding one value, worked out backwards from it.
   * @param {number} target
   */
  of(target) {
    const { problem, tables } = this;
    let chance = 0;
    for (let size = problem.fewest; size <= problem.most; size++) {
      const chances = chance ? this.longer : this;
      for (const group of tables.choices(size)) chance += chances.made(group, target, tables.mustSigns).chance;
    }
    return chance;
  }

  /**
   * The chance of each whole value in a range by the ways of one size, worked out forwards from the tiles.
   * @param {number} size
   * @param {number} from
   * @param {number} to
   */
  ofSize(size, from, to) {
    const { problem, tables } = this;
    /** @type {Map<number, number>} */
    const chances = new Map();
    for (const group of tables.choices(size)) {
      // The largest groups are no part of others, so only their values in the range matter.
      const made = size < problem.most ? this.allMade(group) : this.combine(group, { low: from, high: to }, false);
      for (const { value, signs, chance } of made) {
        if (signs === tables.mustSigns && isWhole(value) && value >= from && value <= to)
          chances.set(value, chance + (chances.get(value) ?? 0));
      }
    }
    return chances;
  }

  /**
   * @param {Group} group
   * @param {Value} value
   * @param {SignSet} signs
   * @returns {Made}
   */
  made(group, value, signs) {
    const isResult = group.size > 1;
    const isRuledOut = group.size <= MAX_TILES_LISTED && !isAmong(valuesOf(this.tables, group), value);
    if (isRuledOut || !isResult) return { value, signs, isResult, chance: isRuledOut ? 0 : 1 };
    const key = keyOf(group, value, signs);
    let made = this.known.get(key);
    if (made) return made;
    made = { value, signs, isResult, chance: 0 };
    for (const step of lastSteps(this.tables, group, value, signs)) {
      const second = this.made(step.rest, step.other, step.otherSigns);
      if (!second.chance) continue;
      const first = this.made(step.part, step.known, step.knownSigns);
      made.chance += this.chanceOfMove(step.move, first, second, step.part === step.rest, value);
    }
    this.known.set(key, made);
    return made;
  }

  /**
   * @param {Group} group
   * @returns {Made[]}
   */
  allMade(group) {
    let made = this.listed.get(group);
    if (!made) {
      made = this.combine(group, EVERYTHING, true);
      this.listed.set(group, made);
    }
    return made;
  }

  /**
   * Joins every two values of a group's parts whose result is in a window.
   * @param {Group} group
   * @param {Window} window
   * @param {boolean} keepsFractions
   */
  combine(group, window, keepsFractions) {
    const { tables } = this;
    if (group.size === 1) return [this.made(group, valuesOf(tables, group)[0], 0)];
    const { fractions } = this.problem;
    const { mustSigns } = tables;
    /** @type {Map<number | string, Made>} */
    const found = new Map();
    for (const { part, rest } of tables.splitsInTwo(group)) {
      const seconds = this.allMade(rest);
      for (const first of this.allMade(part)) {
        for (const move of tables.moves) {
          const shown = mustSigns && first.signs | (signSetOf(move.op) & mustSigns);
          const { low, high } = otherWindow(move, window, first.value, fractions);
          for (const second of seconds) {
            if (+second.value < low || +second.value > high || !tables.tick()) continue;
            const value = move.knownFirst
              ? apply(first.value, move.op, second.value, fractions)
              : apply(second.value, move.op, first.value, fractions);
            if (!value || !(keepsFractions || isWhole(value))) continue;
            const chance = this.chanceOfMove(move, first, second, part === rest, value);
            const signs = shown | second.signs;
            const key = signs ? `${value}:${signs}` : toJson(value);
            const made = found.get(key);
            if (made) made.chance += chance;
            else if (chance) found.set(key, { value, signs, isResult: true, chance });
          }
        }
      }
    }
    return [...found.values()];
  }

  /**
   * The chance of making two numbers and then joining them, or 0 if that step is not to be counted.
   * @param {{op: Op, knownFirst: boolean}} move
   * @param {Made} known
   * @param {Made} other
   * @param {boolean} areGroupsEqual whether the two numbers come from equal groups
   * @param {Value} result
   */
  chanceOfMove({ op, knownFirst }, known, other, areGroupsEqual, result) {
    // Nobody takes a step that gives back one of its own numbers, unless the rules demand it.
    if (this.dropsIdle && (same(result, known.value) || same(result, other.value))) return 0;
    // Equal groups meet each pair of numbers twice, and equal numbers give the same quotient either way up.
    if (areGroupsEqual && compare(known.value, other.value) < 0) return 0;
    if (!SIGNS[op].commutes && !knownFirst && same(known.value, other.value)) return 0;
    const [left, right] = knownFirst ? [known, other] : [other, known];
    const cost = costOf({
      left: { value: +left.value, isResult: left.isResult },
      op,
      right: { value: +right.value, isResult: right.isResult },
      result: +result,
    });
    return known.chance * other.chance * chanceOf(cost);
  }
}
