// What is said once a day's targets are all finished.

import { addDays } from "../rules/dates.js";
import { isComplete, isFlawless } from "../rules/score.js";
import { streaks } from "../rules/streak.js";
import { dayRecords } from "../store/records.js";
import { pageLink } from "../ui/addresses.js";
import { h } from "../ui/dom.js";
import { now } from "./clock.js";
import { storage } from "./storage.js";

/** @import { PlayRecord } from "../rules/record.js" */

const MINUTE = 60_000;

function timeToNextPuzzle() {
  const { at, on } = now();
  // With no zone given this is local midnight, however long the day is.
  const minutes = Math.ceil((Date.parse(`${addDays(on, 1)}T00:00`) - at) / MINUTE);
  return `Next puzzle in ${minutes < 60 ? "" : `${Math.floor(minutes / 60)} h `}${minutes % 60} min`;
}

/** @param {PlayRecord} record */
export function dayEnd(record) {
  const today = now().on;
  const records = dayRecords(storage);
  const { current } = streaks(records, today);
  const isTodayDone = records.some((other) => other.date === today && isComplete(other));
  const next = h("p");
  const tick = () => {
    if (isTodayDone && now().on === today) next.textContent = timeToNextPuzzle();
    else if (!next.firstElementChild) next.replaceChildren(h("a", { href: SITE.base }, "Today’s puzzle is waiting"));
    setTimeout(() => next.isConnected && tick(), 1000);
  };
  tick();
  const notes = [isFlawless(record) && "All shortest", current && `${current}-day streak`];
  return [
    h("p", {}, notes.filter(Boolean).join(" · ")),
    next,
    h(
      "p",
      { class: "links" },
      pageLink("stats", "Stats"),
      pageLink("archive", "Archive"),
      pageLink("practice", "Practice"),
    ),
  ];
}
