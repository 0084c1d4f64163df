import { EXACT, isShortest, points, score, topScore } from "./score.js";
import { counted } from "./wording.js";

/** @import { PlayRecord } from "./record.js" */

/** A result with no spoiler: a row for each target, starred if shortest. @param {string} name @param {PlayRecord} record @param {string} link */
export function shareText(name, record, link) {
  const rows = record.targets.map((attempt) => {
    const scored = points(record.rack, attempt);
    const star = isShortest(record.rack, attempt) ? " ⭐" : "";
    const hints = attempt.hints ? ` 💡 ${counted(attempt.hints, "hint")}` : "";
    return "🟢".repeat(scored) + "⚪".repeat(EXACT - scored) + star + hints;
  });
  return [`${name}: ${score(record)} / ${topScore(record)}`, ...rows, link].join("\n");
}
