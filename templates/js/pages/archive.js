import "./every-page.js";
import { addDays } from "../rules/dates.js";
import { isPerfect, isPlayed } from "../rules/score.js";
import { recordsByDate, unplayedDates } from "../rules/stats.js";
import { storedDays } from "../store/records.js";
import { dayAddress, puzzleNumber } from "../ui/addresses.js";
import { monthCalendar } from "../ui/calendar.js";
import { fill, find, h, linkButton } from "../ui/dom.js";
import { below } from "./chance.js";
import { now, watchDate } from "./clock.js";
import { storage } from "./storage.js";

/** @import { Archive } from "../ui/calendar.js" */

const root = find("#nc_archive");
const builtTo = root.dataset.builtTo ?? "";
const yearOf = (/** @type {string} */ date) => Number(date.slice(0, 4));
// A year's page tells scripts only of its own days, but its plain links show which later years are built.
const lastBuiltYear = Math.max(yearOf(builtTo), Number(find(".years a")?.textContent ?? 0));
const asked =
  new URLSearchParams(location.search).get("year") ?? /\/archive\/(\d+)\/(index.html)?$/.exec(location.pathname)?.[1];
const year = asked && /^\d{4}$/.test(asked) ? Number(asked) : undefined;

/** The first days of a year's months, or of the latest twelve, latest first. @param {string} today */
function monthsToShow(today) {
  const starts = [year ? `${asked}-12-01` : `${today.slice(0, 8)}01`];
  while (starts.length < 12) starts.push(`${addDays(starts[starts.length - 1], -1).slice(0, 8)}01`);
  return starts.filter((start) => start.slice(0, 7) >= SITE.first.slice(0, 7) && start <= today && SITE.first <= today);
}

/** @param {string} today */
function yearLinks(today) {
  const years = Array.from({ length: yearOf(today) - yearOf(SITE.first) + 1 }, (_, back) => yearOf(today) - back);
  return years.map((other) => {
    const href = `${SITE.base}archive/${other > lastBuiltYear ? `?year=${other}` : `${other}/`}`;
    return h("a", { href, "aria-current": other === year ? "page" : null }, other);
  });
}

/** How much has been played, and the shortcuts to what has not. @param {Archive} archive */
function progress({ today, records }) {
  const days = Math.max(0, puzzleNumber(today));
  const played = [...records.values()].filter((day) => day.date >= SITE.first && day.date <= today && isPlayed(day));
  const unplayed = unplayedDates(played, SITE.first, today);
  const pick = below(unplayed.length || days);
  const random = days > 0 && (unplayed[pick] ?? addDays(SITE.first, pick));
  const counts = [played.length, days, played.filter(isPerfect).length];
  const [count, total, perfect] = counts.map((n) => n.toLocaleString("en"));
  return h(
    "div",
    { class: "progress" },
    h("p", { class: "lead" }, `${count} of ${total} played · ${perfect} perfect`),
    h(
      "p",
      { class: "actions" },
      unplayed.length > 0 && linkButton("Next unplayed", dayAddress(unplayed[0], builtTo), "filled"),
      random && linkButton("Random day", dayAddress(random, builtTo)),
    ),
  );
}

function draw() {
  const archive = { today: now().on, builtTo, records: recordsByDate(storedDays(storage).records) };
  const months = monthsToShow(archive.today).map((start) => monthCalendar(start, archive));
  fill(
    root,
    progress(archive),
    h("nav", { class: "years", "aria-label": "Years" }, ...yearLinks(archive.today)),
    asked &&
      !year &&
      h("p", { class: "lead" }, "The address needs a year of four digits. Here are the latest puzzles."),
    h(
      "div",
      { class: "months" },
      ...months,
      !months.length && h("p", { class: "lead" }, "No puzzle has opened here yet."),
    ),
    months.length > 0 &&
      h("p", { class: "key" }, "✓ perfect · ★ shortest throughout, with no hint · a dashed day is unfinished"),
  );
}

if (year) {
  fill(find("h1"), `Puzzles of ${year}`);
  document.title = `Puzzles of ${year} · ${SITE.title}`;
}
watchDate(draw);
storage.watch(draw);
