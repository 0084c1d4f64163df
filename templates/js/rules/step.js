/** @typedef {"+" | "-" | "*" | "/"} Op */
/** @typedef {{left: number, op: Op, right: number, result: number}} Step */

/** @type {Record<Op, string>} */
export const SYMBOLS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/**
 * Works out one step. Subtraction and division put the larger number first.
 * @param {number} a @param {Op} op @param {number} b
 * @returns {Step | string} the step, or the reason that it is refused
 */
export function takeStep(a, op, b) {
  const [left, right] = b > a && (op === "-" || op === "/") ? [b, a] : [a, b];
  const result = { "+": left + right, "-": left - right, "*": left * right, "/": left / right }[op];
  const step = { left, op, right, result };
  if (!result) return `${sumText(step)} is zero. A result must be above zero.`;
  if (op === "/" && left % right) return `${sumText(step)} is not a whole number.`;
  if (!Number.isSafeInteger(result)) return `${sumText(step)} is too large.`;
  return step;
}

/** @param {{left: number | string, op: Op, right: number | string}} step */
export const sumText = ({ left, op, right }) => `${left} ${SYMBOLS[op]} ${right}`;

/** @param {Step} step */
export const stepText = (step) => `${sumText(step)} = ${step.result}`;
