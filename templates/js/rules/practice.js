import { InputError, LARGEST_TARGET, LARGEST_TILE, readWhole, splitNumbers } from "./tiles.js";

/** @param {number[]} rack @param {number[]} targets */
export const practiceQuery = (rack, targets) => `?tiles=${rack}&targets=${targets}`;

/**
 * Reads the puzzle that a link sets.
 * @param {URLSearchParams} query
 * @throws {InputError}
 */
export function readPracticeQuery(query) {
  const rack = splitNumbers(query.get("tiles") ?? "").map((text) => readWhole(text, "tile", LARGEST_TILE));
  const targets = splitNumbers(query.get("targets") ?? query.get("target") ?? "").map((text) =>
    readWhole(text, "target", LARGEST_TARGET),
  );
  if (rack.length < 2 || rack.length > 6) throw new InputError(`A puzzle needs 2 to 6 tiles, not ${rack.length}.`);
  if (targets.length < 1 || targets.length > 4) {
    throw new InputError(`A puzzle needs 1 to 4 targets, not ${targets.length}.`);
  }
  const given = targets.find((target) => rack.includes(target));
  if (given) throw new InputError(`The target ${given} is already a tile, so there is nothing to do.`);
  return { rack, targets };
}
