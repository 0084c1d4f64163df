import { LETTER_COUNT, MATCH_VERSION, ROUNDS, stageOf, TILE_COUNT } from "../rules/match/match.js";
import { takeStep } from "../rules/step.js";
import { checked, checkMoves, whole } from "./checks.js";
import { locate } from "./storage.js";

/** @import { Match, Outcome, Round } from "../rules/match/match.js" */
/** @import { Storage } from "./storage.js" */

/** @param {any} value @returns {string} */
const text = (value) => checked(value, typeof value === "string");

/** @param {any} value @param {number} players @returns {Outcome} */
const checkOutcome = ({ answers, most, words, way }, players) => ({
  answers: checked(answers, answers.length === players).map((/** @type {any} */ { points, reason }) => ({
    points: whole(points),
    reason: text(reason),
  })),
  most: whole(most),
  words: words.map((/** @type {any} */ { word, rare }) => ({ word: text(word), rare: !!rare })),
  way: way.map((/** @type {any} */ step) =>
    checked(step, typeof takeStep(whole(step.left), step.op, whole(step.right)) === "object"),
  ),
});

/** @param {any} value @param {number} index @param {number} players @returns {Round} */
function checkRound({ kind, letters, answer, tiles, target, turns, outcome }, index, players) {
  return {
    kind: checked(kind, kind === ROUNDS[index]),
    letters: checked(letters, /^[a-z]*$/.test(text(letters)) && letters.length <= LETTER_COUNT),
    answer: text(answer),
    tiles: checked(tiles, target ? tiles.length === TILE_COUNT : tiles.length < TILE_COUNT).map(
      (/** @type {unknown} */ tile) => whole(tile, 1),
    ),
    target: whole(target),
    turns: checked(turns, turns.length === players).map((/** @type {any} */ turn) => ({
      state: checked(turn.state, ["waiting", "playing", "done"].includes(turn.state)),
      spent: whole(turn.spent),
      word: text(turn.word),
      moves: checkMoves(turn.moves, tiles),
      undone: checkMoves(turn.undone, tiles, turn.moves),
      closest: checkMoves(turn.closest, tiles),
    })),
    outcome: outcome === null ? null : checkOutcome(outcome, players),
  };
}

/** @param {any} value @returns {Match} */
function checkMatch({ version, players, seconds, starter, bestBefore, rounds }) {
  const match = {
    version: checked(version, version === MATCH_VERSION),
    players: checked(players, players.length === 1 || players.length === 2).map(text),
    seconds: whole(seconds),
    starter: whole(starter),
    bestBefore: bestBefore === null ? null : whole(bestBefore),
    rounds: rounds.map((/** @type {unknown} */ round, /** @type {number} */ i) => checkRound(round, i, players.length)),
  };
  return checked(match, !!stageOf(match));
}

/** The match in play, or the last one played. @param {Storage} storage */
export const loadMatch = (storage) => locate(storage, "match", checkMatch).value;

/** @param {Storage} storage @param {Match | undefined} match */
export function saveMatch(storage, match) {
  const { key } = locate(storage, "match", checkMatch);
  if (match) storage.write(key, JSON.stringify(match));
  else storage.remove(key);
}
