// A match is one immutable value, from which its stage is derived. docs/formats.md describes the stored form.

import { ROUNDS } from "../../core/match-formats.js";

/** @import { Move } from "../../core/working.js" */
/** @import { Step } from "../../solver/signs.js" */
/** @import { Strength } from "./computer/strengths.js" */
/** @import { Format, Kind, Scoring } from "../../core/match-formats.js" */

/** @typedef {{letters: string, tiles: number[], target: number}} Deal what is drawn for a round. The target is 0 until it is. */
/** @typedef {{word: string, closest: Move[]}} Answer a word, or the working that came closest */
/**
 * @typedef {object} Player a human at this device, unless it has a strength or answers
 * @property {string} name "" for one who gave none
 * @property {Strength} [strength] of the computer
 * @property {Answer[]} [answers] of someone who has played these rounds elsewhere
 */
/**
 * @typedef {object} Turn
 * @property {"waiting" | "playing" | "done"} state
 * @property {number} spent milliseconds on the clock
 * @property {string} word
 * @property {Move[]} moves
 * @property {Move[]} undone
 * @property {Move[]} closest
 */
/**
 * @typedef {object} Outcome fixed when a round is judged, so that a new word list changes no score
 * @property {{points: number, beaten?: true}[]} answers by player. One that is beaten would have scored, but for the other.
 * @property {number} most what the best answer would have scored
 * @property {{word: string, rare: boolean}[]} words the best possible
 * @property {Step[]} way a shortest way to the closest possible number
 */
/**
 * @typedef {Deal & {kind: Kind, answer: string, turns: Turn[], outcome: Outcome | null}} Round
 * Its turns are by player. Only a conundrum that this device dealt has an answer.
 */
/**
 * @typedef {object} MatchSettings what is chosen before a match
 * @property {Format} format
 * @property {Scoring} scoring
 * @property {number} seconds on the clock for each turn, or 0 for no clock
 * @property {Player[]} players
 * @property {Deal[]} deals one for each round if they came from a link, and none if they are dealt at random
 */
/**
 * @typedef {object} Progress
 * @property {number} version
 * @property {number} starter who starts the first round
 * @property {number | null} bestBefore the personal best when the match began
 * @property {boolean} counts false if this device has seen the same rounds before
 * @property {true} [sent] once the result of a challenge has been sent back
 * @property {Round[]} rounds those begun
 */
/** @typedef {MatchSettings & Progress} Match */

export const MATCH_VERSION = 2;
export const LETTER_COUNT = 9;
export const TILE_COUNT = 6;
export const MAX_NAME_LENGTH = 20;

/**
 * @param {MatchSettings & Partial<Progress>} settings
 * @returns {Match}
 */
export const newMatch = (settings) =>
  withNextRound({ version: MATCH_VERSION, starter: 0, bestBefore: null, counts: true, ...settings, rounds: [] });

/** @param {Player} player */
export const isHuman = ({ strength, answers }) => !strength && !answers;

/**
 * Whether two people share this device.
 * @param {Match} match
 */
export const isPassAndPlay = ({ players }) => players.filter(isHuman).length > 1;

/**
 * The player whose challenge this match answers, or -1 for none.
 * @param {{players: Player[]}} match
 */
export const challenger = ({ players }) => players.findIndex(({ answers }) => answers);

/** @param {Match} match */
export const hasUnsentResult = (match) => stageOf(match) === "over" && challenger(match) >= 0 && !match.sent;

/** @param {Match} match */
export const currentRound = (match) => match.rounds[match.rounds.length - 1];

/**
 * Who chooses and answers first in the current round.
 * @param {Match} match
 */
export const chooser = (match) => (match.starter + match.rounds.length - 1) % match.players.length;

/**
 * Which human's turn it is, or -1 once all have answered. The others answer as the round is judged.
 * @param {Match} match
 */
export function activePlayer(match) {
  const { players } = match;
  const order = players.map((_, i) => (chooser(match) + i) % players.length);
  return order.find((player) => isHuman(players[player]) && currentRound(match).turns[player].state !== "done") ?? -1;
}

/** @param {Match} match */
export const currentTurn = (match) => currentRound(match).turns[activePlayer(match)];

/**
 * Whether a human at this device chooses the current round's letters or tiles.
 * @param {Match} match
 */
export const isChosenByHuman = (match) =>
  !match.deals.length && currentRound(match).kind !== "conundrum" && isHuman(match.players[chooser(match)]);

/** @param {Deal} deal */
export const isDealt = ({ letters, target }) => target > 0 || letters.length === LETTER_COUNT;

/** @param {Match} match */
export function stageOf(match) {
  const round = currentRound(match);
  if (round.outcome) return match.rounds.length < ROUNDS[match.format].length ? "judged" : "over";
  if (isDealt(round)) return activePlayer(match) < 0 ? "judging" : currentTurn(match).state;
  return isChosenByHuman(match) ? "choosing" : "dealing";
}

/**
 * @param {Match} match
 * @returns {Match}
 */
export function withNextRound(match) {
  const kind = ROUNDS[match.format][match.rounds.length];
  const deal = match.deals[match.rounds.length] ?? { letters: "", tiles: [], target: 0 };
  /** @type {Turn[]} */
  const turns = match.players.map(() => ({ state: "waiting", spent: 0, word: "", moves: [], undone: [], closest: [] }));
  const next = { ...match, rounds: [...match.rounds, { kind, ...deal, answer: "", turns, outcome: null }] };
  // Whoever chooses has the device already. Nobody chooses a conundrum, so two people need a hand-over first.
  const mustWait = activePlayer(next) < 0 || (kind === "conundrum" && isPassAndPlay(match));
  return mustWait ? next : withTurn(next, { state: "playing" });
}

/**
 * @param {Match} match
 * @param {Partial<Round>} change
 * @returns {Match}
 */
export const withRound = (match, change) => ({
  ...match,
  rounds: match.rounds.with(-1, { ...currentRound(match), ...change }),
});

/**
 * Changes the turn that is in play.
 * @param {Match} match
 * @param {Partial<Turn>} change
 */
export function withTurn(match, change) {
  const { turns } = currentRound(match);
  return withRound(match, { turns: turns.with(activePlayer(match), { ...currentTurn(match), ...change }) });
}

/**
 * Runs the clock, and ends the turn if it runs out.
 * @param {Match} match
 * @param {number} milliseconds
 */
export function withTimeSpent(match, milliseconds) {
  const allowed = match.seconds * 1000;
  const spent = Math.min(allowed, currentTurn(match).spent + milliseconds);
  return withTurn(match, { spent, state: spent < allowed ? "playing" : "done" });
}

/**
 * Only judged rounds count, so the totals give away no answer.
 * @param {Match} match
 */
export const totals = ({ players, rounds }) =>
  players.map((_, player) => rounds.reduce((sum, { outcome }) => sum + (outcome?.answers[player].points ?? 0), 0));

/** @param {Match} match */
export const mostPossible = ({ rounds }) => rounds.reduce((sum, { outcome }) => sum + (outcome?.most ?? 0), 0);
