// Reads a puzzle that is still being made.

import { InputError, readTarget, readTile, splitNumbers } from "../../core/input.js";
import { MAX_TARGETS, MAX_TILES } from "../../core/record.js";
import { readPracticeQuery } from "../../page/practice-link.js";

/** @typedef {{tiles: string, targets: string}} Typed */

/**
 * @typedef {object} Draft
 * @property {number[]} rack empty unless the tiles are valid
 * @property {number[]} targets those that could be read, each once
 * @property {InputError} [error] the first that was found
 * @property {boolean} isPlayable
 */

const THOUSANDS = /^[1-9]\d{0,2}([,\u00a0\u202f]\d{3})+$/;
const BELOW_TEN_THOUSAND = /^\d\D\d{3}$/;

/**
 * Finds a comma that may separate thousands. As in puzzles.csv, `79,307` alone is a list, but `1,250` and `5 79,307` are unclear.
 * @param {string} text
 */
export function findAmbiguity(text) {
  const groups = text.trim().split(/,? +|; */);
  const group = groups.find((item) => THOUSANDS.test(item) && (groups.length > 1 || BELOW_TEN_THOUSAND.test(item)));
  return group ? new InputError("make.one_or_several", { text: group, digits: group.replace(/\D/g, "") }) : undefined;
}

/**
 * Reads every number that it can, and keeps the first mistake.
 * @param {string} text
 * @param {(word: string) => number} readNumber
 */
function readList(text, readNumber) {
  /** @type {{numbers: number[], error?: InputError}} */
  const list = { numbers: [], error: findAmbiguity(text) };
  for (const word of list.error ? [] : splitNumbers(text)) {
    try {
      list.numbers.push(readNumber(word));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      list.error ??= error;
    }
  }
  return list;
}

/**
 * An error in the targets keeps the rack, so that the map stays.
 * @param {Typed} typed
 * @returns {Draft}
 */
export function readDraft(typed) {
  const { numbers: rack, error: tileError } = readList(typed.tiles, readTile);
  const empty = { rack: [], targets: [], isPlayable: false };
  if (tileError || rack.length < 2) return { ...empty, error: tileError };
  if (rack.length > MAX_TILES)
    return { ...empty, error: new InputError("practice.tile_count", { found: rack.length }) };

  const { numbers, error: targetError } = readList(typed.targets, readTarget);
  const draft = { ...empty, rack, targets: [...new Set(numbers)], error: targetError };
  if (targetError || !numbers.length) return draft;
  try {
    // The practice page will play it, so its checks must pass too.
    readPracticeQuery(new URLSearchParams({ tiles: `${rack}`, targets: `${draft.targets}` }));
    return { ...draft, isPlayable: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...draft, error };
  }
}

/**
 * Adds a target to those typed, or takes it away if it is there. A mistyped one stays, to be corrected.
 * @param {Typed} typed
 * @param {number} target
 * @returns {{text: string, refusal?: InputError}}
 */
export function toggleTarget(typed, target) {
  const { rack, targets } = readDraft(typed);
  const words = splitNumbers(typed.targets);
  const refuse = (/** @type {InputError} */ refusal) => ({ text: typed.targets, refusal });
  const ambiguity = findAmbiguity(typed.targets);
  if (ambiguity) return refuse(ambiguity);
  if (targets.includes(target)) return { text: words.filter((word) => Number(word) !== target).join(" ") };
  if (rack.includes(target)) return refuse(new InputError("practice.target_is_tile", { target }));
  if (targets.length >= MAX_TARGETS) return refuse(new InputError("make.full"));
  return { text: [...words, `${target}`].sort(new Intl.Collator("en", { numeric: true }).compare).join(" ") };
}
