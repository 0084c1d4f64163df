// Scores the answers to a round.

import { lastResult } from "../../core/working.js";
import { canSpell } from "./dictionary.js";
import { LETTER_COUNT } from "./state.js";

/** @import { Move } from "../../core/working.js" */
/** @import { Dictionary } from "./dictionary.js" */
/** @import { Step } from "../../solver/signs.js" */
/** @import { Outcome, Round } from "./state.js" */

export const SHORTEST_WORD = 4;
const BEST_WORDS_SHOWN = 6;
const CONUNDRUM_POINTS = 10;

/**
 * Capitals, accents and stray spaces make no difference.
 * @param {string} typed
 */
export const normalizeWord = (typed) =>
  typed
    .normalize("NFKD")
    .replace(/[\s\p{M}]/gu, "")
    .toLowerCase();

/** @param {string} word */
const wordPoints = (word) => (word.length === LETTER_COUNT ? 2 * LETTER_COUNT : word.length);

/** @param {number} away */
const numberPoints = (away) => (away === 0 ? 10 : away <= 5 ? 7 : away <= 10 ? 5 : 0);

/**
 * The first letter of a word that the round has too few of, and how many it has.
 * @param {string} word
 * @param {string} letters
 */
export function missingLetter(word, letters) {
  const letter = [...word].find((_, i, all) => !canSpell(all.slice(0, i + 1).join(""), letters));
  return letter ? { letter, count: [...letters].filter((other) => other === letter).length } : undefined;
}

/**
 * What is wrong with a word, as far as can be told without the dictionary.
 * @param {string} word
 * @param {string} letters
 */
export function wordError(word, letters) {
  if (!word) return "empty";
  if (missingLetter(word, letters)) return "missing";
  if (word.length < SHORTEST_WORD) return "short";
}

/**
 * @param {Round} round
 * @param {Dictionary} dictionary
 * @returns {Outcome}
 */
export function judgeLetters({ letters, turns }, dictionary) {
  const words = dictionary.best(letters, BEST_WORDS_SHOWN);
  const answers = turns.map((turn) => {
    const word = normalizeWord(turn.word);
    return { points: !wordError(word, letters) && dictionary.has(word) ? wordPoints(word) : 0 };
  });
  // A player may know a longer word than any that the list allows to be shown.
  const most = Math.max(wordPoints(words[0]?.word ?? ""), ...answers.map(({ points }) => points));
  return { answers, most, words, way: [] };
}

/**
 * @param {Round} round
 * @returns {Outcome}
 */
export function judgeConundrum({ answer, turns }) {
  const answers = turns.map(({ word }) => ({ points: normalizeWord(word) === answer ? CONUNDRUM_POINTS : 0 }));
  return { answers, most: CONUNDRUM_POINTS, words: [{ word: answer, rare: false }], way: [] };
}

/**
 * A link can be forged, so it holds no answer to its conundrum. Any nine-letter word in this site's list solves it.
 * @param {Round} round
 * @param {Dictionary} dictionary
 * @returns {Outcome}
 */
export function judgeLinkConundrum(round, dictionary) {
  const { answers, most, words } = judgeLetters(round, dictionary);
  const conundrumPoints = (/** @type {number} */ points) =>
    points === wordPoints(round.letters) ? CONUNDRUM_POINTS : 0;
  return {
    answers: answers.map(({ points }) => ({ points: conundrumPoints(points) })),
    most: conundrumPoints(most),
    words: words.filter(({ word }) => word.length === LETTER_COUNT),
    way: [],
  };
}

/**
 * The nearer of a result and the tiles themselves.
 * @param {Round} round
 * @param {number} [result]
 */
export const nearest = ({ tiles, target }, result) =>
  [...tiles, result ?? Infinity].reduce((a, b) => (Math.abs(b - target) < Math.abs(a - target) ? b : a));

/**
 * The number that a player declares: the result of their moves, or a tile if that is nearer.
 * @param {Round} round
 * @param {Move[]} closest
 */
export const declaredNumber = (round, closest) => nearest(round, lastResult(round.tiles, closest));

/**
 * How far that answer is from the target.
 * @param {Round} round
 * @param {Move[]} closest
 */
export const distanceOf = (round, closest) => Math.abs(declaredNumber(round, closest) - round.target);

/**
 * @param {Round} round
 * @param {Step[]} way to the closest possible number
 * @returns {Outcome}
 */
export function judgeNumbers(round, way) {
  const answers = round.turns.map(({ closest }) => ({ points: numberPoints(distanceOf(round, closest)) }));
  return { answers, most: numberPoints(Math.abs(nearest(round, way.at(-1)?.result) - round.target)), words: [], way };
}

/**
 * On the show only the longer word or the nearer number scores, and both do if they are equal.
 * @param {Round} round
 * @param {Outcome} outcome
 * @returns {Outcome}
 */
export function scoredAsOnTheShow(round, outcome) {
  const ranks = outcome.answers.map(({ points }, player) =>
    round.kind === "numbers" ? -distanceOf(round, round.turns[player].closest) : points,
  );
  const answers = outcome.answers.map((answer, player) =>
    answer.points && ranks[player] < Math.max(...ranks) ? { points: 0, beaten: /** @type {const} */ (true) } : answer,
  );
  return { ...outcome, answers };
}
