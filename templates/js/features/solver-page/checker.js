// Checks a reader's own working against the tiles and rules in the solver's form.

import { InputError, splitNumbers } from "../../core/input.js";
import { check } from "../../solver/check.js";
import { sumText, symbolOf } from "../../text/steps.js";
import { readQuery } from "./query.js";

/** @import { Verdict } from "../../solver/check.js" */
/** @import { Reason } from "../../solver/check-read.js" */
/** @import { Translate } from "../../text/messages.js" */

/** @type {Record<Reason, string>} */
const REASONS = {
  empty: "check.empty",
  too_long: "check.too_long",
  too_deep: "check.too_deep",
  unreadable: "check.unreadable",
  unfinished: "check.unfinished",
  unmatched_bracket: "check.unmatched_bracket",
  not_a_tile: "check.not_a_tile",
  used_too_often: "check.used_too_often",
  sign_not_allowed: "check.sign_not_allowed",
  not_positive: "check.not_positive",
  not_whole: "check.not_whole",
  too_large: "check.too_large",
  wrong_result: "check.wrong_result",
  unused_result: "check.unused_result",
  unused_tile: "check.unused_tile",
  unused_sign: "check.unused_sign",
  too_few_steps: "check.too_few_steps",
  too_many_steps: "check.too_many_steps",
};

/**
 * @param {Translate} t
 * @param {Verdict} verdict
 * @param {number | null} target
 */
function verdictText(t, verdict, target) {
  if (verdict.valid) {
    const placeholders = { number: verdict.value, count: verdict.steps, target: target ?? "" };
    return t(verdict.exact ? "check.right" : target === null ? "check.makes" : "check.misses", placeholders);
  }
  const { step, op, ...placeholders } = verdict.details;
  const fault = t(REASONS[verdict.reason], {
    ...placeholders,
    ...(step && { text: sumText(t, step) }),
    ...(op && { sign: symbolOf(t, op) }),
  });
  return verdict.line ? t("check.on_line", { line: verdict.line, fault }) : fault;
}

/**
 * @param {Translate} t
 * @param {string} working
 * @param {URLSearchParams} form
 */
export function checkWorking(t, working, form) {
  try {
    const { problem, target } = readQuery(form);
    const tiles = splitNumbers(form.get("tiles") ?? "").map(Number);
    const verdict = check(working, problem, target, tiles);
    return { text: verdictText(t, verdict, target), tone: verdict.valid ? (verdict.exact ? "right" : "") : "refused" };
  } catch (error) {
    if (error instanceof InputError) return { text: t(error.code, error.values), tone: "refused" };
    throw error;
  }
}
