import { groupsOf } from "../solver/rack/groups.js";
import { fewestSteps } from "../solver/rack/search.js";
import { wayTo } from "../solver/rack/way.js";
import { randomFor } from "./random.js";
import { dealRack } from "./stacks.js";
import { targetSets } from "./target-sets.js";

// The rules of docs/draw.md. They must match gen/puzzle, or a day differs between a page and the browser.
const LOWEST_TARGET = 101;
const HIGHEST_TARGET = 999;
const TARGET_STEPS = [2, 3, 4, 5];
const TARGET_GAP = 20; // A target is more than this above the one before,
const TILE_GAP = 10; // and more than this from every tile,
const LARGEST_RESULT = 1000; // and has a shortest way that stays within this.

/**
 * Draws the puzzle of one day.
 * @param {string} seed @param {string} date as YYYY-MM-DD
 * @returns {{date: string, rack: number[], targets: {value: number, steps: number, way: import("./step.js").Step[]}[]}}
 */
export function drawPuzzle(seed, date) {
  const random = randomFor(seed, date);
  for (;;) {
    const rack = dealRack(random.below);
    const fairGroups = groupsOf(rack, LARGEST_RESULT);
    const sets = targetSets(candidatesOf(rack, fairGroups), TARGET_GAP);
    if (!sets.total) continue;
    const targets = sets.at(random.below(sets.total)).map((value, i) => {
      const steps = TARGET_STEPS[i];
      return { value, steps, way: wayTo(fairGroups, value, steps) };
    });
    return { date, rack, targets };
  }
}

/**
 * For each target, the values that qualify on their own.
 * @param {number[]} rack @param {import("../solver/rack/groups.js").Group[]} fairGroups
 */
function candidatesOf(rack, fairGroups) {
  const fair = fewestSteps(fairGroups, LOWEST_TARGET, HIGHEST_TARGET);
  // A way through larger numbers matters only if it is shorter, which one that uses every tile cannot be.
  const shortcuts = fewestSteps(groupsOf(rack).slice(0, -1), LOWEST_TARGET, HIGHEST_TARGET);
  const clearOfTiles = [...fair.keys()].filter((value) => rack.every((tile) => Math.abs(value - tile) > TILE_GAP));
  return TARGET_STEPS.map((steps) =>
    clearOfTiles.filter((value) => fair[value] === steps && shortcuts[value] >= steps),
  );
}
