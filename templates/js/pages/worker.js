// The worker: every search runs here, off the page's thread. pages/searcher.js calls it.

import { positionAfter } from "../rules/board.js";
import { drawPuzzle } from "../rules/draw.js";
import { shortestWay } from "../solver/search.js";

/** @import { Move } from "../rules/board.js" */
/** @import { Hint } from "../rules/hint.js" */
/** @import { Target } from "../rules/record.js" */

const tasks = {
  draw: drawPuzzle,

  /** @param {number[]} rack @param {number[]} values @returns {Target[]} */
  targets: (rack, values) =>
    values.map((value) => {
      const best = shortestWay(rack, value);
      return { value, steps: best.value === value ? best.way.length : null, way: best.way };
    }),

  /** @param {number[]} rack @param {Move[]} moves @param {number} target @returns {Hint} */
  hint(rack, moves, target) {
    for (let kept = moves.length; kept >= 0; kept--) {
      const { value, way } = shortestWay(positionAfter(rack, moves.slice(0, kept)).numbers.filter(Boolean), target);
      if (value === target) return { undo: moves.length - kept, way };
    }
    return null;
  },
};

/** @typedef {typeof tasks} Tasks */

addEventListener("message", ({ data: [name, ...input], ports: [reply] }) => {
  const task = /** @type {Function} */ (tasks[/** @type {keyof Tasks} */ (name)]);
  reply.postMessage(task(...input));
});
