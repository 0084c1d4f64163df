// Signs and steps as the site's language prints them.

/** @import { Op, ShownStep } from "../solver/signs.js" */
/** @import { Translate } from "./messages.js" */

/**
 * The keys of each sign's symbol and of its spoken name.
 * @type {Record<Op, [symbol: string, name: string]>}
 */
const SIGN_WORDS = {
  "+": ["sign.add", "sign.add_name"],
  "-": ["sign.subtract", "sign.subtract_name"],
  "*": ["sign.multiply", "sign.multiply_name"],
  "/": ["sign.divide", "sign.divide_name"],
};

/**
 * @param {Translate} t
 * @param {Op} op
 */
export const symbolOf = (t, op) => t(SIGN_WORDS[op][0]);

/**
 * @param {Translate} t
 * @param {Op} op
 */
export const signName = (t, op) => t(SIGN_WORDS[op][1]);

/**
 * In English, "+ − × ÷".
 * @param {Translate} t
 * @param {Iterable<string>} ops
 */
export const symbolList = (t, ops) => [...ops].map((op) => symbolOf(t, /** @type {Op} */ (op))).join(" ");

/**
 * Its spaces do not break, so that a sum in a sentence stays on one line.
 * @param {Translate} t
 * @param {Omit<ShownStep, "result">} step
 */
export const sumText = (t, { left, op, right }) => `${left}\u00a0${symbolOf(t, op)}\u00a0${right}`;

/**
 * @param {Translate} t
 * @param {ShownStep} step
 */
export const stepText = (t, step) => `${sumText(t, step)} = ${step.result}`;
