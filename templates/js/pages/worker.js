// The worker: every search runs here, off the page's thread. pages/searcher.js calls it.

import { drawPuzzle } from "../rules/draw.js";
import { findHint } from "../rules/hint.js";
import { shortestWay } from "../solver/search.js";

/** @import { Target } from "../rules/record.js" */

const tasks = {
  draw: drawPuzzle,
  hint: findHint,

  /** @param {number[]} rack @param {number[]} values @returns {Target[]} */
  targets: (rack, values) =>
    values.map((value) => {
      const best = shortestWay(rack, value);
      return { value, steps: best.value === value ? best.way.length : null, way: best.way };
    }),
};

/** @typedef {typeof tasks} Tasks */

addEventListener("message", ({ data: [name, ...input], ports: [reply] }) => {
  const task = /** @type {Function} */ (tasks[/** @type {keyof Tasks} */ (name)]);
  reply.postMessage(task(...input));
});
