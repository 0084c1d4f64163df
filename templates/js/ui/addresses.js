import { daysBetween } from "../rules/dates.js";
import { h } from "./dom.js";

/** @param {string} date */
export const puzzleNumber = (date) => daysBetween(SITE.first, date) + 1;

/** @param {string} date @param {string} builtTo the last date that is known to have a page */
export const dayAddress = (date, builtTo) => SITE.base + (date > builtTo ? `?date=${date}` : `puzzle/${date}/`);

/** The date in the address of a day's page. @param {string} path */
export const dateInPath = (path) => /\/puzzle\/([\d-]+)(\/|\/index.html)?$/.exec(path)?.[1];

/** A link to a built-in page, unless the owner has hidden it. @param {string} name @param {string} label */
export const pageLink = (name, label, fragment = "") =>
  !SITE.hidden.includes(name) && h("a", { href: `${SITE.base}${name}/${fragment}` }, label);
