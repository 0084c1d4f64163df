// Reading the numbers that a person types, or puts in a link.

export const LARGEST_TILE = 1_000_000;
export const LARGEST_TARGET = 1_000_000_000;

/** An error whose message is written for the player. */
export class InputError extends Error {}

/** @param {string} text */
export const splitNumbers = (text) => text.split(/[\s,;]+/).filter(Boolean);

/**
 * @param {string} text @param {string} noun @param {number} largest
 * @throws {InputError}
 */
export function readWhole(text, noun, largest) {
  const shown = text.length > 20 ? `${text.slice(0, 20)}…` : text;
  if (!/^\+?\d+$/.test(text) || Number(text) === 0) {
    throw new InputError(`“${shown}” cannot be a ${noun}: it must be a whole number above zero.`);
  }
  if (Number(text) > largest) {
    throw new InputError(`${shown} is too large: a ${noun} is at most ${largest.toLocaleString("en")}.`);
  }
  return Number(text);
}
