import { dayAddress } from "../ui/addresses.js";

/** @import { Puzzle } from "../rules/record.js" */

/** @param {Document} page @param {string} date @returns {Puzzle | undefined} */
export function puzzleIn(page, date) {
  const puzzle = JSON.parse(page.getElementById("nc_puzzle")?.textContent ?? "null");
  return puzzle?.date === date ? puzzle : undefined;
}

/** Reads a day from its own page. @param {string} date @param {string} builtTo @returns {Promise<Puzzle>} */
export async function loadPuzzle(date, builtTo) {
  const response = await fetch(dayAddress(date, builtTo));
  const puzzle = puzzleIn(new DOMParser().parseFromString(await response.text(), "text/html"), date);
  if (!puzzle) throw new Error(`there is no page for ${date}`);
  return puzzle;
}
