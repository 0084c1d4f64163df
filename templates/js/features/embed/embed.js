// The game inside another site's page.

import { isDate } from "../../core/dates.js";
import { dateInPath } from "../../page/addresses.js";
import { find } from "../../ui/dom.js";

/** @import { Page, Site } from "../../page/page.js" */

/**
 * The query with which this page shows the day that a link leads to, if it leads to one.
 * @param {Site} site
 * @param {HTMLAnchorElement} link
 */
function queryForDay(site, link) {
  const date = dateInPath(link.pathname);
  if (date) return `?date=${date}`;
  return link.pathname === site.base ? link.search : undefined;
}

/**
 * Every other page refuses to be framed. So another day opens here, and anything else in a new tab.
 * @param {Site} site
 */
function redirectLinks(site) {
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || link.target || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const query = queryForDay(site, link);
    if (query === undefined) {
      link.target = "_blank";
      return;
    }
    event.preventDefault();
    // Replaced, so that the reader's Back button still leaves the article.
    location.replace(location.pathname + query);
  });
}

function reportHeight() {
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    // A height is no secret, and the host's headers decide who may be the parent.
    parent.postMessage({ type: "numberchain:height", height }, "*");
  }).observe(document.body);
}

/**
 * The full site opens on the same day, unless that could not be played there either.
 * @param {Page} page
 */
function linkToSameDay({ site, now }) {
  const date = new URLSearchParams(location.search).get("date");
  if (isDate(date) && date >= site.first && date <= now().on) {
    Object.assign(find("#nc_full_site"), { search: `date=${date}` });
  }
}

/** Many browsers refuse a frame its storage, and someone who is only reading the article need not be told. */
function holdNoticesUntilPlayed() {
  for (const type of ["click", "keydown"]) addEventListener(type, () => document.body.classList.add("played"));
}

/** @param {Page} page */
export function fitInFrame(page) {
  linkToSameDay(page);
  holdNoticesUntilPlayed();
  redirectLinks(page.site);
  reportHeight();
}
