// Splits someone's working into lines and sides, as solver/check_read.go does.

import { ANY_ARITHMETIC, evaluate } from "./check-evaluate.js";
import { calculate, isBelowLimit, isPositive } from "./check-exact.js";
import { CLOSING, OPENING, tokenize } from "./check-tokens.js";

/** @import { Side } from "./check-evaluate.js" */
/** @import { Token } from "./check-tokens.js" */
/** @import { Op } from "./signs.js" */

/**
 * @typedef {"empty" | "too_long" | "too_deep" | "unreadable" | "unfinished" | "unmatched_bracket" | "not_a_tile"
 *   | "used_too_often" | "sign_not_allowed" | "not_positive" | "not_whole" | "too_large" | "wrong_result"
 *   | "unused_result" | "unused_tile" | "unused_sign" | "too_few_steps" | "too_many_steps"} Reason
 */
/**
 * @typedef {object} Details what a message about a fault may name
 * @property {string} [text] as it was written
 * @property {string} [claim] what it was said to make
 * @property {string} [number]
 * @property {number} [position]
 * @property {number} [count]
 * @property {number} [limit]
 * @property {{left: string, op: Op, right: string}} [step]
 * @property {Op} [op]
 */

// These leave room for a way through fifty tiles, written out in steps.
const MAX_WORKING_LENGTH = 5000;
const MAX_BRACKET_DEPTH = 50;

/** A rule that some working breaks. */
export class Fault extends Error {
  /** @type {number | undefined} */
  line;

  /**
   * @param {Reason} reason
   * @param {Details} details
   */
  constructor(reason, details = {}) {
    super();
    this.reason = reason;
    this.details = details;
  }
}

/**
 * @param {Reason} reason
 * @param {Token} token
 */
const faultAt = (reason, { text, at }) => new Fault(reason, { text, position: at });

/**
 * Gives any fault in some work the line of a token.
 * @template T
 * @param {Token} token
 * @param {() => T} work
 */
export function onLineOf({ line }, work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) error.line = line;
    throw error;
  }
}

/**
 * @param {string} working
 * @param {RegExp} notation
 * @param {number[]} tiles
 * @returns {Side[][]}
 * @throws {Fault}
 */
export function readWorking(working, notation, tiles) {
  const characters = [...working];
  while (/[ \n\r]/.test(characters.at(-1) ?? "")) characters.pop();
  const length = characters.length - Number(characters.at(-1) === ".");
  if (length > MAX_WORKING_LENGTH) throw new Fault("too_long", { limit: MAX_WORKING_LENGTH });
  /** @type {Side[][]} */
  const lines = [];
  /** @type {Token[]} */
  let pending = [];
  let startsLine = true;
  for (const token of withImpliedBreaks([...tokenize(characters.join(""), notation)])) {
    if (token.kind !== "equals" && token.kind !== "break") {
      pending.push(token);
      continue;
    }
    if (pending.length) {
      if (startsLine && lines.length && isRunningTotal(pending, tiles))
        pending.unshift(totalOf(lines[lines.length - 1], pending[0]));
      if (startsLine) lines.push([]);
      lines[lines.length - 1].push(onLineOf(pending[0], () => readSide(pending)));
      pending = [];
    }
    // An equals sign continues a line, even after a break.
    startsLine = token.kind === "break" || !lines.length;
  }
  if (!lines.length) throw new Fault("empty");
  return lines;
}

/**
 * Separates the steps that have only a space between them, as in "75*4=300 300+7".
 * @param {Token[]} tokens
 * @returns {Generator<Token>}
 */
function* withImpliedBreaks(tokens) {
  for (const [i, token] of tokens.entries()) {
    const startsStep = ["equals", "number", "number", "sign"].every((kind, n) => tokens[i - 2 + n]?.kind === kind);
    if (startsStep) yield { kind: "break", text: "", at: token.at };
    yield token;
  }
}

/**
 * Whether a line starts with a sign, as "+ 7 = 307" does, and not with a negative tile.
 * @param {Token[]} tokens
 * @param {number[]} tiles
 */
const isRunningTotal = ([{ op }, next], tiles) =>
  !!op && !(op === "-" && tiles.some((tile) => `${-tile}` === next?.number));

/**
 * Writes out what a line makes, to stand before the sign that carries on from it.
 * @param {Side[]} sides
 * @param {Token} sign
 * @returns {Token}
 */
function totalOf(sides, { line, at }) {
  const total = evaluate(sides[sides.length - 1], ANY_ARITHMETIC);
  // A line that fails this is refused before the next is followed, so there is no need to carry a huge number on.
  const number = isPositive(total) && isBelowLimit(total) ? total : "0";
  return { kind: "number", text: number, line, at, number };
}

/**
 * Checks that tokens form an expression. It joins each negative number to its minus, and puts in the sign that is
 * implied before a bracket.
 * @param {Token[]} tokens
 * @returns {Side}
 * @throws {Fault}
 */
function readSide(tokens) {
  /** @type {Side} */
  const side = [];
  const open = [];
  let wantsNumber = true;
  for (let i = 0; i < tokens.length; i++) {
    let token = tokens[i];
    if (token.kind === "open") {
      if (open.push(token) > MAX_BRACKET_DEPTH) throw new Fault("too_deep", { limit: MAX_BRACKET_DEPTH });
      if (!wantsNumber) side.push({ kind: "sign", text: "", at: token.at, op: "*" });
    } else if (token.kind === "close" && !wantsNumber) {
      if (open.pop()?.text !== OPENING[CLOSING.indexOf(token.text)]) throw faultAt("unmatched_bracket", token);
    } else if (wantsNumber && token.op === "-" && tokens[i + 1]?.kind === "number") {
      const { text, number } = tokens[++i];
      token = { ...token, kind: "number", op: undefined, text: `-${text}`, number: calculate("0", "-", `${number}`) };
    } else if (token.kind !== (wantsNumber ? "number" : "sign")) {
      throw faultAt("unreadable", token);
    }
    side.push(token);
    wantsNumber = token.kind === "sign" || token.kind === "open";
  }
  if (wantsNumber) throw faultAt("unfinished", side[side.length - 1]);
  if (open.length) throw faultAt("unmatched_bracket", open[open.length - 1]);
  return side;
}
