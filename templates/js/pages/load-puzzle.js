import { dayAddress } from "../ui/addresses.js";
import { search } from "./searcher.js";

/** @import { Puzzle } from "../rules/record.js" */

/** How long to wait on a poor connection before drawing the puzzle instead, in milliseconds. */
const PATIENCE = 1500;

/** @param {Document} page @param {string} date @returns {Puzzle | undefined} */
export function puzzleIn(page, date) {
  const puzzle = JSON.parse(page.getElementById("nc_puzzle")?.textContent ?? "null");
  return puzzle?.date === date ? puzzle : undefined;
}

/** Reads a day from its own page, or else draws it. @param {string} date @param {string} builtTo @returns {Promise<Puzzle>} */
export async function loadPuzzle(date, builtTo) {
  // A service worker has the search at hand, and then drawing beats any network.
  if (date <= builtTo && !navigator.serviceWorker?.controller) {
    const html = await fetch(dayAddress(date, builtTo), { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) })
      .then((response) => response.text())
      .catch(() => "");
    const puzzle = puzzleIn(new DOMParser().parseFromString(html, "text/html"), date);
    if (puzzle) return puzzle;
  }
  return search("draw", SITE.seed, date);
}
