// The home page and every day's page.

import "./every-page.js";
import { isDate, later, longDate, shortDate } from "../rules/dates.js";
import { dateInPath, pageLink, puzzleNumber } from "../ui/addresses.js";
import { showClosed, showLoadFailure } from "../ui/closed.js";
import { drawDayBar } from "../ui/day-bar.js";
import { fill, find, h, linkButton } from "../ui/dom.js";
import { startGame } from "../ui/game.js";
import { showNotice } from "../ui/notice.js";
import { now, watchDate } from "./clock.js";
import { loadPuzzle, puzzleIn } from "./load-puzzle.js";
import { search } from "./searcher.js";
import { loadLater, storage } from "./storage.js";

/** @import { Puzzle } from "../rules/record.js" */

const builtTo = find("#nc_game").dataset.builtTo ?? "";
const asked = dateInPath(location.pathname) ?? new URLSearchParams(location.search).get("date");
const todayButton = () => now().on >= SITE.first && linkButton("Play today’s puzzle", SITE.base, "filled");

/** @param {string} date */
function play(date) {
  const loadSummary = async () => (await loadLater()).daySummary(storage, date, builtTo);
  const start = (/** @type {Puzzle} */ puzzle) => startGame(puzzle, { storage, now, search, loadSummary });
  const own = puzzleIn(document, date);
  if (own) start(own);
  else loadPuzzle(date, builtTo).then(start, showLoadFailure);
  if (asked && !own) document.title = `#${puzzleNumber(date)}, ${shortDate(date)} · ${SITE.title}`;
}

/** @param {string} date */
function openDay(date) {
  const showLinks = drawDayBar(date, builtTo);
  let hasOpened = false;
  /** @type {HTMLElement | undefined} */
  let offer;
  watchDate((today) => {
    showLinks(today);
    offer?.remove();
    if (hasOpened) {
      if (today > date) offer = showNotice("It’s a new day. ", h("a", { href: SITE.base }, "Play today’s puzzle"));
    } else if (date <= today) {
      hasOpened = true;
      play(date);
    } else {
      const which = date === SITE.first ? "The first puzzle" : "This puzzle";
      showClosed(`${which} opens on ${longDate(date)}`, "At midnight, your time.", todayButton());
    }
  });
}

/** An iPhone gives an installed site storage of its own, so results from the browser seem to have gone. */
function offerImport() {
  const link = pageLink("stats", "Bring your results here", "#nc_move");
  const isInstalled = matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");
  if (link && isInstalled && !storage.keys().length) showNotice("Played in your browser before? ", link);
}

/** @param {string} reason */
function showNoSuchDay(reason) {
  fill(find(".day"), h("h1", {}, "Daily puzzle"));
  showClosed("There is no such puzzle", reason, todayButton());
}

if (asked === null) openDay(later(now().on, SITE.first));
else if (!isDate(asked)) showNoSuchDay("The address needs a real date, written year-month-day.");
else if (asked < SITE.first) showNoSuchDay(`The first is on ${longDate(SITE.first)}.`);
else openDay(asked);
offerImport();
