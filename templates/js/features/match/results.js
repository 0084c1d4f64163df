// Reads the history as a match begins, and adds to it as answers are shown.

import { randomBelow, randomFor } from "../../solver/random.js";
import { bestKey, loadHistory, saveHistory } from "../../store/match-history.js";
import { encodeAnswers } from "./challenge/link.js";
import { loadMatch } from "./saved-match.js";
import { isHuman, newMatch, stageOf, totals } from "./state.js";

/** @import { Result } from "../../store/match-history.js" */
/** @import { Storage } from "../../store/storage.js" */
/** @import { Deal, Match, MatchSettings } from "./state.js" */

/** @param {string} text */
const hash = (text) => randomFor(text, "").next().toString(16).padStart(8, "0");

/**
 * A hash that is the same for everyone who plays the same rounds.
 * @param {Deal[]} deals
 */
const fingerprint = (deals) =>
  hash(deals.map(({ letters, tiles, target }) => letters || `${tiles}=${target}`).join(" "));

/**
 * A hash of the rounds and one player's answers, which tells their challenge from another's on the same rounds.
 * @param {Match} match
 * @param {number} player
 */
const challengeFingerprint = (match, player) => hash(`${fingerprint(match.rounds)} ${encodeAnswers(match, player)}`);

/**
 * Whether this device has shown any answers to these rounds.
 * @param {Storage} storage
 * @param {Deal[]} deals
 */
export function hasSeen(storage, deals) {
  const { results, revealed = [] } = loadHistory(storage);
  return fingerprint(deals) in results || revealed.includes(fingerprint(deals));
}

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
    counts: !hasSeen(storage, settings.deals),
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
 * Adds what a match has come to so far. Doing it again changes nothing.
 * @param {Storage} storage
 * @param {Match | undefined} match
 */
export function recordMatch(storage, match) {
  if (!match?.counts || !match.rounds[0].outcome) return;
  if (stageOf(match) === "over") recordResult(storage, match);
  else if (match.deals.length) saveHistory(storage, { revealed: [fingerprint(match.deals)] });
}

/**
 * @param {Storage} storage
 * @param {Match} match one that is over
 */
function recordResult(storage, match) {
  const [player, result] = [leadingHuman(match), resultOf(match)];
  saveHistory(storage, {
    best: { [bestKey(match.format, match.seconds)]: totals(match)[player] },
    results: { [fingerprint(match.rounds)]: result },
    challenges: result === "played" ? [challengeFingerprint(match, player)] : [],
  });
}

/**
 * A match that had no opponent is won or lost by the first reply to its own challenge.
 * @param {Storage} storage
 * @param {Match} reply
 */
export function recordReply(storage, reply) {
  // The stored match may be from a release that kept no list of challenges.
  recordMatch(storage, loadMatch(storage));
  const { results, challenges = [] } = loadHistory(storage);
  const rounds = fingerprint(reply.rounds);
  const decides = results[rounds] === "played" && challenges.includes(challengeFingerprint(reply, 0));
  saveHistory(storage, decides ? { results: { [rounds]: resultOf(reply) } } : { revealed: [rounds] });
}
