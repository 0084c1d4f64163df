// The words for how a target stands.

import { lastResult } from "./board.js";
import { closestDistance, EXACT, points, pointsFor } from "./score.js";
import { counted } from "./wording.js";

/** @import { Attempt, Target } from "./record.js" */

export const STANDS = "Your first score stands.";

/** Short enough for a button. @param {number} away */
export const awayText = (away) => `${away < 100_000 ? away : "far"} away`;

/** @param {Target} target */
export const challenge = ({ steps, way }) =>
  steps === null
    ? `This target cannot be made.${way.length ? ` The closest is ${way.at(-1)?.result}.` : ""}`
    : `Best possible: ${counted(steps, "step")}. More is fine.`;

/** @param {number[]} rack @param {Attempt} attempt a finished one @param {boolean} [isReplay] which earns no points */
export function verdict(rack, attempt, isReplay) {
  const scored = points(rack, attempt);
  const { closest, steps } = attempt;
  const worth = isReplay ? `. ${STANDS}` : `: ${counted(scored, "point")}.`;
  if (!closest.length) return `Given up${worth}`;
  if (scored < EXACT) return `${closestDistance(rack, attempt)} away${worth}`;
  const extra = closest.length - (steps ?? 0);
  return `Exact${worth} ${extra ? `${counted(extra, "step")} more than the shortest way.` : "That is a shortest way!"}`;
}

/** What Finish would give. @param {number[]} rack @param {Attempt} attempt */
export function offer(rack, attempt) {
  const away = closestDistance(rack, attempt);
  const scored = pointsFor(away);
  const standing = attempt.closest.length
    ? `Your closest is ${lastResult(rack, attempt.closest)}, ${away} away.`
    : "You have not made a number yet.";
  const prospect = scored ? "Exact is worth 3 points." : "Within 10 scores a point.";
  return {
    scored,
    question: `${standing} ${attempt.steps === null ? "The target itself cannot be made." : prospect}`,
    label: scored ? `Take ${counted(scored, "point")}` : "Give up",
  };
}
