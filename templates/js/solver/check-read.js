// Splits someone's working into lines and sides, as solver/check_read.go does.

import { signWritten } from "./signs.js";

/** @import { Op } from "./signs.js" */

/**
 * @typedef {object} Token a number or a symbol
 * @property {"number" | "sign" | "open" | "close" | "equals" | "break" | "unknown"} kind
 * @property {string} text
 * @property {number} at its place in the working, in characters from 1
 * @property {Op} [op]
 */
/** @typedef {Token[]} Side a well-formed expression. A line is the sides between its equals signs. */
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

const OPENING = "([{";
const CLOSING = ")]}";

/** A rule that some working breaks. */
export class Fault extends Error {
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

/** @param {Side} side */
export const sideText = (side) =>
  side.map(({ text, at }, i) => (i && at > side[i - 1].at + side[i - 1].text.length ? ` ${text}` : text)).join("");

/**
 * @param {string} text
 * @returns {Side[][]}
 * @throws {Fault}
 */
export function readWorking(text) {
  const characters = [...text];
  while (/[ \n\r]/.test(characters.at(-1) ?? "")) characters.pop();
  if (characters.at(-1) === ".") characters.pop();
  if (characters.length > MAX_WORKING_LENGTH) throw new Fault("too_long", { limit: MAX_WORKING_LENGTH });
  /** @type {Side[][]} */
  const lines = [];
  /** @type {Token[]} */
  let pending = [];
  let startsLine = true;
  for (const token of withImpliedBreaks([...tokenize(`${characters.join("")}\n`)])) {
    if (token.kind !== "equals" && token.kind !== "break") {
      pending.push(token);
      continue;
    }
    if (pending.length) {
      if (startsLine) lines.push([]);
      lines[lines.length - 1].push(readSide(pending));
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
 * @param {string} text
 * @returns {Token["kind"]}
 */
function kindOf(text) {
  if (/\d/.test(text)) return "number";
  if (signWritten(text)) return "sign";
  if (OPENING.includes(text)) return "open";
  if (CLOSING.includes(text)) return "close";
  if (/[\n\r,;]/.test(text)) return "break";
  return text === "=" ? "equals" : "unknown";
}

/**
 * @param {string} working
 * @returns {Generator<Token>}
 */
function* tokenize(working) {
  let at = 1;
  for (const [text] of working.matchAll(/\d+|./gsu)) {
    if (!/[\p{Zs}\t\u200b\ufeff]/u.test(text)) yield { kind: kindOf(text), text, at, op: signWritten(text) };
    at += [...text].length;
  }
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
      token = { kind: "number", text: `-${tokens[++i].text}`, at: token.at };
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
