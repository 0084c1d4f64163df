// The draw of docs/draw.md. It must match gen/puzzle, or a day differs between a page and the browser.

import { groupsOf } from "../solver/rack/groups.js";
import { multiplying } from "../solver/rack/multiplying.js";
import { fewestSteps } from "../solver/rack/search.js";
import { wayTo } from "../solver/rack/way.js";
import { randomFor } from "../solver/random.js";
import { dealRack } from "./deal.js";
import { CLASSIC } from "./levels.js";
import { targetSets } from "./target-sets.js";

/** @import { Group } from "../solver/rack/groups.js" */
/** @import { Below } from "../solver/random.js" */
/** @import { Step } from "../solver/signs.js" */
/** @import { Rules } from "./levels.js" */

/**
 * Draws the puzzle of one day.
 * @param {string} seed
 * @param {string} date as YYYY-MM-DD
 * @param {Rules} [rules] a level's, or ones that the build has accepted: under others no rack may ever have a puzzle
 * @returns {{date: string, rack: number[], targets: {value: number, steps: number, way: Step[]}[]}}
 */
export function drawPuzzle(seed, date, rules = CLASSIC) {
  const random = randomFor(seed, date);
  for (;;) {
    const drawn = tryRack(random.below, rules);
    if (drawn) return { date, ...drawn };
  }
}

/**
 * Deals one rack, and draws its targets if it has a set.
 * @param {Below} below
 * @param {Rules} rules
 */
export function tryRack(below, rules) {
  const rack = dealRack(below, rules);
  const groups = groupsOf(rack, rules.ceiling, rules.ops);
  const fairGroups = rules.table ? multiplying(groups, rules.table) : groups;
  const sets = targetSets(candidatesOf(rack, fairGroups, rules), 2 * rules.near[1]);
  if (!sets.total) return;
  const targets = sets.at(below(sets.total)).map((value, i) => {
    const steps = rules.steps[i];
    return { value, steps, way: wayTo(fairGroups, value, steps) };
  });
  return { rack, targets };
}

/**
 * For each target, the values that qualify on their own.
 * @param {number[]} rack
 * @param {Group[]} fairGroups
 * @param {Rules} rules
 */
function candidatesOf(rack, fairGroups, rules) {
  const [low, high] = rules.target_range;
  /**
   * @param {Group[]} groups
   * @param {number} most
   */
  const fewestWithin = (groups, most) =>
    fewestSteps(
      groups.filter(({ steps }) => steps <= most),
      low,
      high,
    );
  const longest = Math.max(...rules.steps);
  const fair = fewestWithin(fairGroups, longest);
  // A way through larger numbers matters only if it is shorter.
  const shortcuts = fewestWithin(groupsOf(rack, undefined, rules.ops), longest - 1);
  const clearOfTiles = [...fair.keys()].filter((value) => rack.every((tile) => Math.abs(value - tile) > rules.near[1]));
  return rules.steps.map((steps) => clearOfTiles.filter((value) => fair[value] === steps && shortcuts[value] >= steps));
}

/**
 * The first racks that the draw would try for a day. It takes the first that has a set of targets.
 * @param {string} seed
 * @param {string} date
 * @param {Rules} rules
 * @param {number} count
 */
export function racksDealt(seed, date, rules, count) {
  const { below } = randomFor(seed, date);
  return Array.from({ length: count }, () => dealRack(below, rules));
}
