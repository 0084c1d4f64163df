// What every page does as it opens, and the services that it passes to its feature.

import { openStorage } from "../store/storage.js";
import { exportResults } from "../store/transfer.js";
import { createTranslator } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";
import { showToCopy } from "../ui/share.js";
import { guardTaps } from "../ui/tap-guard.js";
import { now } from "./clock.js";
import { createSearch } from "./search.js";

/** @import { Moment } from "../core/dates.js" */
/** @import { Storage } from "../store/storage.js" */
/** @import { Message, Translate } from "../text/messages.js" */
/** @import { Search } from "./search.js" */

/**
 * @typedef {object} Site the owner's settings, and the addresses of the files that scripts load when they need them
 * @property {string} base the path of the home page, with a slash at both ends
 * @property {string} title
 * @property {string} language
 * @property {string} first the date of puzzle #1
 * @property {string[]} hidden the names of the pages that the owner left out
 * @property {string} worker the address of entries/worker.js
 * @property {string} present the address of entries/present.js
 * @property {string} presentStyles the address of its style sheet
 */
/**
 * @typedef {object} Page
 * @property {Site} site
 * @property {Translate} t
 * @property {Storage} storage
 * @property {() => Moment} now
 * @property {Search} search
 */

/**
 * All that a page needs if it is only read.
 * @param {Site} site
 */
export function setUpPage(site) {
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
  setUpPage(site);
  const t = createTranslator(site.language, messages);
  const storage = openStorage(site.base, () => {
    // Results that storage refused would be gone before the stats page could export them.
    const rescue = h("button", { onclick: () => showToCopy(t, exportResults(storage)) }, t("notice.export"));
    showNotice(t, t("notice.storage_failed"), rescue);
  });
  return { site, t, now, storage, search: createSearch(site.worker) };
}
