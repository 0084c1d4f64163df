import { dayAddress } from "../../page/addresses.js";
import { loadWithTimeout } from "../../page/loading.js";
import { puzzleIn } from "./day.js";

/** @import { Puzzle } from "../../core/record.js" */
/** @import { Page } from "../../page/page.js" */

/** How long a day's page has to answer before the puzzle is drawn too, in milliseconds. */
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
 * Reads a day from its own page, or draws it, whichever works. The page is the authority, since this script may
 * be a cached one that knows nothing of the owner's latest puzzles. So it is read even after the draw has answered.
 * @param {Page} page
 * @param {string} date
 * @param {string} builtTo
 * @param {(puzzle: Puzzle) => void} onRead called whenever the page answers, however late
 * @returns {Promise<Puzzle>}
 */
export function loadPuzzle({ site, search, storage }, date, builtTo, onRead) {
  const mayBeCached = !!navigator.serviceWorker?.controller;
  if (date > builtTo && !mayBeCached) return search("day", site.game, date);
  // What was read lasts through a reload, until the scripts are those of another release.
  const lastRead = storage.draft("read-puzzle");
  const context = `${site.game} ${date} ${site.worker}`;
  const read = loadWithTimeout(dayAddress(site, date, date), async (address) => {
    const puzzle = await readFromPage(address, date);
    lastRead.save(context, puzzle);
    onRead(puzzle);
    return puzzle;
  });
  const isTimeToDraw = new Promise((resolve) => {
    // A service worker has the search at hand, and then drawing beats any network.
    if (mayBeCached) resolve(undefined);
    const timer = setTimeout(resolve, HEAD_START);
    read.then(() => clearTimeout(timer), resolve);
  });
  const draw = async () => lastRead.load(context) ?? search("day", site.game, date);
  // The page may have answered after its time was up, and before the draw.
  return Promise.any([read, isTimeToDraw.then(draw)]).then((puzzle) => lastRead.load(context) ?? puzzle);
}
