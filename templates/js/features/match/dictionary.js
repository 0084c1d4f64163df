// The match's word list, read from the packed form that gen/internal/words/encode.go describes.

/**
 * @typedef {{ word: string, rare: boolean }} Found
 * @typedef {{ word: string, grade: number }} Graded
 * @typedef {{ scramble: string, answer: string }} Conundrum
 * @typedef {object} Dictionary All its words and arguments are in lower case.
 * @property {(word: string) => boolean} has Whether a player may use the word.
 * @property {(letters: string, count: number) => Found[]} best Words that may be shown: longest, then commonest.
 * @property {(letters: string, rarest: number) => Graded[]} upToGrade All those up to a grade, in the same order.
 * @property {Conundrum[]} conundrums
 */

const HEADER = "number-chain words 2";
const INCOMPLETE = "This is not a whole word list.";

// Grades run from "0", the commonest, to RARE. A conundrum's answer has a capital letter instead, from "A".
const RARE = 8;
const NEVER_SHOW = 9;
const ZERO = "0".charCodeAt(0);
const CAPITAL_A = "A".charCodeAt(0);

/**
 * Whether `word` uses only `letters`, each at most once.
 * @param {string} word
 * @param {string} letters
 */
export function canSpell(word, letters) {
  let left = letters;
  for (const letter of word) {
    if (!left.includes(letter)) return false;
    left = left.replace(letter, "");
  }
  return true;
}

/**
 * @param {string} text
 * @returns {Dictionary}
 * @throws {Error} If the text is anything but a whole word list.
 */
export function parseDictionary(text) {
  const [header, packedWords, grades, packedScrambles, end] = text.split(/\r?\n/);
  if (header !== HEADER || end !== "") throw new Error(INCOMPLETE);
  const words = unpack(packedWords);
  const answers = [...grades.matchAll(/[A-Z]/g)].map(({ index }) => words[index]);
  const scrambles = packedScrambles.split(" ");
  if (words.length !== grades.length || answers.length !== scrambles.length) throw new Error(INCOMPLETE);

  /** @param {string} word */
  function gradeOf(word) {
    const code = grades.charCodeAt(lowerBound(words, word));
    return code - (code >= CAPITAL_A ? CAPITAL_A : ZERO);
  }

  /**
   * @param {string} letters
   * @param {number} rarest
   */
  const upToGrade = (letters, rarest) =>
    spellable(words, [...letters].sort().join(""))
      .map((word) => ({ word, grade: gradeOf(word) }))
      .filter(({ grade }) => grade <= rarest && grade !== NEVER_SHOW)
      .sort((a, b) => b.word.length - a.word.length || a.grade - b.grade);

  return {
    conundrums: answers.map((answer, i) => ({ scramble: scrambles[i], answer })),
    has: (word) => words[lowerBound(words, word)] === word,
    upToGrade,
    best(letters, count) {
      return upToGrade(letters, RARE)
        .slice(0, count)
        .map(({ word, grade }) => ({ word, rare: grade === RARE }));
    },
  };
}

/**
 * Each word is written as the number of letters to drop from the word before it, and then the letters to add.
 * So "0cart1ds" is "cart" and "cards".
 * @param {string} packed
 */
function unpack(packed) {
  /** @param {number} at */
  const isDigit = (at) => packed.charCodeAt(at) >= ZERO && packed.charCodeAt(at) <= ZERO + 9;
  const words = [];
  let word = "";
  let at = 0;
  while (at < packed.length) {
    let dropped = 0;
    while (at < packed.length && isDigit(at)) dropped = 10 * dropped + packed.charCodeAt(at++) - ZERO;
    const start = at;
    while (at < packed.length && !isDigit(at)) at++;
    word = word.slice(0, word.length - dropped) + packed.slice(start, at);
    words.push(word);
  }
  return words;
}

/**
 * A binary search for the first of the sorted `words` that is not before `word`.
 * @param {string[]} words
 * @param {string} word
 */
function lowerBound(words, word) {
  let from = 0;
  let to = words.length;
  while (from < to) {
    const middle = (from + to) >> 1;
    if (words[middle] < word) from = middle + 1;
    else to = middle;
  }
  return from;
}

/**
 * Adds to `found` the words that are `prefix` followed by some of the sorted `letters`.
 * It follows only the prefixes that some word has, so nearly all of the list stays unread.
 * @param {string[]} words
 * @param {string} letters
 * @param {string} prefix
 * @param {string[]} found
 */
function spellable(words, letters, prefix = "", found = []) {
  for (let i = 0; i < letters.length; i++) {
    if (letters.indexOf(letters[i]) < i) continue;
    const longer = prefix + letters[i];
    const next = words[lowerBound(words, longer)];
    if (next === longer) found.push(longer);
    if (next?.startsWith(longer)) spellable(words, letters.slice(0, i) + letters.slice(i + 1), longer, found);
  }
  return found;
}
