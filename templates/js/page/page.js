// What every page does as it opens, and what it lends to the feature that it shows.

import { openStorage } from "../store/storage.js";
import { createTranslator } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { guardTaps } from "../ui/tap-guard.js";
import { now } from "./clock.js";
import { keepTrying, loadInTime, loadOnce } from "./patience.js";
import { createSearch } from "./searcher.js";

/** @import { Moment } from "../core/dates.js" */
/** @import { Extras } from "../entries/extras.js" */
/** @import { Storage } from "../store/storage.js" */
/** @import { Message, Translate } from "../text/messages.js" */
/** @import { Search } from "./searcher.js" */

/**
 * @typedef {object} Site the owner's settings, and the addresses of the files that scripts load when they need them
 * @property {string} base the path of the home page, with a slash at both ends
 * @property {string} title
 * @property {string} language
 * @property {string} first the date of puzzle #1
 * @property {string[]} hidden the names of the pages that the owner left out
 * @property {string} worker the address of entries/worker.js
 * @property {string} extras the address of entries/extras.js
 */
/**
 * @typedef {object} Page
 * @property {Site} site
 * @property {Translate} t
 * @property {Storage} storage
 * @property {() => Moment} now
 * @property {Search} search
 * @property {() => Promise<Extras>} loadExtras
 * @property {(show: (extras: Extras) => unknown) => void} tell shows a notice or an explanation as soon as the extras can be loaded
 */

/**
 * All that a page needs if it is only read.
 * @param {Site} site
 */
export function startPage(site) {
  guardTaps();
  // After loading, so that the service worker's fetches do not hold up the page's own.
  addEventListener("load", () => {
    // The site works without one, as it must where the browser refuses it.
    // The readers of a page that frames the game have not asked for a copy of the whole site.
    if (window === top) navigator.serviceWorker?.register(`${site.base}sw.js`).catch(() => {});
    // Read from the page, so that an owner's colours reach the browser's bar.
    document.head.append(h("meta", { name: "theme-color", content: getComputedStyle(document.body).backgroundColor }));
  });
}

/**
 * @param {Site} site
 * @param {Record<string, Message>} messages
 * @returns {Page}
 */
export function openPage(site, messages) {
  startPage(site);
  // No tap asks for a notice again, so one failed load must not lose it.
  const waitForExtras = loadOnce(() => keepTrying(page.loadExtras));
  /** @type {Page} */
  const page = {
    site,
    t: createTranslator(site.language, messages),
    now,
    storage: openStorage(site.base, () => page.tell((extras) => extras.reportStorageTrouble())),
    search: createSearch(site.worker),
    loadExtras: loadOnce(async () => (await loadInTime(site.extras, (address) => import(address))).extrasFor(page)),
    tell: (show) => waitForExtras().then(show),
  };
  return page;
}
