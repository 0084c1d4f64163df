import { sumText } from "./step.js";
import { counted } from "./wording.js";

/** @import { Step } from "./step.js" */

/** @typedef {{undo: number, way: Step[]} | null} Hint the fewest steps to undo, and a shortest way on from there */

/** @param {Hint} hint @param {number} target @param {boolean} givesStep */
export function hintText(hint, target, givesStep) {
  if (!hint) return `${target} cannot be made from these tiles.`;
  const undo = `Undo ${counted(hint.undo, "step")}`;
  if (givesStep) return `${hint.undo ? `${undo}, then try` : "Try"} ${sumText(hint.way[0])}.`;
  const outlook = hint.undo
    ? `No way from here. ${undo}.`
    : `${target} can still be made, in ${counted(hint.way.length, "step")}.`;
  return `${outlook} Ask again for the next step.`;
}
