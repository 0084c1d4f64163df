// Loads the word list, and shows a notice if that fails.

import { loadOnce } from "../../page/loading.js";
import { h } from "../../ui/dom.js";
import { showNotice } from "../../ui/notice.js";
import { parseDictionary } from "./dictionary.js";

/** @import { Translate } from "../../text/messages.js" */

/** The list is large, so it has a longer timeout than other files. In milliseconds. */
const TIMEOUT = 30_000;

/**
 * @param {Translate} t
 * @param {string} address
 */
export function openWordList(t, address) {
  /** @type {HTMLElement | undefined} */
  let notice;
  let isNoticeAllowed = true;
  let wasPrefetched = false;

  const fetchList = loadOnce(async () => {
    const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT) });
    return parseDictionary(await response.text());
  });

  function load() {
    notice?.remove();
    return fetchList();
  }

  const loadOrNotify = () =>
    load().catch(() => {
      notice = showNotice(t, t("match.words_failed"), h("button", { onclick: loadOrNotify }, t("match.retry")));
      notice.hidden = !isNoticeAllowed;
    });

  return {
    load,

    /** Fetches the list before it is needed, so that a failure is reported early. */
    prefetch() {
      if (!wasPrefetched) loadOrNotify();
      wasPrefetched = true;
    },

    /** @param {boolean} isAllowed */
    allowNotice(isAllowed) {
      isNoticeAllowed = isAllowed;
      if (notice) notice.hidden = !isAllowed;
    },
  };
}
