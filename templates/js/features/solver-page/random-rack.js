import { dealRack } from "../../core/deal.js";
import { splitNumbers } from "../../core/input.js";

/**
 * Deals a rack that holds the tiles that the rules require. They take the places of the smallest.
 * @param {(limit: number) => number} below
 * @param {string} mustUse as it was typed; a mistake in it is reported when the problem is solved
 */
export function randomRack(below, mustUse) {
  const required = splitNumbers(mustUse)
    .map((text) => Math.abs(Number(text)))
    .filter((tile) => Number.isInteger(tile) && tile > 0);
  const others = dealRack(below);
  for (const tile of required) others.splice(others.includes(tile) ? others.indexOf(tile) : others.length - 1, 1);
  return [...required, ...others].sort((a, b) => b - a);
}
