import { shortestWay } from "../solver/rack/search.js";
import { positionAfter } from "./board.js";
import { sumText } from "./step.js";
import { counted } from "./wording.js";

/** @import { Move } from "./board.js" */

/** @typedef {{outlook: string, step?: string}} Hint what to say when asked once, and when asked again */

/** Looks back from the present position to the latest that can make the target. @param {number[]} rack @param {Move[]} moves @param {number} target @returns {Hint} */
export function findHint(rack, moves, target) {
  for (let kept = moves.length; kept >= 0; kept--) {
    const { value, way } = shortestWay(positionAfter(rack, moves.slice(0, kept)).numbers.filter(Boolean), target);
    if (value !== target) continue;
    const undo = kept < moves.length && `Undo ${counted(moves.length - kept, "step")}`;
    const outlook = undo
      ? `No way from here. ${undo}.`
      : `${target} can still be made, in ${counted(way.length, "step")}.`;
    return {
      outlook: `${outlook} Ask again for the next step.`,
      step: `${undo ? `${undo}, then try` : "Try"} ${sumText(way[0])}.`,
    };
  }
  return { outlook: `${target} cannot be made from these tiles.` };
}
