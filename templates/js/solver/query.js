// Reads a problem from an address, whose keys are the command line's flags.

import { InputError, LARGEST_TARGET, LARGEST_TILE, readWhole, splitNumbers } from "../rules/tiles.js";
import { counted } from "../rules/wording.js";

/**
 * @typedef {object} Problem
 * @property {number[]} tiles largest first
 * @property {string} ops the signs allowed
 * @property {number} fewest how few tiles a solution may use
 * @property {number} most how many
 * @property {boolean} fractions
 */
/** @typedef {{problem: Problem, target: number | null, all: boolean, timeout: number, notes: string[]}} Query */

const MOST_TILES = 50;
const DEFAULT_TIMEOUT = 10_000;

/** A switch is on if it is named at all, as in `?fractions`, unless it says otherwise. @param {string | null} value */
export const isSwitchedOn = (value) => value !== null && !/^(0|false|no|off)$/i.test(value);

/** @param {string | null} text @throws {InputError} */
export function readSigns(text) {
  // In an address, a plus arrives as a space.
  const typed = (text ?? "+-*/").replace(
    /[ xX×÷−,]/g,
    (sign) => ({ " ": "+", "÷": "/", "−": "-", ",": "" })[sign] ?? "*",
  );
  const stray = /[^-+*/]/u.exec(typed);
  if (stray) throw new InputError(`“${stray[0]}” is not a sign: choose from + − × ÷.`);
  return [..."+-*/"].filter((op) => typed.includes(op)).join("");
}

/** @param {string | null} text @param {string} name */
function readSteps(text, name) {
  if (text && !/^\d+$/.test(text)) throw new InputError(`${name} must be a whole number, and not negative.`);
  return text ? Number(text) : null;
}

/** @param {string | null} text @returns {number} milliseconds */
function readTimeout(text) {
  if (!text) return DEFAULT_TIMEOUT;
  const [, count, unit = "s"] = /^(\d*\.?\d+) ?(ms|s|m)?$/.exec(text) ?? [];
  if (!Number(count)) throw new InputError("The time limit must be one number above zero, such as 10s, 500ms or 2m.");
  return Number(count) * ({ ms: 1, m: 60_000 }[unit] ?? 1000);
}

/** @param {URLSearchParams} query @param {number} tileCount */
function readSizes(query, tileCount) {
  const possible = tileCount - 1;
  const exactly = readSteps(query.get("steps"), "Exact steps");
  const atMost = readSteps(query.get("max-steps"), "Most steps") ?? Infinity;
  const useAll = isSwitchedOn(query.get("use-all"));
  const needed = useAll ? possible : exactly;
  const allTake = `using every tile takes ${counted(possible, "step")}`;
  const contradiction = (/** @type {string} */ why) => new InputError(`The rules contradict each other: ${why}.`);
  if (exactly !== null && exactly > possible)
    throw new InputError(`There are too few tiles for ${exactly} steps: ${allTake}.`);
  if (exactly !== null && exactly !== needed) throw contradiction(`${allTake}, not exactly ${exactly}`);
  if (needed !== null && needed > atMost) {
    throw contradiction(`${useAll ? allTake : `exactly ${counted(needed, "step")}`}, but at most ${atMost}`);
  }
  return { fewest: 1 + (needed ?? 0), most: 1 + (needed ?? Math.min(atMost, possible)) };
}

/** @param {URLSearchParams} query @returns {Query} @throws {InputError} */
export function readQuery(query) {
  const typed = splitNumbers(query.get("tiles") ?? "");
  if (!typed.length) throw new InputError("There are no tiles. Type some, such as 75 4 7.");
  if (typed.length > MOST_TILES)
    throw new InputError(`${typed.length} tiles are too many: the limit is ${MOST_TILES}.`);
  const unsigned = typed.map((text) => text.replace(/^[-−](?=\d+$)/, ""));
  const tiles = unsigned.map((text) => readWhole(text, "tile", LARGEST_TILE)).sort((a, b) => b - a);
  const ops = readSigns(query.get("ops"));
  if (!ops) throw new InputError("No sign is allowed. Choose at least one.");
  const target = query.get("target")?.trim();
  return {
    problem: { tiles, ops, ...readSizes(query, tiles.length), fractions: isSwitchedOn(query.get("fractions")) },
    target: target ? readWhole(target, "target", LARGEST_TARGET) : null,
    all: isSwitchedOn(query.get("all")),
    timeout: readTimeout(query.get("timeout")),
    notes: `${typed}` === `${unsigned}` ? [] : ["A negative tile counts as positive."],
  };
}
