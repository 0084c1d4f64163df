// Reads a problem from an address, whose keys are the command line's flags.

import { InputError, isSwitchedOn, readTarget, readTile, splitNumbers } from "../../core/input.js";
import { firstMissing } from "../../solver/required.js";
import { OPS, signWritten } from "../../solver/signs.js";

/** @import { Problem } from "../../solver/solve.js" */

/** @typedef {{useAll: boolean, exactly: number | null, atMost: number | null}} StepRules */
/**
 * @typedef {object} Query
 * @property {Problem} problem
 * @property {StepRules} stepRules as they were asked for, so that an answer can name them
 * @property {number | null} target
 * @property {boolean} all
 * @property {number} timeout in milliseconds
 * @property {boolean} hasNegativeTile
 */

export const ALL_SIGNS = OPS.join("");
const MAX_TILES = 50;
const DEFAULT_TIMEOUT = 10_000;
/** A number, and perhaps the start of a word for seconds or minutes in any built-in language. */
const TIME_IN_WORDS = /^(.*\d)\p{Zs}*(ms|h|m(?:in\p{L}*)?|s(?:e[cgk]\p{L}*)?)?$/u;

/**
 * @param {string} text
 * @throws {InputError}
 */
function readSigns(text) {
  // In an address, a plus arrives as a space.
  const characters = [...text.replaceAll(" ", "+").replaceAll(",", "")];
  const unknown = characters.find((character) => !signWritten(character));
  if (unknown) throw new InputError("solver_mistake.bad_sign", { text: unknown });
  return OPS.filter((op) => characters.map(signWritten).includes(op)).join("");
}

/**
 * The signs under each key that names some.
 * @param {URLSearchParams} query
 * @throws {InputError}
 */
export const readSignRules = (query) => ({
  ops: readSigns(query.get("ops") ?? ALL_SIGNS),
  "must-sign": readSigns(query.get("must-sign") ?? ""),
});

/** @param {string} text */
const withoutMinus = (text) => text.replace(/^-(?=\d+$)/, "");

/**
 * Takes the thousands separators out of a single number, such as "1 000" or "1,000".
 * @param {string} text
 */
const ungrouped = (text) => (/^[1-9]\d{0,2}([\p{Zs},.'’]\d{3})+$/u.test(text) ? text.replace(/\D/g, "") : text);

/**
 * @param {string | null} text
 * @param {string} errorKey
 */
function readSteps(text, errorKey) {
  if (text && !/^\d+$/.test(text)) throw new InputError(errorKey);
  return text ? Number(text) : null;
}

/**
 * @param {string | null} text
 * @returns {number} milliseconds
 */
function readTimeout(text) {
  if (!text) return DEFAULT_TIMEOUT;
  const [, number = "", unit = "s"] = TIME_IN_WORDS.exec(text.trim().toLowerCase()) ?? [];
  const count = number.includes(".") ? number : ungrouped(number).replace(",", ".");
  if (!/^\d*\.?\d+$/.test(count) || !Number(count)) throw new InputError("solver_mistake.bad_time_limit");
  return Number(count) * (unit === "ms" ? 1 : ({ m: 60_000, h: 3_600_000 }[unit[0]] ?? 1000));
}

/**
 * @param {URLSearchParams} query
 * @returns {StepRules}
 */
const readStepRules = (query) => ({
  useAll: isSwitchedOn(query.get("use-all")),
  exactly: readSteps(query.get("steps"), "solver_mistake.bad_exact_steps"),
  atMost: readSteps(query.get("max-steps"), "solver_mistake.bad_most_steps"),
});

/**
 * @param {StepRules} rules
 * @param {number} tileCount
 * @throws {InputError}
 */
function sizesAllowed({ useAll, exactly, atMost }, tileCount) {
  const possible = tileCount - 1;
  if (exactly !== null && exactly > possible)
    throw new InputError("solver_mistake.too_few_tiles", { count: exactly, possible });
  if (useAll && exactly !== null && exactly !== possible)
    throw new InputError("solver_mistake.all_against_exact", { count: possible, asked: exactly });
  if (useAll && atMost !== null && atMost < possible)
    throw new InputError("solver_mistake.all_against_most", { count: possible, asked: atMost });
  if (exactly !== null && atMost !== null && atMost < exactly)
    throw new InputError("solver_mistake.exact_against_most", { count: exactly, asked: atMost });
  const needed = useAll ? possible : exactly;
  return { fewest: 1 + (needed ?? 0), most: 1 + (needed ?? Math.min(atMost ?? possible, possible)) };
}

/**
 * Adds the required tiles and signs to a problem, if its other rules leave room for them.
 * @param {Problem} problem
 * @param {number[]} mustUse
 * @param {string} mustSign
 * @returns {Problem}
 * @throws {InputError}
 */
function withRequired(problem, mustUse, mustSign) {
  const { tiles, ops, fewest, most } = problem;
  const tile = firstMissing(mustUse, tiles);
  if (tile && tiles.includes(tile)) throw new InputError("solver_mistake.required_too_often", { tile });
  if (tile) throw new InputError("solver_mistake.required_not_a_tile", { tile });
  if ([...mustSign].some((op) => !ops.includes(op))) throw new InputError("solver_mistake.required_not_allowed");
  const count = Math.max(mustSign.length, mustUse.length - 1);
  if (count >= tiles.length) throw new InputError("solver_mistake.too_few_for_signs", { count: count + 1 });
  if (count >= most) throw new InputError("solver_mistake.required_against_steps", { count, asked: most - 1 });
  return { ...problem, fewest: Math.max(fewest, count + 1), mustUse, mustSign };
}

/**
 * @param {URLSearchParams} query
 * @returns {Query}
 * @throws {InputError}
 */
export function readQuery(query) {
  const typed = splitNumbers(query.get("tiles") ?? "");
  if (!typed.length) throw new InputError("solver_mistake.no_tiles");
  if (typed.length > MAX_TILES)
    throw new InputError("solver_mistake.too_many_tiles", { found: typed.length, limit: MAX_TILES });
  const unsigned = typed.map(withoutMinus);
  const tiles = unsigned.map(readTile).sort((a, b) => b - a);
  const mustUse = splitNumbers(query.get("must-use") ?? "")
    .map(withoutMinus)
    .map(readTile);
  const { ops, "must-sign": mustSign } = readSignRules(query);
  if (!ops) throw new InputError("solver_mistake.no_signs");
  const target = query.get("target")?.trim();
  // Only a division can make a fraction.
  const fractions = isSwitchedOn(query.get("fractions")) && ops.includes("/");
  const stepRules = readStepRules(query);
  return {
    problem: withRequired({ tiles, ops, ...sizesAllowed(stepRules, tiles.length), fractions }, mustUse, mustSign),
    stepRules,
    target: target ? readTarget(ungrouped(target)) : null,
    all: isSwitchedOn(query.get("all")),
    timeout: readTimeout(query.get("timeout")),
    hasNegativeTile: `${typed}` !== `${unsigned}`,
  };
}
