// A date is the text YYYY-MM-DD, which sorts as it should.
// Count days in UTC: a local day lasts 23 or 25 hours when the clocks change.

const DAY = 86_400_000;

/** @typedef {{at: number, on: string}} Moment milliseconds since 1970, and the player's date then */

/**
 * @param {string} date
 * @param {number} days
 */
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/**
 * @param {string} from
 * @param {string} to
 */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY;

/** @param {string[]} dates */
export const later = (...dates) => dates.sort()[dates.length - 1];

/**
 * @param {unknown} text
 * @returns {text is string}
 */
export const isDate = (text) =>
  typeof text === "string" && /^\d{4}-\d\d-\d\d$/.test(text) && !!new Date(text).toJSON()?.startsWith(text);

/**
 * @param {Date} time
 * @returns {Moment}
 */
export const momentOf = (time) => ({
  at: +time,
  on: new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate())).toJSON().slice(0, 10),
});

/**
 * From 0 for Monday to 6 for Sunday.
 * @param {string} date
 */
export const weekdayOf = (date) => (new Date(date).getUTCDay() + 6) % 7;
