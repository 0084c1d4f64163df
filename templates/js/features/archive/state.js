// What the archive shows. Its address holds the player's choices, so that Back returns to them.

import { addDays, daysBetween } from "../../core/dates.js";
import { isComplete, isPlayed } from "../../core/score.js";
import { yearInPath } from "../../page/addresses.js";

/** @import { DayRecord } from "../../core/record.js" */

export const FILTERS = ["all", "unplayed", "unfinished", "gentle", "tough"];
export const VIEWS = ["calendar", "list"];

/** @typedef {{rack: number[], targets: number[], grade: string}} Outline what the archive shows of a day's puzzle */
/**
 * @typedef {object} Choices
 * @property {string} show one of FILTERS
 * @property {string} view one of VIEWS
 * @property {string} [month] the latest to show, as YYYY-MM; by default this month
 * @property {string} [year] a whole year to show instead, as the address gives it
 */
/**
 * @typedef {object} Known
 * @property {string} first
 * @property {string} today
 * @property {number} monthCount how many fit across the screen
 * @property {Map<string, DayRecord>} records by date
 * @property {Record<string, Outline | undefined>} outlines those that have been drawn so far, by date
 * @property {string} [next] the date that Next unplayed opens, once it is found
 * @property {string} [random] and the one for Random day
 * @property {boolean} [hasFailed] whether the days could not be drawn
 */
/** @typedef {Choices & Known} State */

/**
 * @param {{pathname: string, search: string}} address
 * @returns {Choices}
 */
export function readChoices({ pathname, search }) {
  const query = new URLSearchParams(search);
  const oneOf = (/** @type {string} */ name, /** @type {string[]} */ values) =>
    values.find((value) => value === query.get(name)?.toLowerCase()) ?? values[0];
  return {
    show: oneOf("show", FILTERS),
    view: oneOf("view", VIEWS),
    month: /^\d{4}-(0[1-9]|1[0-2])$/.exec(query.get("month") ?? "")?.[0],
    year: query.get("year") ?? yearInPath(pathname),
  };
}

/**
 * Leaves out each choice that is the default.
 * @param {Partial<Choices>} choices
 */
export function choicesQuery({ year = "", month = "", show = "", view = "" }) {
  const entries = Object.entries({ year, month, show, view });
  const query = new URLSearchParams(entries.filter(([, value]) => !["", FILTERS[0], VIEWS[0]].includes(value)));
  return query.size ? `?${query}` : "";
}

/** @param {Choices} choices */
export const shownYear = ({ year }) => (year && /^\d{4}$/.test(year) ? year : undefined);

/**
 * @param {string} month as YYYY-MM
 * @param {number} count
 */
export function addMonths(month, count) {
  const start = new Date(`${month}-01`);
  start.setUTCMonth(start.getUTCMonth() + count);
  return start.toISOString().slice(0, 7);
}

/**
 * The months to show that have an open day, latest first.
 * @param {State} state
 */
export function shownMonths(state) {
  const { first, today } = state;
  const year = shownYear(state);
  // The middle one of the three is the month asked for, kept between the first and this one.
  const [, asked] = [first.slice(0, 7), state.month ?? today, today.slice(0, 7)].sort();
  const latest = year ? `${year}-12` : asked.slice(0, 7);
  const months = Array.from({ length: year ? 12 : state.monthCount }, (_, back) => addMonths(latest, -back));
  return months.filter((month) => first <= today && month >= first.slice(0, 7) && month <= today.slice(0, 7));
}

/** @param {string} month */
export const datesIn = (month) =>
  Array.from({ length: 31 }, (_, i) => addDays(`${month}-01`, i)).filter((date) => date.startsWith(month));

/**
 * @param {State} state
 * @param {string} date
 */
export const isOpen = ({ first, today }, date) => date >= first && date <= today;

/** @param {State} state */
export const filtersByGrade = ({ show }) => show === "gentle" || show === "tough";

/**
 * Whether the filter shows an open day. One whose grade is not yet known is not shown by grade.
 * @param {State} state
 * @param {string} date
 */
export function passesFilter({ show, records, outlines }, date) {
  const record = records.get(date);
  if (show === "unplayed") return !record || !isPlayed(record);
  if (show === "unfinished") return !!record && !isComplete(record);
  return show === "all" || outlines[date]?.grade === show;
}

/**
 * The dates that are left to play under the filter, latest first. Their grades have yet to be checked.
 * @param {State} state
 */
export function datesToPlay(state) {
  const byResult = { ...state, show: state.show === "unfinished" ? "unfinished" : "unplayed" };
  return openDates(state).filter((date) => passesFilter(byResult, date));
}

/**
 * Latest first.
 * @param {State} state
 */
export const openDates = ({ first, today }) =>
  Array.from({ length: daysBetween(first, today) + 1 }, (_, back) => addDays(today, -back));
