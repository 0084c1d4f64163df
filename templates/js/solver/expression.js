import { same, toJson } from "./arithmetic.js";
import { mayLead } from "./ranking.js";
import { ALGEBRA, SIGNS } from "./signs.js";

/** @import { Operand, RankedStep } from "./effort.js" */
/** @import { Op, ShownStep } from "./signs.js" */
/** @import { Value } from "./arithmetic.js" */

/**
 * @typedef {object} Expression a tile, or a step on two smaller expressions
 * @property {Value} value
 * @property {number} size how many tiles it uses
 * @property {{left: Expression, op: Op, right: Expression}} [step]
 */
/** @typedef {{value: number | string, expression: string, steps: number, way: ShownStep[]}} Solution */

/** @param {Expression} expression */
export const isSum = ({ step }) => step !== undefined && ALGEBRA[step.op].additive;

/** @param {Expression} expression */
export const isProduct = ({ step }) => step !== undefined && !ALGEBRA[step.op].additive;

/**
 * @param {Value} value
 * @returns {Expression}
 */
export const leaf = (value) => ({ value, size: 1 });

/**
 * @param {Expression} expression
 * @returns {Operand}
 */
export const asOperand = ({ value, step }) => ({ value: +value, isResult: step !== undefined });

/**
 * Whether a step may be written with its numbers in this order.
 * @param {Expression} left
 * @param {Op} op
 * @param {Expression} right
 */
export const mayWrite = (left, op, right) => !SIGNS[op].commutes || mayLead(asOperand(left), asOperand(right));

/**
 * Makes a step, written as a person would.
 * @param {Expression} left
 * @param {Op} op
 * @param {Expression} right
 * @param {Value} value
 * @returns {Expression}
 */
export const join = (left, op, right, value) => ({
  value,
  size: left.size + right.size,
  step: mayWrite(left, op, right) ? { left, op, right } : { left: right, op, right: left },
});

/**
 * @param {Expression} expression
 * @returns {number[]}
 */
export const tilesIn = ({ value, step }) => (step ? [...tilesIn(step.left), ...tilesIn(step.right)] : [+value]);

/**
 * Leaves out each step that gives back one of its own operands.
 * @param {Expression} expression
 * @returns {Expression}
 */
export function withoutIdleSteps(expression) {
  const { value, step } = expression;
  if (!step) return expression;
  const given = [step.left, step.right].find((operand) => same(operand.value, value));
  return given
    ? withoutIdleSteps(given)
    : join(withoutIdleSteps(step.left), step.op, withoutIdleSteps(step.right), value);
}

/**
 * Lists the steps that make the left number, then those that make the right, then the last step.
 * @param {Expression} expression
 * @returns {{left: Expression, op: Op, right: Expression, result: Value}[]}
 */
const stepsOf = ({ value, step }) =>
  step
    ? [
        ...stepsOf(step.left),
        ...stepsOf(step.right),
        { left: step.left, op: step.op, right: step.right, result: value },
      ]
    : [];

/**
 * @param {Expression} expression
 * @returns {RankedStep[]}
 */
export const rankedStepsOf = (expression) =>
  stepsOf(expression).map(({ left, op, right, result }) => ({
    left: asOperand(left),
    op,
    right: asOperand(right),
    result: +result,
  }));

/**
 * With only the brackets that its value needs.
 * @param {Expression} expression
 * @returns {string}
 */
export function expressionText(expression) {
  if (!expression.step) return `${expression.value}`;
  const { left, op, right } = expression.step;
  const side = (/** @type {Expression} */ operand, /** @type {boolean} */ needsBrackets) =>
    needsBrackets ? `(${expressionText(operand)})` : expressionText(operand);
  // A sum needs brackets in a product, and so does either kind after its own inverse sign.
  const isSameKind = right.size > 1 && isSum(right) === isSum(expression);
  const bracketsRight = (isProduct(expression) && isSum(right)) || (!SIGNS[op].commutes && isSameKind);
  return `${side(left, isProduct(expression) && isSum(left))} ${op} ${side(right, bracketsRight)}`;
}

/**
 * @param {Expression} expression
 * @returns {Solution}
 */
export const solutionOf = (expression) => ({
  value: toJson(expression.value),
  expression: expressionText(expression),
  steps: expression.size - 1,
  way: stepsOf(expression).map(({ left, op, right, result }) => ({
    left: toJson(left.value),
    op,
    right: toJson(right.value),
    result: toJson(result),
  })),
});
