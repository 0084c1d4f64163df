import { compare, isWhole, plain, same } from "./arithmetic.js";

/** @import { Op } from "../rules/step.js" */
/** @import { ShownStep } from "../ui/chain.js" */
/** @import { Value } from "./arithmetic.js" */

/**
 * @typedef {object} Expression a tile, or a step on two smaller expressions
 * @property {Value} value
 * @property {number} size how many tiles it uses
 * @property {{left: Expression, op: Op, right: Expression}} [step]
 */
/** @typedef {{value: number | string, expression: string, steps: number, way: ShownStep[]}} Solution */

/** @param {Op} op */
export const commutes = (op) => op === "+" || op === "*";

/** @param {Expression} expression */
export const isSum = ({ step }) => step?.op === "+" || step?.op === "-";

/** @param {Expression} expression */
export const isProduct = ({ step }) => step?.op === "*" || step?.op === "/";

/** @param {Value} value @returns {Expression} */
export const leaf = (value) => ({ value, size: 1 });

/** A whole result goes before a tile, so that a chain reads on. Otherwise the larger is first. @param {Expression} a @param {Expression} b */
export const mayLead = (a, b) =>
  !a.step !== !b.step && isWhole(a.value) && isWhole(b.value) ? !b.step : compare(a.value, b.value) >= 0;

/** Makes a step, written as a person would. @param {Expression} left @param {Op} op @param {Expression} right @param {Value} value @returns {Expression} */
export const join = (left, op, right, value) => ({
  value,
  size: left.size + right.size,
  step: commutes(op) && !mayLead(left, right) ? { left: right, op, right: left } : { left, op, right },
});

/** @param {Expression} expression @returns {number[]} */
export const tilesIn = ({ value, step }) => (step ? [...tilesIn(step.left), ...tilesIn(step.right)] : [+value]);

/** Leaves out each step that gives back one of its own operands. @param {Expression} expression @returns {Expression} */
export function trimmed(expression) {
  const { value, step } = expression;
  if (!step) return expression;
  const given = [step.left, step.right].find((operand) => same(operand.value, value));
  return given ? trimmed(given) : join(trimmed(step.left), step.op, trimmed(step.right), value);
}

/** The steps of the left number, then of the right, then its own. @param {Expression} expression @returns {{left: Value, op: Op, right: Value, result: Value}[]} */
export const stepsOf = ({ value, step }) =>
  step
    ? [
        ...stepsOf(step.left),
        ...stepsOf(step.right),
        { left: step.left.value, op: step.op, right: step.right.value, result: value },
      ]
    : [];

/** With only the brackets that its value needs. @param {Expression} expression @returns {string} */
export function written(expression) {
  if (!expression.step) return `${expression.value}`;
  const { left, op, right } = expression.step;
  const side = (/** @type {Expression} */ operand, /** @type {boolean} */ needsBrackets) =>
    needsBrackets ? `(${written(operand)})` : written(operand);
  const bracketsRight = (op !== "+" && isSum(right)) || (op === "/" && isProduct(right));
  return `${side(left, isProduct(expression) && isSum(left))} ${op} ${side(right, bracketsRight)}`;
}

/** @param {Expression} expression @returns {Solution} */
export const solutionOf = (expression) => ({
  value: plain(expression.value),
  expression: written(expression),
  steps: expression.size - 1,
  way: stepsOf(expression).map(({ left, op, right, result }) => ({
    left: plain(left),
    op,
    right: plain(right),
    result: plain(result),
  })),
});
