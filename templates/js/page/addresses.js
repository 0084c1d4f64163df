import { daysBetween } from "../core/dates.js";
import { h } from "../ui/dom.js";

/** @import { Site } from "./page.js" */

/**
 * @param {Site} site
 * @param {string} date
 */
export const puzzleNumber = (site, date) => daysBetween(site.first, date) + 1;

/**
 * @param {Site} site
 * @param {string} date
 * @param {string} builtTo the last date that is known to have a page
 */
export const dayAddress = (site, date, builtTo) => site.base + (date > builtTo ? `?date=${date}` : `puzzle/${date}/`);

/**
 * The date in the address of a day's page.
 * @param {string} path
 */
export const dateInPath = (path) => /\/puzzle\/([\d-]+)(\/|\/index\.html)?$/.exec(path)?.[1];

/**
 * The year in the address of an archive page.
 * @param {string} path
 */
export const yearInPath = (path) => /\/archive\/(\d+)(\/|\/index\.html)?$/.exec(path)?.[1];

/**
 * A link to a built-in page, unless the owner has hidden it.
 * @param {Site} site
 * @param {string} name
 * @param {string} label
 */
export const pageLink = (site, name, label, fragment = "") =>
  !site.hidden.includes(name) && h("a", { href: `${site.base}${name}/${fragment}` }, label);
