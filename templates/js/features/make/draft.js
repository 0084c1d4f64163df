// Reads a puzzle that is still being made.

import { InputError, readTarget, readTile, splitNumbers } from "../../core/input.js";
import { MOST_TILES } from "../../core/record.js";
import { readPracticeQuery } from "../../page/practice-link.js";

/**
 * @typedef {object} Draft
 * @property {number[]} rack empty unless it is fit to play with
 * @property {number[]} targets those that could be read, each once
 * @property {InputError} [mistake] the first
 * @property {boolean} isWhole whether it can be played
 */

/**
 * A mistake in the targets leaves the rack, so that the map stays.
 * @param {URLSearchParams} query
 * @returns {Draft}
 */
export function readDraft(query) {
  /** @type {Draft} */
  const draft = { rack: [], targets: [], isWhole: false };
  try {
    const tiles = splitNumbers(query.get("tiles") ?? "").map(readTile);
    if (tiles.length > MOST_TILES) throw new InputError("practice.tile_count", { found: tiles.length });
    if (tiles.length < 2) return draft;
    draft.rack = tiles;
    for (const text of splitNumbers(query.get("targets") ?? "")) {
      const target = readTarget(text);
      if (!draft.targets.includes(target)) draft.targets.push(target);
    }
    if (!draft.targets.length) return draft;
    // Practice has the last word on what can be played.
    readPracticeQuery(new URLSearchParams({ tiles: `${tiles}`, targets: `${draft.targets}` }));
    draft.isWhole = true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    draft.mistake = error;
  }
  return draft;
}
