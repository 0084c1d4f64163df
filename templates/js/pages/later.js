// What a day's page does not need before the first move, fetched when it does.
// This is a bundle of its own, so the page hands over its storage rather than have it opened twice.

import { addDays } from "../rules/dates.js";
import { isComplete, isFlawless } from "../rules/score.js";
import { unplayedDates } from "../rules/stats.js";
import { streaks } from "../rules/streak.js";
import { storedDays } from "../store/records.js";
import { exportResults } from "../store/transfer.js";
import { dayAddress, pageLink, puzzleNumber } from "../ui/addresses.js";
import { h } from "../ui/dom.js";
import { showToCopy } from "../ui/share.js";
import { createSummary } from "../ui/summary.js";
import { now } from "./clock.js";

/** @import { Storage } from "../store/storage.js" */

const MINUTE = 60_000;

function timeToNextPuzzle() {
  const { at, on } = now();
  // With no zone given this is local midnight, however long the day is.
  const left = Math.ceil((Date.parse(`${addDays(on, 1)}T00:00`) - at) / MINUTE);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return ["Next puzzle in", hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean).join(" ");
}

/** Counts down to the next puzzle, or links to it once it is there. @param {string} [finishedDay] */
function countdown(finishedDay) {
  const line = h("p");
  const tick = () => {
    if (now().on !== finishedDay) return line.replaceChildren(h("a", { href: SITE.base }, "Today’s puzzle is waiting"));
    line.textContent = timeToNextPuzzle();
    setTimeout(() => line.isConnected && tick(), 1000);
  };
  tick();
  return line;
}

/** @param {Storage} storage @param {string} date @param {string} builtTo */
export const daySummary = (storage, date, builtTo) =>
  createSummary(`${SITE.title} #${puzzleNumber(date)}`, dayAddress(date, builtTo), (record) => {
    const today = now().on;
    const { records } = storedDays(storage);
    const { current } = streaks(records, today);
    const notes = [isFlawless(record) && "All shortest", current && `${current}-day streak`];
    const [unplayed] = unplayedDates(records, SITE.first, addDays(today, -1));
    return [
      h("p", {}, notes.filter(Boolean).join(" · ")),
      countdown(records.find((other) => other.date === today && isComplete(other))?.date),
      h(
        "p",
        { class: "links" },
        pageLink("stats", "Stats"),
        unplayed && h("a", { href: dayAddress(unplayed, builtTo) }, "Next unplayed"),
        pageLink("practice", "Practice"),
      ),
    ];
  });

/** Results that storage refused would be gone before the stats page could export them. @param {Storage} storage */
export const rescueResults = (storage) => showToCopy(exportResults(storage));
