// What the solver page says of an answer and of the map.

import { skipsIdle } from "../../solver/required.js";
import { paragraph } from "../../text/messages.js";
import { symbolList } from "../../text/steps.js";
import { ALL_SIGNS } from "./query.js";

/** @import { Cause } from "../../solver/budget.js" */
/** @import { Answer } from "../../solver/solve.js" */
/** @import { Survey } from "../../solver/survey.js" */
/** @import { Translate } from "../../text/messages.js" */
/** @import { Query } from "./query.js" */
/** @import { State } from "./state.js" */

/** @type {Record<Cause, string>} */
const CAUSES = {
  unfinished: "solver_answer.cut_by_stop",
  time: "solver_answer.cut_by_time",
  memory: "solver_answer.cut_by_memory",
  "large-numbers": "solver_answer.cut_by_large_numbers",
  "long-list": "solver_answer.cut_by_long_list",
};

/**
 * Names each rule that differs from the classic puzzle's.
 * @param {Translate} t
 * @param {Query} query
 */
const rulesText = (
  t,
  { problem: { ops, fractions, mustUse = [], mustSign }, stepRules: { useAll, exactly, atMost } },
) =>
  paragraph(
    useAll && t("solver_answer.rule_use_all"),
    mustUse.length > 0 && t("solver_answer.rule_must_use", { count: mustUse.length, tiles: mustUse.join(", ") }),
    exactly !== null && t("solver_answer.rule_exact_steps", { count: exactly }),
    atMost !== null && t("solver_answer.rule_most_steps", { count: atMost }),
    ops !== ALL_SIGNS && t("solver_answer.rule_signs", { signs: symbolList(t, ops) }),
    mustSign && t("solver_answer.rule_must_sign", { count: mustSign.length, signs: symbolList(t, mustSign) }),
    fractions && t("solver_answer.rule_fractions"),
  );

/** @param {Query} query */
const hasFixedSteps = ({ stepRules }) => stepRules.useAll || stepRules.exactly !== null;

/**
 * The keys of the sentences that say what was found.
 * @param {Answer} answer
 * @param {Query} query
 * @param {boolean} hasRules
 */
function verdictKeys({ exact, proven, solutions: [best] }, query, hasRules) {
  if (!best) return [proven ? "solver_answer.nothing_allowed" : "solver_answer.nothing_found"];
  if (exact) {
    if (!best.steps) return ["solver_answer.is_tile"];
    if (hasFixedSteps(query)) return ["solver_answer.made"];
    if (!proven) return ["solver_answer.made", "solver_answer.maybe_shorter"];
    return ["solver_answer.made", hasRules ? "solver_answer.shortest_under_rules" : "solver_answer.shortest"];
  }
  if (!proven)
    return [
      best.steps ? "solver_answer.closest_found" : "solver_answer.closest_found_is_tile",
      "solver_answer.maybe_closer",
    ];
  return [
    hasRules ? "solver_answer.impossible_under_rules" : "solver_answer.impossible",
    best.steps ? "solver_answer.closest" : "solver_answer.closest_is_tile",
  ];
}

/**
 * Only the ways to the target itself are called solutions.
 * @param {Translate} t
 * @param {Answer} answer
 */
function countText(t, { exact, complete, solutions }) {
  const [all, soFar] = exact
    ? ["solver_answer.solutions", "solver_answer.solutions_so_far"]
    : ["solver_answer.ways", "solver_answer.ways_so_far"];
  return t(complete ? all : soFar, { count: solutions.length, number: solutions[0].value });
}

/**
 * Puts an answer into paragraphs: what was found, and then notes on how far that can be trusted.
 * @param {Translate} t
 * @param {Answer} answer
 * @param {Query} query
 */
export function answerText(t, answer, query) {
  const [best] = answer.solutions;
  const isList = query.all && !!best;
  // Where the rules fix the steps, no way to the target can be shorter than another.
  const whyUnproven = answer.exact && hasFixedSteps(query) ? undefined : answer.whyUnproven;
  const causes = [...new Set([whyUnproven, answer.whyIncomplete])].filter((cause) => cause !== undefined);
  const rules = rulesText(t, query);
  const placeholders = { target: query.target ?? "", number: best?.value, count: best?.steps };
  const verdict = verdictKeys(answer, query, !!rules).map((key) => t(key, placeholders));
  const leftOut = paragraph(
    t("solver_answer.order_ignored"),
    !hasFixedSteps(query) &&
      t(skipsIdle(query.problem) ? "solver_answer.idle_left_out" : "solver_answer.longer_idle_left_out"),
  );
  return {
    findings: [
      paragraph(causes.includes("unfinished") && t("solver.stopped"), ...verdict, rules),
      ...(isList ? [countText(t, answer)] : []),
    ],
    notes: [
      ...causes.filter((cause) => cause !== "unfinished").map((cause) => t(CAUSES[cause])),
      ...(isList ? [leftOut] : []),
    ],
  };
}

/**
 * The paragraphs above the answer.
 * @param {Translate} t
 * @param {State} state
 * @returns {{findings: string[], notes: string[]}}
 */
export function statusText(t, { query, mistake, hasFailed, isSolving, answer }) {
  if (mistake) return { findings: [t(mistake.code, mistake.values)], notes: [] };
  if (!query) return { findings: [t("solver.start")], notes: [] };
  if (hasFailed && !answer) return { findings: [t("solver.failed")], notes: [] };
  if (isSolving) return { findings: [t("solver.searching")], notes: [] };
  const { findings, notes } = answer
    ? answerText(t, answer, query)
    : { findings: [t(query.target === null ? "solver.no_target" : "solver.stopped")], notes: [] };
  if (query.hasNegativeTile) notes.push(t("solver.negative_tile"));
  // Only the map's search failed, so the answer stands.
  if (hasFailed) notes.push(t("solver.failed"));
  return { findings, notes };
}

/**
 * @param {Translate} t
 * @param {Survey} survey
 * @param {number} total how many values the map has
 * @param {Query} query
 * @param {boolean} isSearching
 */
export function mapText(t, { fewest: { size: found }, whyUnproven }, total, query, isSearching) {
  const rules = rulesText(t, query);
  const invitation = found > 0 && t("solver_map.choose");
  const placeholders = { found, total };
  if (isSearching) return paragraph(t("solver_map.searching", placeholders), rules, invitation);
  if (whyUnproven) return paragraph(t("solver_map.unproven", placeholders), rules, t(CAUSES[whyUnproven]), invitation);
  return paragraph(t(rules ? "solver_map.count_under_rules" : "solver_map.count", placeholders), rules, invitation);
}
