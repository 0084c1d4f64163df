// The formats of a match. Links hold an index into each of these lists, so a new entry goes at the end and none may change.

/** @typedef {"letters" | "numbers" | "conundrum"} Kind */
/** @typedef {keyof typeof ROUNDS} Format */
/** @typedef {"own" | "show"} Scoring each scores for their own answer, or only the better answer scores */

const [L, N, C] = /** @type {Kind[]} */ (["letters", "numbers", "conundrum"]);

export const ROUNDS = {
  five: [L, N, C, L, N],
  numbers: [N, N, N, N, N],
  letters: [L, L, L, L, C],
  fifteen: [L, L, N, L, L, N, L, L, N, L, L, L, L, N, C],
};

export const FORMATS = /** @type {Format[]} */ (Object.keys(ROUNDS));

/** @type {Scoring[]} */
export const SCORINGS = ["own", "show"];

/** The seconds for each turn, with 0 for no clock. */
export const CLOCKS = [0, 30, 60];

/** @param {Format} format */
export const hasWords = (format) => ROUNDS[format].some((kind) => kind !== N);
