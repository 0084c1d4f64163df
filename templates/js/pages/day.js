// The home page and every day's page.

import { isDate, later, longDate } from "../rules/dates.js";
import { dateInPath } from "../ui/addresses.js";
import { showClosed } from "../ui/closed.js";
import { drawDayBar } from "../ui/day-bar.js";
import { button, fill, find, h, linkButton } from "../ui/dom.js";
import { startGame } from "../ui/game.js";
import { now, watchDate } from "./clock.js";
import { loadPuzzle, puzzleIn } from "./load-puzzle.js";
import { storage } from "./storage.js";

const builtTo = find("#nc_game").dataset.builtTo ?? "";
const asked = dateInPath(location.pathname) ?? new URLSearchParams(location.search).get("date");
const todayButton = () => now().on >= SITE.first && linkButton("Play today’s puzzle", SITE.base, "filled");

/** @param {string} date */
async function play(date) {
  try {
    startGame(puzzleIn(document, date) ?? (await loadPuzzle(date, builtTo)), { storage, now });
  } catch {
    const retry = button("Try again", () => location.reload(), "filled");
    showClosed("This puzzle did not load", "Check your connection.", retry);
  }
}

/** @param {string} date */
function openDay(date) {
  const showLinks = drawDayBar(date, builtTo);
  let hasOpened = false;
  watchDate((today) => {
    showLinks(today);
    if (hasOpened) return;
    hasOpened = date <= today;
    const which = date === SITE.first ? "The first puzzle" : "This puzzle";
    if (hasOpened) play(date);
    else showClosed(`${which} opens on ${longDate(date)}`, "Come back at midnight, your time.", todayButton());
  });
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
