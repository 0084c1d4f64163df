// The match's word list, read from the packed form that docs/words.md describes.

import { firstFrom } from "./sorted.js";

/**
 * @typedef {{ word: string, rare: boolean }} Found
 * @typedef {{ scramble: string, answer: string }} Conundrum
 * @typedef {object} Dictionary All its words and arguments are in lower case.
 * @property {(word: string) => boolean} has Whether a player may use the word.
 * @property {(letters: string, count: number) => Found[]} best Words fit to show: longest, then commonest.
 * @property {Conundrum[]} conundrums
 */

const WHOLE_LIST = /^number-chain words 1\r?\n(\d{1,6})\r?\n([0-o]+)\r?\n$/;
const NOT_WHOLE = "This is not a whole word list.";

// Grades run from 0, the commonest, to RARE. A conundrum's has CONUNDRUM added.
const RARE = 8;
const NEVER_SHOW = 9;
const CONUNDRUM = 10;

// These and the arithmetic of Decoder mirror gen/internal/words/coder.go.
const SYMBOLS = 27;
const REWARD = 12;
const MAX_TOTAL = 30_000;
const MIN_SPAN = 1 << 24;

// Words are kept as keys, which are far quicker to make than strings: nine digits in
// base 27, with 1 to 26 for a letter and 0 past the end. They sort as the words do.
const PLACE_VALUES = Array.from({ length: 9 }, (_, i) => SYMBOLS ** (8 - i));

// The kinds of choice, each with its own tallies.
const [KEEP, FIRST, LETTER, GRADE, PLACE] = [0, 1, 2, 3, 4];

/** Whether `word` uses only `letters`, each at most once. @param {string} word @param {string} letters */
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
  const whole = WHOLE_LIST.exec(text);
  if (!whole) throw new Error(NOT_WHOLE);
  const decoder = new Decoder(whole[2]);
  const { keys, grades, conundrums } = unpack(decoder, Number(whole[1]));
  if (decoder.at !== whole[2].length) throw new Error(NOT_WHOLE);

  return {
    conundrums,
    has: (word) => /^[a-z]{4,9}$/.test(word) && keys[firstFrom(keys, keyOf(word))] === keyOf(word),
    best(letters, count) {
      return spellable(keys, [...letters].sort().join(""))
        .map((word) => ({ word, grade: grades[firstFrom(keys, keyOf(word))] }))
        .filter(({ grade }) => grade !== NEVER_SHOW)
        .sort((a, b) => b.word.length - a.word.length || a.grade - b.grade)
        .slice(0, count)
        .map(({ word, grade }) => ({ word, rare: grade === RARE }));
    },
  };
}

/** @param {string} word */
function keyOf(word) {
  let key = 0;
  for (let i = 0; i < word.length; i++) key += (word.charCodeAt(i) - 96) * PLACE_VALUES[i];
  return key;
}

/**
 * Adds to `found` the words that go on from `start` with some of the sorted `letters`.
 * Following only the beginnings that some word has leaves nearly all of the list unread.
 * @param {Float64Array} keys @param {string} letters @param {string} start @param {string[]} found
 */
function spellable(keys, letters, start = "", found = []) {
  for (let i = 0; i < letters.length; i++) {
    if (letters.indexOf(letters[i]) < i) continue;
    const word = start + letters[i];
    const key = keyOf(word);
    const gap = keys[firstFrom(keys, key)] - key;
    if (gap === 0) found.push(word);
    if (gap < PLACE_VALUES[start.length]) spellable(keys, letters.slice(0, i) + letters.slice(i + 1), word, found);
  }
  return found;
}

/** Reads each word as a change to the one before it. @param {Decoder} decoder @param {number} count */
function unpack(decoder, count) {
  const keys = new Float64Array(count);
  const grades = new Uint8Array(count);
  const conundrums = [];
  // The word's digits start at index 2, so that each has two before it.
  const digits = new Uint8Array(11);
  let length = 0;
  let grade = 0;
  for (let i = 0; i < count; i++) {
    const kept = decoder.next(KEEP, length, digits[length], digits[length + 1]);
    const dropped = length - kept;
    for (length = kept; length < 9; length++) {
      const hint = length === kept ? digits[length + 2] : length;
      digits[length + 2] = decoder.next(length === kept ? FIRST : LETTER, hint, digits[length], digits[length + 1]);
      if (digits[length + 2] === 0) break;
    }
    for (let place = 0; place < length; place++) keys[i] += digits[place + 2] * PLACE_VALUES[place];
    grade = decoder.next(GRADE, grade, dropped, digits[length + 1]);
    grades[i] = grade % CONUNDRUM;
    if (grade >= CONUNDRUM) conundrums.push(readConundrum(decoder, digits));
  }
  return { keys, grades, conundrums };
}

/** @param {Decoder} decoder @param {Uint8Array} digits */
function readConundrum(decoder, digits) {
  let answer = "";
  for (let i = 2; i < digits.length; i++) answer += String.fromCharCode(96 + digits[i]);
  let scramble = "";
  for (let left = answer; left; ) {
    const place = decoder.next(PLACE, 0, 0, left.length);
    scramble += left[place];
    left = left.slice(0, place) + left.slice(place + 1);
  }
  return { scramble, answer };
}

/** An adaptive range decoder, reading one long fraction in base 64. */
class Decoder {
  at = 0;
  value = 0;
  span = 1;
  /** For each context, a score for each symbol and then their sum. */
  tallies = new Uint16Array((PLACE + 1) * SYMBOLS ** 3 * (SYMBOLS + 1));

  /** @param {string} digits */
  constructor(digits) {
    this.digits = digits;
    while (this.at < 5) this.shift();
  }

  shift() {
    if (this.at >= this.digits.length) throw new Error(NOT_WHOLE);
    this.value = (this.value << 6) + this.digits.charCodeAt(this.at++) - 48;
    this.span <<= 6;
  }

  /**
   * Reads a symbol in the context of three numbers below SYMBOLS.
   * @param {number} kind @param {number} a @param {number} b @param {number} c
   */
  next(kind, a, b, c) {
    const { tallies } = this;
    const start = (((kind * SYMBOLS + a) * SYMBOLS + b) * SYMBOLS + c) * (SYMBOLS + 1);
    const sum = start + SYMBOLS;
    const unit = (this.span / (tallies[sum] + SYMBOLS)) | 0;
    let { value } = this;
    let found = start;
    let span = unit * (tallies[found] + 1);
    while (value >= span) {
      value -= span;
      if (++found === sum) throw new Error(NOT_WHOLE);
      span = unit * (tallies[found] + 1);
    }
    this.value = value;
    this.span = span;
    while (this.span < MIN_SPAN) this.shift();

    tallies[found] += REWARD;
    tallies[sum] += REWARD;
    if (tallies[sum] > MAX_TOTAL) {
      tallies[sum] = 0;
      for (let i = start; i < sum; i++) {
        tallies[i] >>= 1;
        tallies[sum] += tallies[i];
      }
    }
    return found - start;
  }
}
