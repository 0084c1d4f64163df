import { daysBetween } from "../core/dates.js";
import { h } from "../ui/dom.js";

/** @import { Site, SiteSettings } from "./page.js" */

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
 * @param {SiteSettings} site
 * @param {string} game its name
 */
export const gameAddress = ({ home }, game) => home + (game && `${game}/`);

/**
 * The address of a built-in page, for the current game. gen/internal/site/menu.go says which pages are whose.
 * @param {Site} site
 * @param {string} name
 * @param {string} [query] with its "?", or a fragment
 */
export function pageAddress({ home, base, game }, name, query = "") {
  if (["archive", "stats"].includes(name)) return `${base}${name}/${query}`;
  const takesGame = game && ["practice", "worksheet", "make"].includes(name);
  return `${home}${name}/${takesGame ? `?game=${game}${query.replace("?", "&")}` : query}`;
}

/**
 * A link to a built-in page, unless the owner has hidden it.
 * @param {Site} site
 * @param {string} name
 * @param {string} label
 * @param {string} [query]
 */
export const pageLink = (site, name, label, query) =>
  !site.hidden.includes(name) && h("a", { href: pageAddress(site, name, query) }, label);
