// Every search runs in a worker, off the page's thread. page/search.js and page/long-search.js ask for these.

import { isShowRound } from "../core/deal.js";
import { findHint } from "../core/hint.js";
import { practicePuzzle } from "../core/practice.js";
import { chosenPuzzle, puzzleOn, randomPuzzle } from "../core/series.js";
import { findWorking } from "../features/match/computer/numbers.js";
import { MAX_TILES_RATED } from "../solver/grades.js";
import { randomBelow } from "../solver/random.js";
import { difficultyOfTarget, rate } from "../solver/rating.js";
import { solve } from "../solver/solve.js";
import { survey } from "../solver/survey.js";

/** @import { Strength } from "../features/match/computer/strengths.js" */
/** @import { Problem } from "../solver/solve.js" */
/** @import { Timer } from "../solver/solve.js" */

/** @param {string} game */
const seriesOf = async (game) => (await import(PUZZLES_ADDRESS)).default[game];

const tasks = {
  /**
   * @param {string} game
   * @param {string} date
   */
  day: async (game, date) => puzzleOn(await seriesOf(game), date),
  /**
   * What the archive shows of some days, by date.
   * @param {string} game
   * @param {string[]} dates
   */
  async outlines(game, dates) {
    const series = await seriesOf(game);
    const days = dates.map((date) => puzzleOn(series, date));
    return Object.fromEntries(
      days.map(({ date, rack, targets, grade }) => [date, { rack, targets: targets.map(({ value }) => value), grade }]),
    );
  },
  random: randomPuzzle,
  chosen: chosenPuzzle,
  practice: practicePuzzle,
  hint: findHint,
  /**
   * @param {number[]} rack
   * @param {number} target
   * @param {string} ops
   */
  rate: (rack, target, ops) => ({ ...rate(rack, target, ops), couldBeOnTelevision: isShowRound(rack, target, ops) }),
  /**
   * @param {number[]} tiles
   * @param {number} target
   * @param {Strength} strength
   */
  computer: (tiles, target, strength) => findWorking(tiles, target, strength, randomBelow),
};

/** The shortest wait between the reports of a long search, in milliseconds. */
const REPORT_EVERY = 200;
/** A long list is slow to report, so the search then gets this many times as long before the next report. */
const SEARCH_PER_REPORT = 5;

/**
 * @template T
 * @param {number} timeout
 * @param {MessagePort} progress
 * @returns {Timer<T>}
 */
function startTimer(timeout, progress) {
  // An empty report tells the page that the search has begun.
  progress.postMessage(null);
  const start = performance.now();
  let nextReport = start + REPORT_EVERY;
  return (soFar) => {
    const now = performance.now();
    if (now > nextReport) {
      progress.postMessage(soFar());
      const reported = performance.now();
      nextReport = reported + Math.max(REPORT_EVERY, SEARCH_PER_REPORT * (reported - now));
    }
    return (now - start) / timeout;
  };
}

/** These may take their whole time, so each is given a port for the best so far. */
const longTasks = {
  solve:
    (/** @type {MessagePort} */ progress) =>
    /**
     * @param {Problem} problem
     * @param {number} target
     * @param {boolean} all
     * @param {number} timeout
     */
    (problem, target, all, timeout) => {
      const answer = solve(problem, target, all, startTimer(timeout, progress));
      const isRated = answer.exact && problem.tiles.length <= MAX_TILES_RATED;
      return isRated ? { ...answer, difficulty: difficultyOfTarget(problem, target) } : answer;
    },

  results:
    (/** @type {MessagePort} */ progress) =>
    /**
     * @param {Problem} problem
     * @param {number} from
     * @param {number} to
     * @param {number} timeout
     */
    (problem, from, to, timeout) =>
      survey(problem, from, to, startTimer(timeout, progress)),
};

/** @typedef {typeof tasks} Tasks */
/** @typedef {typeof longTasks} LongTasks */

/**
 * Runs the task that a message names, and replies on its port.
 * @param {MessageEvent} message
 */
export async function runTask({ data: [name, ...input], ports: [reply, progress] }) {
  const task = progress ? Reflect.get(longTasks, name)(progress) : Reflect.get(tasks, name);
  reply.postMessage(await task(...input));
}
