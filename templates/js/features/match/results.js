// What a match takes from the history as it begins, and adds to it as it ends.

import { byChance, randomFor } from "../../solver/random.js";
import { bestKey, loadHistory, saveHistory } from "../../store/match-history.js";
import { isPerson, newMatch, totals } from "./state.js";

/** @import { Result } from "../../store/match-history.js" */
/** @import { Storage } from "../../store/storage.js" */
/** @import { Deal, Match, Terms } from "./state.js" */

/**
 * The same for everyone who plays the same rounds.
 * @param {Deal[]} deals
 */
function fingerprint(deals) {
  const drawn = deals.map(({ letters, tiles, target }) => letters || `${tiles}=${target}`);
  return randomFor(drawn.join(" "), "").next().toString(16).padStart(8, "0");
}

/**
 * @param {Storage} storage
 * @param {Deal[]} deals
 * @returns {Result | undefined}
 */
export const resultOn = (storage, deals) => loadHistory(storage).results[fingerprint(deals)];

/**
 * @param {Storage} storage
 * @param {Terms} terms
 */
export const beginMatch = (storage, terms) =>
  newMatch({
    ...terms,
    // Against anyone else the person starts, so that no clock runs before they have pressed something.
    starter: byChance(terms.players.filter(isPerson).length),
    bestBefore: loadHistory(storage).best[bestKey(terms.format, terms.seconds)] ?? null,
    counts: !resultOn(storage, terms.deals),
  });

/**
 * The person at this device with the higher score.
 * @param {Match} match
 */
export function leadingPerson(match) {
  const scores = totals(match).map((score, player) => (isPerson(match.players[player]) ? score : -1));
  return scores.indexOf(Math.max(...scores));
}

/**
 * How it went for the first player.
 * @param {Match} match
 * @returns {Result}
 */
export function resultOf(match) {
  if (match.players.every(isPerson)) return "played";
  const [own, other] = totals(match);
  return own === other ? "drawn" : own > other ? "won" : "lost";
}

/**
 * @param {Storage} storage
 * @param {Match} match one that is over
 */
export function recordResult(storage, match) {
  if (!match.counts) return;
  saveHistory(storage, {
    best: { [bestKey(match.format, match.seconds)]: totals(match)[leadingPerson(match)] },
    results: { [fingerprint(match.rounds)]: resultOf(match) },
  });
}

/**
 * A match that had no opponent is won or lost by the first reply to its challenge.
 * @param {Storage} storage
 * @param {Match} reply
 */
export function recordReply(storage, reply) {
  if (resultOn(storage, reply.rounds) !== "played") return;
  saveHistory(storage, { results: { [fingerprint(reply.rounds)]: resultOf(reply) } });
}
