// Reading the numbers and the text that a person types, or puts in a link.

const LARGEST_TILE = 1_000_000;
const LARGEST_TARGET = 1_000_000_000;
const LONGEST_QUOTE = 20;

/** A mistake in what the player gave. Its code is the key of the message that explains it. */
export class InputError extends Error {
  /**
   * @param {string} code
   * @param {Record<string, string | number>} [values]
   */
  constructor(code, values) {
    super();
    this.code = code;
    this.values = values;
  }
}

/**
 * What may surround numbers that are pasted from a message, a spreadsheet or a program: spaces, brackets,
 * invisible marks and a list's punctuation. Full stops and quotes count too, except within a number, as in 2.5 or 1'000.
 */
const SEPARATORS = /[\s\p{Ps}\p{Pe}\p{Cf}`,;|•·、،]|\.(?!\d)|(?<!\d)\p{Quotation_Mark}|\p{Quotation_Mark}(?!\d)/u;

/** "And" in the built-in languages. A list may be pasted in any of them, whatever the site's is. */
const AND_WORD = /^(and|et|und|y|en)$/i;

/**
 * Converts the minus sign and full-width characters. Normalising the whole text would also turn 5² into 52.
 * @param {string} text
 */
const toASCII = (text) => text.replace(/[！-～]/g, (char) => char.normalize("NFKC")).replaceAll("−", "-");

/**
 * Splits a list such as `75 4 7` or `[75, 4, 7]`. An item that is not a number stays whole, so that an error can quote
 * it. internal/numberlist does the same in Go, and tests/cases/number-lists.json keeps the two alike.
 * @param {string} text
 */
export const splitNumbers = (text) =>
  toASCII(text)
    .split(SEPARATORS)
    .filter((word) => word && !AND_WORD.test(word));

/**
 * @param {string} typed
 * @param {number} largest
 * @param {string} notWhole the error code for anything but a whole number above zero
 * @param {string} tooLarge the error code for a number above `largest`
 * @throws {InputError}
 */
function readWhole(typed, largest, notWhole, tooLarge) {
  const text = toASCII(typed);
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
 * A flag in an address is on if it is there at all, as in `?fractions`, unless it says otherwise.
 * @param {string | null} value
 */
export const isSwitchedOn = (value) => value !== null && !/^(0|false|no|off)$/i.test(value);

/** Bidirectional overrides, embeddings and isolates last until they are closed, so one could reverse the text after a title. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

/**
 * Makes a title safe to put beside other text, on a page or in a message.
 * gen/internal/source does the same in Go, and tests/cases/plain-lines.json keeps the two alike.
 * @param {string} text
 */
export const plainLine = (text) =>
  text
    .replace(DIRECTION_CONTROLS, "")
    .replace(/[ \p{Cc}\p{Zl}\p{Zp}\ufffe\uffff]+/gu, " ")
    .trim();
