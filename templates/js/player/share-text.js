// A result to send to friends. It tells how each target went, and gives no number of the puzzle away.

import { closestDistance, hasStar, outcomeOf, score, topScore } from "../core/score.js";
import { gradeText } from "../text/grades.js";

/** @import { Attempt, PlayRecord, Puzzle } from "../core/record.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { SummaryParts } from "./summary.js" */

/**
 * A square for each step: green as far as the shortest way goes, and yellow beyond. A near miss is orange, and a
 * target that scored nothing is blank.
 * @param {PlayRecord} record
 * @param {Attempt} attempt
 */
function squares(record, attempt) {
  const fewest = attempt.steps ?? 1;
  const outcome = outcomeOf(record, attempt);
  if (outcome === "missed") return "⬜".repeat(fewest);
  if (outcome === "near") return `${"🟧".repeat(attempt.closest.length)} ±${closestDistance(record, attempt)}`;
  return attempt.closest.map((_, step) => (step < fewest ? "🟩" : "🟨")).join("");
}

/**
 * @param {Translate} t
 * @param {{puzzle: Puzzle, record: PlayRecord}} state
 * @param {Pick<SummaryParts, "name" | "address">} parts
 */
export function shareText(t, { puzzle: { grade }, record }, { name, address }) {
  const result = t("share.result", { name, score: score(record), most: topScore(record) });
  const rows = record.targets.map((attempt) => {
    const marks = hasStar(record, attempt) ? "⭐" : "💡".repeat(attempt.hints);
    return `${squares(record, attempt)} ${marks}`.trim();
  });
  return [grade ? `${result} · ${gradeText(t, grade)}` : result, ...rows, location.origin + address].join("\n");
}
