import { checked, oneOf, text, whole } from "./checks.js";
import { locate } from "./storage.js";

/** @import { Storage } from "./storage.js" */

/** @typedef {"played" | "lost" | "drawn" | "won"} Result "played" is for a match alone, or between two people on one device */
/**
 * @typedef {object} MatchHistory what is kept after a match ends
 * @property {number} version
 * @property {Record<string, number>} best the best score, by {@link bestKey}
 * @property {Record<string, Result>} results by a hash of the rounds, so that no import counts a match twice
 * @property {string[]} [revealed] hashes of rounds whose answers were shown, so that playing them later does not count
 * @property {string[]} [challenges] hashes of the challenges that this player can have sent, so that a reply is recognised
 * @property {string[]} seen the answers of the conundrums seen
 */

const KEY = "match-history";
const VERSION = 2;

/**
 * Of two results for the same rounds, the later in this list is kept.
 * @type {Result[]}
 */
const RESULTS = ["played", "lost", "drawn", "won"];

/**
 * @param {string} format
 * @param {number | string} seconds
 */
export const bestKey = (format, seconds) => `${format}:${seconds}`;

/**
 * @param {unknown} value
 * @param {RegExp} pattern
 */
const matching = (value, pattern) => checked(text(value), pattern.test(text(value)));

/** @param {unknown} value */
const checkHash = (value) => matching(value, /^[0-9a-f]{8}$/);

/**
 * Version 1 had one format, and kept no results.
 * @param {any} history
 */
const fromVersion1 = ({ best, seen }) => ({
  version: 2,
  best: Object.fromEntries(Object.entries(best).map(([seconds, score]) => [bestKey("five", seconds), score])),
  results: {},
  seen,
});

/**
 * @param {any} value
 * @returns {MatchHistory}
 */
export function checkHistory(value) {
  const { version, best, results, revealed, challenges, seen } = value.version === 1 ? fromVersion1(value) : value;
  return {
    version: oneOf(version, [VERSION]),
    best: Object.fromEntries(Object.entries(best).map(([key, score]) => [matching(key, /^[a-z]+:\d+$/), whole(score)])),
    results: Object.fromEntries(
      Object.entries(results).map(([key, result]) => [checkHash(key), oneOf(result, RESULTS)]),
    ),
    ...(revealed && { revealed: revealed.map(checkHash) }),
    ...(challenges && { challenges: challenges.map(checkHash) }),
    seen: seen.map((/** @type {unknown} */ word) => matching(word, /^[a-z]{9}$/)),
  };
}

/**
 * @param {Storage} storage
 * @returns {MatchHistory}
 */
export const loadHistory = (storage) =>
  locate(storage, KEY, checkHistory).value ?? { version: VERSION, best: {}, results: {}, seen: [] };

/** @param {(string[] | undefined)[]} lists */
const union = (...lists) => [...new Set(lists.flatMap((list) => list ?? []))];

/**
 * A best score or a result can only rise, and a list of hashes can only grow.
 * @param {Storage} storage
 * @param {Partial<MatchHistory>} change
 */
export function saveHistory(storage, { best = {}, results = {}, revealed = [], challenges = [], seen }) {
  const history = loadHistory(storage);
  const before = JSON.stringify(history);
  for (const [key, score] of Object.entries(best)) history.best[key] = Math.max(score, history.best[key] ?? 0);
  for (const [key, result] of Object.entries(results)) {
    if (RESULTS.indexOf(result) > RESULTS.indexOf(history.results[key])) history.results[key] = result;
  }
  if (revealed.length) history.revealed = union(history.revealed, revealed);
  if (challenges.length) history.challenges = union(history.challenges, challenges);
  const after = JSON.stringify({ ...history, seen: seen ?? history.seen });
  if (after !== before) storage.write(locate(storage, KEY, checkHistory).key, after);
}
