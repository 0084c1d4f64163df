import { lastResult } from "../board.js";
import { canSpell } from "../dictionary.js";
import { counted } from "../wording.js";
import { LETTER_COUNT } from "./match.js";

/** @import { Move } from "../board.js" */
/** @import { parseDictionary } from "../dictionary.js" */
/** @import { Step } from "../step.js" */
/** @import { Outcome, Round } from "./match.js" */

/** @typedef {ReturnType<typeof parseDictionary>} Dictionary */

const SHORTEST_WORD = 4;
const BEST_WORDS_SHOWN = 6;
const CONUNDRUM_POINTS = 10;

/** Capitals, accents and stray spaces make no difference. @param {string} typed */
export const plainWord = (typed) =>
  typed
    .normalize("NFKD")
    .replace(/[\s\p{M}]/gu, "")
    .toLowerCase();

/** @param {string} word */
const wordPoints = (word) => (word.length === LETTER_COUNT ? 2 * LETTER_COUNT : word.length);

/** @param {number} away */
const numberPoints = (away) => (away === 0 ? 10 : away <= 5 ? 7 : away <= 10 ? 5 : 0);

/** Says which letter a word lacks, or gives "" if it can be spelt. @param {string} word @param {string} letters */
export function shortage(word, letters) {
  const lacking = [...word].find((_, i, all) => !canSpell(all.slice(0, i + 1).join(""), letters));
  if (!lacking) return "";
  const count = [...letters].filter((letter) => letter === lacking).length;
  return `There ${count > 1 ? "are" : "is"} ${count ? `only ${count}` : "no"} “${lacking.toUpperCase()}” among the letters.`;
}

/** @param {string} word @param {string} letters @param {Dictionary} dictionary @returns {string | undefined} */
function refusal(word, letters, dictionary) {
  if (!word) return "No word was given.";
  const lack = shortage(word, letters);
  if (lack) return lack;
  if (word.length < SHORTEST_WORD) return `Too short: a word needs ${SHORTEST_WORD} letters or more.`;
  if (!dictionary.has(word)) return "That is not in the dictionary.";
}

/** @param {Round} round @param {Dictionary} dictionary @returns {Outcome} */
export function judgeLetters({ letters, turns }, dictionary) {
  const words = dictionary.best(letters, BEST_WORDS_SHOWN);
  const answers = turns.map((turn) => {
    const word = plainWord(turn.word);
    const reason = refusal(word, letters, dictionary);
    const praise =
      word.length === LETTER_COUNT ? "All nine letters, so it scores double!" : `${counted(word.length, "letter")}.`;
    return { points: reason ? 0 : wordPoints(word), reason: reason ?? praise };
  });
  // A player may know a longer word than any that is fit to show.
  const most = Math.max(wordPoints(words[0]?.word ?? ""), ...answers.map(({ points }) => points));
  return { answers, most, words, way: [] };
}

/** @param {Round} round @returns {Outcome} */
export function judgeConundrum({ answer, turns }) {
  const answers = turns.map(({ word }) =>
    plainWord(word) === answer
      ? { points: CONUNDRUM_POINTS, reason: "Solved!" }
      : { points: 0, reason: plainWord(word) ? "That is not the answer." : "No guess was made." },
  );
  return { answers, most: CONUNDRUM_POINTS, words: [{ word: answer, rare: false }], way: [] };
}

/** The nearer of a result and the tiles themselves. @param {Round} round @param {number} [result] */
export const nearest = ({ tiles, target }, result) =>
  [...tiles, result ?? Infinity].reduce((a, b) => (Math.abs(b - target) < Math.abs(a - target) ? b : a));

/** What a working gives as its answer. @param {Round} round @param {Move[]} closest */
export const declared = (round, closest) => nearest(round, lastResult(round.tiles, closest));

/** @param {Round} round @param {Step[]} way to the closest possible number @returns {Outcome} */
export function judgeNumbers(round, way) {
  const answers = round.turns.map(({ closest }) => {
    const away = Math.abs(declared(round, closest) - round.target);
    return { points: numberPoints(away), reason: away ? `${away} away.` : "Exact!" };
  });
  return { answers, most: numberPoints(Math.abs(nearest(round, way.at(-1)?.result) - round.target)), words: [], way };
}
