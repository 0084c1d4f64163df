// The worker: every search runs here, off the page's thread. searcher.js and long-search.js call it.

import { drawPuzzle } from "../rules/draw.js";
import { findHint } from "../rules/hint.js";
import { shortestWay } from "../solver/rack/search.js";
import { solve } from "../solver/solve.js";
import { survey } from "../solver/survey.js";

/** @import { Target } from "../rules/record.js" */
/** @import { Problem } from "../solver/query.js" */
/** @import { Timer } from "../solver/solve.js" */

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

/** How often a long search reports, in milliseconds. */
const REPORT_EVERY = 200;

/** @template T @param {number} timeout @param {MessagePort} progress @returns {Timer<T>} */
function startTimer(timeout, progress) {
  const start = performance.now();
  let reported = 0;
  return (soFar) => {
    const elapsed = performance.now() - start;
    if (elapsed - reported > REPORT_EVERY) {
      reported = elapsed;
      progress.postMessage(soFar());
    }
    return elapsed / timeout;
  };
}

/** These may take their whole time, so each is given a port for the best so far. */
const longTasks = {
  solve:
    (/** @type {MessagePort} */ progress) =>
    /** @param {Problem} problem @param {number} target @param {boolean} all @param {number} timeout */
    (problem, target, all, timeout) =>
      solve(problem, target, all, startTimer(timeout, progress)),

  results:
    (/** @type {MessagePort} */ progress) =>
    /** @param {Problem} problem @param {number} from @param {number} to @param {number} timeout */
    (problem, from, to, timeout) =>
      survey(problem, from, to, startTimer(timeout, progress)),
};

/** @typedef {typeof tasks} Tasks */
/** @typedef {typeof longTasks} LongTasks */

addEventListener("message", ({ data: [name, ...input], ports: [reply, progress] }) => {
  const task = progress ? Reflect.get(longTasks, name)(progress) : Reflect.get(tasks, name);
  reply.postMessage(task(...input));
});
