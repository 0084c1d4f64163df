import { checked, whole } from "./checks.js";
import { locate } from "./storage.js";

/** @import { Storage } from "./storage.js" */

/**
 * @typedef {object} MatchHistory what outlasts a match
 * @property {number} version
 * @property {Record<string, number>} best the best score, by the seconds on the clock
 * @property {string[]} seen the answers of the conundrums seen
 */

const KEY = "match-history";
const VERSION = 1;

/** @param {any} value @returns {MatchHistory} */
export const checkHistory = ({ version, best, seen }) => ({
  version: checked(version, version === VERSION),
  best: Object.fromEntries(Object.entries(best).map(([seconds, score]) => [whole(Number(seconds)), whole(score)])),
  seen: seen.map((/** @type {any} */ word) => checked(word, typeof word === "string" && /^[a-z]{9}$/.test(word))),
});

/** @param {Storage} storage @returns {MatchHistory} */
export const loadHistory = (storage) =>
  locate(storage, KEY, checkHistory).value ?? { version: VERSION, best: {}, seen: [] };

/** A best score can only rise. @param {Storage} storage @param {Partial<MatchHistory>} change */
export function saveHistory(storage, { best = {}, seen }) {
  const history = loadHistory(storage);
  const before = JSON.stringify(history);
  for (const [seconds, score] of Object.entries(best))
    history.best[seconds] = Math.max(score, history.best[seconds] ?? 0);
  const after = JSON.stringify({ ...history, seen: seen ?? history.seen });
  if (after !== before) storage.write(locate(storage, KEY, checkHistory).key, after);
}
