// The four signs. Everything that differs from one to another is in this table.

/** @typedef {"+" | "-" | "*" | "/"} Op */
/** @typedef {{left: number, op: Op, right: number, result: number}} Step */
/** @typedef {{left: number | string, op: Op, right: number | string, result: number | string}} ShownStep a fraction is text, such as "24/5" */

/**
 * @typedef {object} Sign
 * @property {(left: number, right: number) => number} apply
 * @property {boolean} commutes whether the order of its numbers makes no difference
 * @property {string} written each way to write it, on keyboards and in books
 */

/** @type {Record<Op, Sign>} */
export const SIGNS = {
  "+": { apply: (left, right) => left + right, commutes: true, written: "+" },
  "-": { apply: (left, right) => left - right, commutes: false, written: "-−–" },
  "*": { apply: (left, right) => left * right, commutes: true, written: "*xX×·⋅" },
  "/": { apply: (left, right) => left / right, commutes: false, written: "/÷:" },
};

export const OPS = /** @type {Op[]} */ (Object.keys(SIGNS));

/**
 * The sign that a character stands for, if any.
 * @param {string} character
 */
export const signWritten = (character) => OPS.find((op) => [...SIGNS[op].written].includes(character));

/**
 * What only the solver needs to know about a sign. It is apart from SIGNS so that other pages do not load it.
 * @typedef {object} Algebra
 * @property {Op} inverse the sign that undoes it
 * @property {boolean} additive whether it belongs to a sum, and not to a product
 * @property {(p: number, q: number, r: number, s: number) => number} numerator of p/q and r/s, not reduced
 * @property {(q: number, r: number, s: number) => number} denominator of the same
 */

/** @type {Record<Op, Algebra>} */
export const ALGEBRA = {
  "+": { inverse: "-", additive: true, numerator: (p, q, r, s) => p * s + r * q, denominator: (q, _r, s) => q * s },
  "-": { inverse: "+", additive: true, numerator: (p, q, r, s) => p * s - r * q, denominator: (q, _r, s) => q * s },
  "*": { inverse: "/", additive: false, numerator: (p, _q, r) => p * r, denominator: (q, _r, s) => q * s },
  "/": { inverse: "*", additive: false, numerator: (p, _q, _r, s) => p * s, denominator: (q, r) => q * r },
};
