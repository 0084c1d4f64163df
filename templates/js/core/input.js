// Reading the numbers that a person types, or puts in a link.

const LARGEST_TILE = 1_000_000;
const LARGEST_TARGET = 1_000_000_000;
const LONGEST_QUOTE = 20;

/** A mistake in what the player gave. Its code is the key of the message that explains it. */
export class InputError extends Error {
  /**
   * @param {string} code
   * @param {Record<string, string | number>} [blanks]
   */
  constructor(code, blanks) {
    super();
    this.code = code;
    this.blanks = blanks;
  }
}

/**
 * What may stand around numbers that are pasted from a message, a spreadsheet or a program: spaces, brackets,
 * invisible marks and a list's punctuation. Full stops and quotes count too, except within a number, as in 2.5 or 1'000.
 */
const SEPARATORS = /[\s\p{Ps}\p{Pe}\p{Cf}`,;|•·，；、،]|\.(?!\d)|(?<!\d)\p{Quotation_Mark}|\p{Quotation_Mark}(?!\d)/u;

/** "And" in the built-in languages. A list may be pasted in any of them, whatever the site's is. */
const JOINING_WORDS = ["and", "et", "und", "y", "en"];

/**
 * Splits a list such as `75 4 7` or `[75, 4, 7]`. What is no number stays whole, for an error to name.
 * @param {string} text
 */
export const splitNumbers = (text) => text.split(SEPARATORS).filter((word) => word && !JOINING_WORDS.includes(word));

/**
 * @param {string} text
 * @param {number} largest
 * @param {string} notWhole a code
 * @param {string} tooLarge a code
 * @throws {InputError}
 */
function readWhole(text, largest, notWhole, tooLarge) {
  const quoted = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  if (!/^\+?\d+$/.test(text) || Number(text) === 0) throw new InputError(notWhole, { text: quoted });
  if (Number(text) > largest) throw new InputError(tooLarge, { text: quoted, count: largest });
  return Number(text);
}

/**
 * @param {string} text
 * @throws {InputError}
 */
export const readTile = (text) => readWhole(text, LARGEST_TILE, "input.bad_tile", "input.large_tile");

/**
 * @param {string} text
 * @throws {InputError}
 */
export const readTarget = (text) => readWhole(text, LARGEST_TARGET, "input.bad_target", "input.large_target");

/**
 * A switch is on if it is named at all, as in `?fractions`, unless it says otherwise.
 * @param {string | null} value
 */
export const isSwitchedOn = (value) => value !== null && !/^(0|false|no|off)$/i.test(value);
