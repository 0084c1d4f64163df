import { sumText } from "../text/steps.js";
import { h } from "./dom.js";

/** @import { ShownStep } from "../solver/signs.js" */
/** @import { Translate } from "../text/messages.js" */

/**
 * @param {Translate} t
 * @param {ShownStep[]} steps
 */
export const chainLinks = (t, steps) =>
  steps.map(({ left, op, right, result }) => {
    // Without brackets, 8 ÷ 1/3 would read as two divisions.
    const divisor = op === "/" && typeof right === "string" ? `(${right})` : right;
    return h("li", {}, `${sumText(t, { left, op, right: divisor })} = `, h("b", {}, result));
  });

/**
 * A list of steps, drawn as a chain.
 * @param {Translate} t
 * @param {string} label
 * @param {ShownStep[]} steps
 */
export const chain = (t, label, steps, kind = "") =>
  // Safari drops a list's role along with its bullets, unless it is stated.
  h("ol", { class: `chain ${kind}`, role: "list", "aria-label": label }, ...chainLinks(t, steps));
