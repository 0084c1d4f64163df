// Loads and saves the match in play. A check function throws on invalid data, and returns a clean copy.

import { areShowTiles } from "../../core/deal.js";
import { FORMATS, ROUNDS, SCORINGS } from "../../core/match-formats.js";
import { stepFrom, whyIllegal } from "../../core/working.js";
import { checked, checkMoves, oneOf, text, whole } from "../../store/checks.js";
import { locate } from "../../store/storage.js";
import { STRENGTHS } from "./computer/strengths.js";
import { LETTER_COUNT, MATCH_VERSION, stageOf, TILE_COUNT } from "./state.js";

/** @import { Kind } from "../../core/match-formats.js" */
/** @import { Deal, Match, Outcome, Player, Round, MatchSettings } from "./state.js" */
/** @import { Storage } from "../../store/storage.js" */

/**
 * A complete deal, from a link.
 * @param {any} value
 * @param {Kind} kind
 * @returns {Deal}
 */
function checkDeal({ letters, tiles, target }, kind) {
  if (kind !== "numbers") return { letters: checked(letters, /^[a-z]{9}$/.test(text(letters))), tiles: [], target: 0 };
  return {
    letters: "",
    tiles: checked([...tiles], tiles.length === TILE_COUNT && areShowTiles(tiles)),
    target: checked(target, whole(target, 100) <= 999),
  };
}

/**
 * @param {any} value
 * @param {Deal[]} deals
 * @returns {Player}
 */
function checkPlayer({ name, strength, answers }, deals) {
  if (strength) return { name: text(name), strength: oneOf(strength, STRENGTHS) };
  if (!answers) return { name: text(name) };
  return {
    name: text(name),
    answers: checked(deals, deals.length > 0).map(({ tiles }, i) => ({
      word: text(answers[i].word),
      closest: checkMoves(answers[i].closest, tiles),
    })),
  };
}

/**
 * @param {any} value
 * @returns {MatchSettings}
 */
export function checkSettings(value) {
  const format = oneOf(value.format, FORMATS);
  const deals = value.deals.length ? ROUNDS[format].map((kind, i) => checkDeal(value.deals[i], kind)) : [];
  return {
    format,
    scoring: oneOf(value.scoring, SCORINGS),
    seconds: whole(value.seconds),
    players: checked(value.players, [1, 2].includes(value.players.length)).map((/** @type {unknown} */ player) =>
      checkPlayer(player, deals),
    ),
    deals,
  };
}

/**
 * @param {any} value
 * @param {number} players
 * @returns {Outcome}
 */
const checkOutcome = ({ answers, most, words, way }, players) => ({
  answers: checked(answers, answers.length === players).map((/** @type {any} */ { points, beaten }) => ({
    points: whole(points),
    ...(beaten && { beaten: true }),
  })),
  most: whole(most),
  words: words.map((/** @type {any} */ { word, rare }) => ({ word: text(word), rare: !!rare })),
  way: way.map((/** @type {any} */ step) =>
    checked(step, !whyIllegal(stepFrom(whole(step.left), step.op, whole(step.right)))),
  ),
});

/**
 * @param {any} value
 * @param {Kind} expected
 * @param {number} players
 * @returns {Round}
 */
function checkRound({ kind, letters, answer, tiles, target, turns, outcome }, expected, players) {
  return {
    kind: oneOf(kind, [expected]),
    letters: checked(letters, /^[a-z]*$/.test(text(letters)) && letters.length <= LETTER_COUNT),
    answer: text(answer),
    tiles: checked(tiles, target ? tiles.length === TILE_COUNT : tiles.length < TILE_COUNT).map(
      (/** @type {unknown} */ tile) => whole(tile, 1),
    ),
    target: whole(target),
    turns: checked(turns, turns.length === players).map((/** @type {any} */ turn) => ({
      state: oneOf(turn.state, ["waiting", "playing", "done"]),
      spent: whole(turn.spent),
      word: text(turn.word),
      moves: checkMoves(turn.moves, tiles),
      undone: checkMoves(turn.undone, tiles, turn.moves),
      closest: checkMoves(turn.closest, tiles),
    })),
    outcome: outcome === null ? null : checkOutcome(outcome, players),
  };
}

/**
 * Version 1 had one format and only people. It stored English: a default for a name that was not given,
 * and a reason beside each answer's points. The reasons need no removing, since the checks copy only what they know.
 * @param {any} match
 */
function fromVersion1(match) {
  const defaultNames = match.players.length > 1 ? ["Player 1", "Player 2"] : ["You"];
  const players = match.players.map((/** @type {string} */ name, /** @type {number} */ i) => ({
    name: name === defaultNames[i] ? "" : name,
  }));
  return { ...match, version: 2, format: "five", scoring: "own", players, deals: [], counts: true };
}

/**
 * @param {any} stored
 * @returns {Match}
 */
function checkMatch(stored) {
  const value = stored.version === 1 ? fromVersion1(stored) : stored;
  const settings = checkSettings(value);
  const kinds = ROUNDS[settings.format];
  const match = {
    version: oneOf(value.version, [MATCH_VERSION]),
    ...settings,
    starter: whole(value.starter),
    bestBefore: value.bestBefore === null ? null : whole(value.bestBefore),
    counts: !!value.counts,
    ...(value.sent && { sent: true }),
    rounds: checked(value.rounds, value.rounds.length <= kinds.length).map(
      (/** @type {unknown} */ round, /** @type {number} */ i) => checkRound(round, kinds[i], settings.players.length),
    ),
  };
  return checked(match, !!stageOf(match));
}

/**
 * The match in play, or the last one played.
 * @param {Storage} storage
 */
export const loadMatch = (storage) => locate(storage, "match", checkMatch).value;

/**
 * @param {Storage} storage
 * @param {Match | undefined} match
 */
export function saveMatch(storage, match) {
  const { key } = locate(storage, "match", checkMatch);
  if (match) storage.write(key, JSON.stringify(match));
  else storage.remove(key);
}
