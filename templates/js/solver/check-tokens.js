// Splits someone's working into numbers and symbols, as solver/check_tokens.go does.

import { calculate } from "./check-exact.js";
import { signWritten } from "./signs.js";

/** @import { Exact } from "./check-exact.js" */
/** @import { Op } from "./signs.js" */

/**
 * @typedef {object} Token a number or a symbol
 * @property {"number" | "sign" | "open" | "close" | "equals" | "break" | "unknown"} kind
 * @property {string} text
 * @property {number} [line] from 1, if the working has several
 * @property {number} at its place in that line, in characters from 1
 * @property {Op} [op]
 * @property {Exact} [number]
 */

export const OPENING = "([{";
export const CLOSING = ")]}";

/** What people put between two steps, with "then" and "and" in the built-in languages. */
const STEP_BREAK = "[,;.→⇒]|[-=]>|then|and|puis|et|dann|und|luego|y|dan|en";

/**
 * The ways to write numbers. Each matches one token, with groups for a number's whole part, decimals and ellipsis, and
 * for a break between steps. The first takes every comma and space to separate two numbers.
 */
const NOTATIONS = [
  ["['’]", "\\."],
  [",", "\\."],
  ["\\p{Zs}", "\\."],
  ["\\.", ","],
  ["\\p{Zs}", ","],
].map(([thousands, point]) => {
  const whole = String.raw`[1-9]\d{0,2}(?:${thousands}\d{3})+|\d+`;
  return new RegExp(String.raw`(${whole})(?:${point}(\d+)(\.{3}|…)?)?|\.\d+|(${STEP_BREAK})|.`, "gisu");
});

/**
 * Leaves out the notations that could make no difference to some working.
 * @param {string} working
 */
export const notationsFor = (working) => (/\d[,.\p{Zs}]\d/u.test(working) ? NOTATIONS : NOTATIONS.slice(0, 1));

/**
 * Ends each line of the working with a break.
 * @param {string} working
 * @param {RegExp} notation
 * @returns {Generator<Token>}
 */
export function* tokenize(working, notation) {
  const lines = working.split(/\r\n?|\n/);
  for (const [i, text] of lines.entries()) {
    const line = lines.length > 1 ? i + 1 : undefined;
    let at = 1;
    for (const match of text.matchAll(notation)) {
      if (!/^[\p{Zs}\t\u200b\ufeff]/u.test(match[0])) yield { ...meaningOf(match), text: match[0], line, at };
      at += [...match[0]].length;
    }
    yield { kind: "break", text: "", at };
  }
}

/**
 * @param {string[]} match
 * @returns {Pick<Token, "kind" | "op" | "number">}
 */
function meaningOf([text, whole, decimals = "", ellipsis, separator]) {
  if (whole) return { kind: "number", number: decimalValue(whole, decimals, !!ellipsis) };
  if (separator) return { kind: "break" };
  if (signWritten(text)) return { kind: "sign", op: signWritten(text) };
  if (OPENING.includes(text)) return { kind: "open" };
  if (CLOSING.includes(text)) return { kind: "close" };
  return { kind: text === "=" ? "equals" : "unknown" };
}

/**
 * It is exact. If the decimals repeat, 0.1666… is 0.1 + 6/90.
 * @param {string} whole
 * @param {string} decimals
 * @param {boolean} repeats
 */
function decimalValue(whole, decimals, repeats) {
  const [fixed, period] = repeats ? splitPeriod(decimals) : [decimals, ""];
  const zeros = "0".repeat(fixed.length);
  const value = calculate(whole.replace(/\D/g, "") + fixed, "/", `1${zeros}`);
  return repeats ? calculate(value, "+", `${period}/${"9".repeat(period.length)}${zeros}`) : value;
}

/**
 * Finds the first digits that are written at least twice and run to the end. If none are, all repeat.
 * @param {string} decimals
 * @returns {[fixed: string, period: string]}
 */
function splitPeriod(decimals) {
  for (let start = 0; start < decimals.length; start++) {
    const rest = decimals.slice(start);
    for (let length = 1; length <= rest.length / 2; length++)
      if (rest.startsWith(rest.slice(length))) return [decimals.slice(0, start), rest.slice(0, length)];
  }
  return ["", decimals];
}
