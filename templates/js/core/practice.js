// A practice puzzle with the options that a player chose. Unlike a day's, it may differ from one release to the next.

import { GRADES, gradeOf } from "../solver/grades.js";
import { groupsOf } from "../solver/rack/groups.js";
import { multiplying } from "../solver/rack/multiplying.js";
import { fewestSteps } from "../solver/rack/search.js";
import { deal, randomFor } from "../solver/random.js";
import { rateRange } from "../solver/survey.js";
import { dealRack } from "./deal.js";
import { tryRack } from "./draw.js";
import { chosenPuzzle, randomPuzzle } from "./series.js";

/** @import { Grade } from "../solver/grades.js" */
/** @import { Below } from "../solver/random.js" */
/** @import { Rules } from "./levels.js" */
/** @import { Puzzle } from "./record.js" */

/** @typedef {{large?: number, grade?: Grade}} Options */

/** How many racks to try, before making do. Rating a rack takes far longer than drawing on it. */
const RACKS_TO_DRAW = 30;
const RACKS_TO_RATE = 4;

/**
 * The numbers of large tiles that a level's piles allow.
 * @param {Rules} rules
 */
export const largeCounts = ({ tiles, small, large, table }) =>
  Array.from({ length: Math.min(table ? tiles - 1 : tiles, large.length) + 1 }, (_, count) => count).filter(
    (count) => tiles - count <= small.length,
  );

/**
 * Gives a test of whether a value has a shortest way that multiplies the times table's tile. With no table, all pass.
 * @param {number[]} rack
 * @param {Rules} rules
 * @returns {(value: number) => boolean}
 */
function tableTest(rack, { ops, table, target_range: [low, high] }) {
  if (!table) return () => true;
  const groups = groupsOf(rack, undefined, ops);
  const [fewest, withTable] = [groups, multiplying(groups, table)].map((some) => fewestSteps(some, low, high));
  return (value) => withTable[value] === fewest[value];
}

/**
 * Targets as near to a grade as a rack has, spaced as the draw spaces them.
 * @param {number[]} rack
 * @param {Rules} rules
 * @param {Grade} grade
 * @param {Below} below
 */
function targetsOfGrade(rack, rules, grade, below) {
  const rated = [...rateRange(rack, rules.target_range[0], rules.target_range[1], rules.ops)].map(
    ([value, difficulty]) => ({
      value,
      miss: Math.abs(GRADES.indexOf(gradeOf(difficulty)) - GRADES.indexOf(grade)),
    }),
  );
  const gap = rules.near[1];
  const suitsTable = tableTest(rack, rules);
  /** @type {typeof rated} */
  const chosen = [];
  for (const candidate of deal(rated.length, rated, below).sort((a, b) => a.miss - b.miss)) {
    const isApart = (/** @type {number} */ other, /** @type {number} */ by) => Math.abs(candidate.value - other) > by;
    const fits = rack.every((tile) => isApart(tile, gap)) && chosen.every(({ value }) => isApart(value, 2 * gap));
    if (fits && suitsTable(candidate.value) && chosen.length < rules.steps.length) chosen.push(candidate);
  }
  const lacking = rules.steps.length - chosen.length;
  const miss = chosen.reduce((sum, target) => sum + target.miss, lacking * GRADES.length);
  return { rack, values: chosen.map(({ value }) => value).sort((a, b) => a - b), miss };
}

/**
 * Where the rules cannot meet an option, it gives the nearest that it finds.
 * @param {string} seed
 * @param {Rules} levelRules
 * @param {Options} options
 * @returns {Puzzle | undefined} none if the rules cannot meet their times table
 */
export function practicePuzzle(seed, levelRules, { large, grade }) {
  /** @type {Rules} */
  const rules = large === undefined ? levelRules : { ...levelRules, large_count: [large, large] };
  const { below } = randomFor(seed, "practice");
  if (grade) {
    let best = targetsOfGrade(dealRack(below, rules), rules, grade, below);
    for (let tries = 1; best.miss && tries < RACKS_TO_RATE; tries++) {
      const next = targetsOfGrade(dealRack(below, rules), rules, grade, below);
      if (next.miss < best.miss) best = next;
    }
    if (best.values.length) return chosenPuzzle(best.rack, best.values, rules);
  }
  for (let tries = 0; large !== undefined && tries < RACKS_TO_DRAW; tries++) {
    const drawn = tryRack(below, rules);
    if (drawn) return { ...chosenPuzzle(drawn.rack, [], rules), targets: drawn.targets };
  }
  return randomPuzzle(seed, levelRules);
}
