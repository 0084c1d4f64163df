// Reads the history as a match begins, and adds to it as the match ends.

import { randomBelow, randomFor } from "../../solver/random.js";
import { bestKey, loadHistory, saveHistory } from "../../store/match-history.js";
import { isHuman, newMatch, totals } from "./state.js";

/** @import { Result } from "../../store/match-history.js" */
/** @import { Storage } from "../../store/storage.js" */
/** @import { Deal, Match, MatchSettings } from "./state.js" */

/**
 * A hash that is the same for everyone who plays the same rounds.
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
export const storedResult = (storage, deals) => loadHistory(storage).results[fingerprint(deals)];

/**
 * @param {Storage} storage
 * @param {MatchSettings} settings
 */
export const beginMatch = (storage, settings) =>
  newMatch({
    ...settings,
    // Against the computer or a challenger the human starts, so that no clock runs before they have pressed something.
    starter: randomBelow(settings.players.filter(isHuman).length),
    bestBefore: loadHistory(storage).best[bestKey(settings.format, settings.seconds)] ?? null,
    counts: !storedResult(storage, settings.deals),
  });

/**
 * The human player with the higher score.
 * @param {Match} match
 */
export function leadingHuman(match) {
  const scores = totals(match).map((score, player) => (isHuman(match.players[player]) ? score : -1));
  return scores.indexOf(Math.max(...scores));
}

/**
 * How it went for the first player.
 * @param {Match} match
 * @returns {Result}
 */
export function resultOf(match) {
  if (match.players.every(isHuman)) return "played";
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
    best: { [bestKey(match.format, match.seconds)]: totals(match)[leadingHuman(match)] },
    results: { [fingerprint(match.rounds)]: resultOf(match) },
  });
}

/**
 * A match that had no opponent is won or lost by the first reply to its challenge.
 * @param {Storage} storage
 * @param {Match} reply
 */
export function recordReply(storage, reply) {
  if (storedResult(storage, reply.rounds) !== "played") return;
  saveHistory(storage, { results: { [fingerprint(reply.rounds)]: resultOf(reply) } });
}
