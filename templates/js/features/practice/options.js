// The options of a practice puzzle, beyond its level: large tiles, a difficulty and a clock.

import { largeCounts } from "../../core/practice.js";
import { GRADES } from "../../solver/grades.js";
import { gradeText } from "../../text/grades.js";
import { choice } from "../../ui/choice.js";

/** @import { Rules } from "../../core/levels.js" */
/** @import { Translate } from "../../text/messages.js" */

const CLOCKS = [30, 60, 120];

/**
 * Fewer tiles cannot make the hardest targets: four reach "medium", and five "hard".
 * @param {Rules} rules
 */
const gradesOf = ({ tiles }) => GRADES.slice(0, tiles - 2);

/**
 * An option that the level cannot take is ignored, since it may be left over from another.
 * @param {URLSearchParams} query
 * @param {Rules} rules
 */
export const readOptions = (query, rules) => ({
  large: largeCounts(rules).find((count) => `${count}` === query.get("large")),
  grade: gradesOf(rules).find((grade) => grade === query.get("difficulty")),
  seconds: CLOCKS.find((seconds) => `${seconds}` === query.get("clock")),
});

/**
 * @param {Translate} t
 * @param {URLSearchParams} query
 * @param {Rules} rules
 * @param {(name: string, value: string) => void} onChoose
 */
export function optionChoices(t, query, rules, onChoose) {
  const { large, grade, seconds } = readOptions(query, rules);
  /**
   * @param {string} name
   * @param {string} label
   * @param {string} none
   * @param {string[][]} options
   * @param {unknown} chosen
   */
  const option = (name, label, none, options, chosen) =>
    choice(name, label, [["", none], ...options], `${chosen ?? ""}`, (value) => onChoose(name, value));
  const counts = largeCounts(rules).map((count) => [`${count}`, `${count}`]);
  const clocks = CLOCKS.map((count) => [`${count}`, t("match_setup.seconds", { count })]);
  return [
    counts.length > 1 && option("large", t("practice.large"), t("practice.any"), counts, large),
    option(
      "difficulty",
      t("practice.difficulty"),
      t("practice.any"),
      gradesOf(rules).map((name) => [name, gradeText(t, name)]),
      grade,
    ),
    option("clock", t("match_setup.clock"), t("match_setup.no_clock"), clocks, seconds),
  ];
}
