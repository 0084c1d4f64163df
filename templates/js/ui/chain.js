import { sumText } from "../rules/step.js";
import { h } from "./dom.js";

/** @import { Op } from "../rules/step.js" */
/** @typedef {{left: number | string, op: Op, right: number | string, result: number | string}} ShownStep */

/** @param {ShownStep[]} steps */
export const chainLinks = (steps) =>
  steps.map(({ left, op, right, result }) => {
    // Without brackets, 8 ÷ 1/3 would read as two divisions.
    const divisor = op === "/" && typeof right === "string" ? `(${right})` : right;
    return h("li", {}, `${sumText({ left, op, right: divisor })} = `, h("b", {}, result));
  });

/** @param {string} label @param {ShownStep[]} steps */
export const chain = (label, steps, kind = "") =>
  // Safari drops a list's role along with its bullets, unless it is stated.
  h("ol", { class: `chain ${kind}`, role: "list", "aria-label": label }, ...chainLinks(steps));
