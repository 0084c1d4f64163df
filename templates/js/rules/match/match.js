// A match is one value, and its stage is worked out from what it holds. docs/formats.md describes the stored form.

/** @import { Move } from "../board.js" */
/** @import { Step } from "../step.js" */

/** @typedef {"letters" | "numbers" | "conundrum"} Kind */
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
 * @property {{points: number, reason: string}[]} answers by player
 * @property {number} most what the best answer would have scored
 * @property {{word: string, rare: boolean}[]} words the best there were
 * @property {Step[]} way a shortest way to the closest possible number
 */
/**
 * @typedef {object} Round
 * @property {Kind} kind
 * @property {string} letters
 * @property {string} answer of a conundrum
 * @property {number[]} tiles
 * @property {number} target 0 until it is drawn
 * @property {Turn[]} turns by player
 * @property {Outcome | null} outcome
 */
/**
 * @typedef {object} Match
 * @property {number} version
 * @property {string[]} players their names
 * @property {number} seconds on the clock for each turn, or 0 for no clock
 * @property {number} starter who starts the first round
 * @property {number | null} bestBefore the personal best when the match began
 * @property {Round[]} rounds those begun
 */

export const MATCH_VERSION = 1;
export const LETTER_COUNT = 9;
export const TILE_COUNT = 6;

/** @type {Kind[]} */
export const ROUNDS = ["letters", "numbers", "conundrum", "letters", "numbers"];

/** @param {Pick<Match, "players" | "seconds" | "starter" | "bestBefore">} settings @returns {Match} */
export const newMatch = (settings) => withNextRound({ version: MATCH_VERSION, ...settings, rounds: [] });

/** @param {Match} match */
export const currentRound = (match) => match.rounds[match.rounds.length - 1];

/** Who chooses and answers first in the current round. @param {Match} match */
export const chooser = (match) => (match.starter + match.rounds.length - 1) % match.players.length;

/** Whose turn it is, or -1 once all have answered. @param {Match} match */
export function onTurn(match) {
  const order = match.players.map((_, i) => (chooser(match) + i) % match.players.length);
  return order.find((player) => currentRound(match).turns[player].state !== "done") ?? -1;
}

/** @param {Match} match */
export function stageOf(match) {
  const { kind, letters, target, turns, outcome } = currentRound(match);
  if (outcome) return match.rounds.length < ROUNDS.length ? "judged" : "over";
  if (!target && letters.length < LETTER_COUNT) return kind === "conundrum" ? "dealing" : "choosing";
  return turns[onTurn(match)]?.state ?? "judging";
}

/** @param {Match} match @returns {Match} */
export function withNextRound(match) {
  const kind = ROUNDS[match.rounds.length];
  /** @type {Turn[]} */
  const turns = match.players.map(() => ({ state: "waiting", spent: 0, word: "", moves: [], undone: [], closest: [] }));
  const round = { kind, letters: "", answer: "", tiles: [], target: 0, turns, outcome: null };
  const next = { ...match, rounds: [...match.rounds, round] };
  // Whoever chooses has the device already. Nobody chooses a conundrum, so two players need a hand-over first.
  return kind === "conundrum" && turns.length > 1 ? next : withTurn(next, { state: "playing" });
}

/** @param {Match} match @param {Partial<Round>} change @returns {Match} */
export const withRound = (match, change) => ({
  ...match,
  rounds: match.rounds.with(-1, { ...currentRound(match), ...change }),
});

/** Changes the turn that is in play. @param {Match} match @param {Partial<Turn>} change */
export function withTurn(match, change) {
  const { turns } = currentRound(match);
  return withRound(match, { turns: turns.with(onTurn(match), { ...turns[onTurn(match)], ...change }) });
}

/** Runs the clock, and ends the turn if it runs out. @param {Match} match @param {number} milliseconds */
export function withTimeSpent(match, milliseconds) {
  const allowed = match.seconds * 1000;
  const spent = Math.min(allowed, currentRound(match).turns[onTurn(match)].spent + milliseconds);
  return withTurn(match, { spent, state: spent < allowed ? "playing" : "done" });
}

/** Only judged rounds count, so the totals give away no answer. @param {Match} match */
export const totals = ({ players, rounds }) =>
  players.map((_, player) => rounds.reduce((sum, { outcome }) => sum + (outcome?.answers[player].points ?? 0), 0));

/** @param {Match} match */
export const mostPossible = ({ rounds }) => rounds.reduce((sum, { outcome }) => sum + (outcome?.most ?? 0), 0);
