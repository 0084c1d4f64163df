import { dayAddress } from "../../page/addresses.js";
import { loadWithTimeout } from "../../page/loading.js";
import { puzzleIn } from "./day.js";

/** @import { Page } from "../../page/page.js" */

/** How long the first way of getting a puzzle has before the second is tried too, in milliseconds. */
const HEAD_START = 1500;

/**
 * @param {string} address
 * @param {string} date
 */
async function readFromPage(address, date) {
  const response = await fetch(address, { cache: "no-cache" });
  const puzzle = puzzleIn(new DOMParser().parseFromString(await response.text(), "text/html"));
  if (puzzle?.date !== date) throw new Error("the page holds no puzzle");
  return puzzle;
}

/**
 * Reads a day from its own page, or draws it, whichever works.
 * @param {Page} page
 * @param {string} date
 * @param {string} builtTo
 */
export function loadPuzzle({ site, search }, date, builtTo) {
  const draw = () => search("day", date);
  const read = () => loadWithTimeout(dayAddress(site, date, builtTo), (address) => readFromPage(address, date));
  if (date > builtTo) return draw();
  // A service worker has the search at hand, and then drawing beats any network.
  const [first, second] = navigator.serviceWorker?.controller ? [draw, read] : [read, draw];
  const attempt = first();
  const isFailingOrSlow = new Promise((resolve) => {
    const timer = setTimeout(resolve, HEAD_START);
    attempt.then(() => clearTimeout(timer), resolve);
  });
  return Promise.any([attempt, isFailingOrSlow.then(second)]);
}
