// Reads a puzzle that is still being made.

import { InputError, readTarget, readTile, splitNumbers } from "../../core/input.js";
import { MAX_TILES } from "../../core/record.js";
import { readPracticeQuery } from "../../page/practice-link.js";

/**
 * @typedef {object} Draft
 * @property {number[]} rack empty unless the tiles are valid
 * @property {number[]} targets those that could be read, each once
 * @property {InputError} [error] the first that was found
 * @property {boolean} isPlayable
 */

/**
 * An error in the targets keeps the rack, so that the map stays.
 * @param {URLSearchParams} query
 * @returns {Draft}
 */
export function readDraft(query) {
  /** @type {Draft} */
  const draft = { rack: [], targets: [], isPlayable: false };
  try {
    const tiles = splitNumbers(query.get("tiles") ?? "").map(readTile);
    if (tiles.length > MAX_TILES) throw new InputError("practice.tile_count", { found: tiles.length });
    if (tiles.length < 2) return draft;
    draft.rack = tiles;
    for (const text of splitNumbers(query.get("targets") ?? "")) {
      const target = readTarget(text);
      if (!draft.targets.includes(target)) draft.targets.push(target);
    }
    if (!draft.targets.length) return draft;
    // The practice page will play it, so its checks must pass too.
    readPracticeQuery(new URLSearchParams({ tiles: `${tiles}`, targets: `${draft.targets}` }));
    draft.isPlayable = true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    draft.error = error;
  }
  return draft;
}
