// What every page does as it opens, and the services that it passes to its feature.

import { openStorage, storageOfGame } from "../store/storage.js";
import { exportDays } from "../store/transfer.js";
import { createTranslator } from "../text/messages.js";
import { h } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";
import { showToCopy } from "../ui/share.js";
import { guardTaps } from "../ui/tap-guard.js";
import { gameAddress } from "./addresses.js";
import { now, previewDate, watchDate } from "./clock.js";
import { createSearch } from "./search.js";
import { keepPageInLanguageLinks, showGameScores } from "./switchers.js";

/** @import { Moment } from "../core/dates.js" */
/** @import { Storage } from "../store/storage.js" */
/** @import { Message, Translate } from "../text/messages.js" */
/** @import { Search } from "./search.js" */

/**
 * @typedef {object} SiteSettings what the build knows of one language. Each path has a slash at both ends.
 * @property {string} root the path of the whole site
 * @property {string} home the path of the home page in this language
 * @property {string} title
 * @property {string} language
 * @property {{name: string, label: string, first: string}[]} games the main one is first, and its name is ""
 * @property {string[]} hidden the names of the pages that the owner left out
 * @property {string} worker the address of entries/worker.js
 * @property {string} present the address of entries/present.js
 * @property {string} presentStyles the address of its style sheet
 */
/**
 * @typedef {object} CurrentGame
 * @property {string} game its name
 * @property {string} gameTitle the site's title, and the game's label if it has several
 * @property {string} base the path of its home page
 * @property {string} first the date of its puzzle #1
 */
/** @typedef {SiteSettings & CurrentGame} Site */
/**
 * @typedef {object} Page
 * @property {Site} site
 * @property {Translate} t
 * @property {Storage} storage the current game's
 * @property {() => Moment} now
 * @property {Search} search
 */

/**
 * All that a page needs if it is only read.
 * @param {SiteSettings} site
 */
export function setUpPage(site) {
  guardTaps();
  keepPageInLanguageLinks();
  // After loading, so that the service worker's fetches do not hold up the page's own.
  addEventListener("load", () => {
    // The site works without one, as it must where the browser refuses it.
    // The readers of a page that frames the game have not asked for a copy of the whole site.
    if (window === top) navigator.serviceWorker?.register(`${site.home}sw.js`).catch(() => {});
    // Read from the page, so that an owner's colours reach the browser's bar.
    document.head.append(h("meta", { name: "theme-color", content: getComputedStyle(document.body).backgroundColor }));
  });
}

/**
 * @param {SiteSettings} settings
 * @param {Record<string, Message>} messages
 * @param {object} [options]
 * @param {string} [options.game] by default, the game whose folder the page is in
 * @param {(storage: Storage) => string} [options.exportText] exports the results that this page can change
 * @returns {Page}
 */
export function openPage(settings, messages, { game: askedGame, exportText = exportDays } = {}) {
  setUpPage(settings);
  const t = createTranslator(settings.language, messages);
  const { games, title, home, root } = settings;
  const wanted = askedGame ?? location.pathname.slice(home.length).split("/")[0];
  const { name, label, first } = games.find((game) => game.name === wanted) ?? games[0];
  const gameTitle = games.length > 1 ? `${title} ${label}` : title;
  const site = { ...settings, game: name, gameTitle, base: gameAddress(settings, name), first };

  const updateScores = () => showGameScores(site, storage, now().on);
  function offerExport() {
    // Results that storage refused would be gone before the stats page could export them.
    const rescue = h("button", { onclick: () => showToCopy(t, exportText(storage)) }, t("notice.export"));
    showNotice(t, t("notice.storage_failed"), rescue);
  }
  // Results from a date that has not come must not mix with real ones.
  const storage = openStorage(previewDate + root, offerExport);
  storage.watchAllTabs(updateScores);
  watchDate(updateScores);
  return { site, t, now, storage: storageOfGame(storage, name), search: createSearch(site.worker) };
}
