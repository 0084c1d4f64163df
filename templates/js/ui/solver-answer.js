import { SYMBOLS } from "../rules/step.js";
import { counted } from "../rules/wording.js";
import { chain } from "./chain.js";
import { h } from "./dom.js";

/** @import { Op } from "../rules/step.js" */
/** @import { Solution } from "../solver/expression.js" */
/** @import { Answer } from "../solver/solve.js" */

/** @param {Solution} solution */
const printed = ({ expression }) => expression.replace(/[-*/]/g, (op) => SYMBOLS[/** @type {Op} */ (op)]);

/** @param {Solution} solution */
export const equation = (solution) => `${printed(solution)} = ${solution.value}`;

/** @param {Answer} answer @param {number} target */
export function answerText({ exact, proven, complete, solutions }, target) {
  const [best] = solutions;
  if (!best) return proven ? "These rules allow no expression at all." : "Nothing was found in time.";
  const way = best.steps ? `in ${counted(best.steps, "step")}` : "which is a tile";
  const outcome = exact
    ? `${target}, ${way}. ${proven ? "No way is shorter." : "Not proven: there may be a shorter way."}`
    : proven
      ? `${target} cannot be made. The closest is ${best.value}, ${way}.`
      : `The closest found is ${best.value}, ${way}. Not proven: there may be a closer one.`;
  if (complete === undefined) return outcome;
  return `${outcome} ${counted(solutions.length, "solution")} ${complete ? "in all" : "so far; there may be more"}.`;
}

/** @param {Solution} solution */
function foldedSolution(solution) {
  const summary = h("summary", {}, `${printed(solution)} `, h("small", {}, counted(solution.steps, "step")));
  const details = h("details", {}, summary);
  // There may be thousands, so the steps are drawn only when asked for.
  details.addEventListener("toggle", () => details.append(chain("Steps", solution.way, "best")), { once: true });
  return h("li", {}, details);
}

/** @param {Answer} answer */
export function answerView({ exact, proven, solutions }) {
  const [best] = solutions;
  if (!best) return [];
  return [
    best.steps > 1 && h("p", { class: "expression" }, equation(best)),
    best.steps > 0 && chain(exact && proven ? "Shortest way" : "Best way found", best.way, exact ? "best" : ""),
    solutions.length > 1 &&
      h("ol", { class: "solutions", role: "list", "aria-label": "Every solution" }, ...solutions.map(foldedSolution)),
  ];
}
