import { loadOnce } from "../../page/loading.js";
import { h } from "../../ui/dom.js";
import { showNotice } from "../../ui/notice.js";
import { parseDictionary } from "./dictionary.js";

/** @import { Translate } from "../../text/messages.js" */

/** The list is large, so it gets longer than other files do. In milliseconds. */
const PATIENCE = 30_000;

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
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
    return parseDictionary(await response.text());
  });

  function load() {
    notice?.remove();
    return fetchList();
  }

  const loadOrSaySo = () =>
    load().catch(() => {
      notice = showNotice(t, t("match.words_failed"), h("button", { onclick: loadOrSaySo }, t("match.retry")));
      notice.hidden = !isNoticeAllowed;
    });

  return {
    load,

    /** Fetches the list ahead of need, and says so early if it cannot be had. */
    prefetch() {
      if (!wasPrefetched) loadOrSaySo();
      wasPrefetched = true;
    },

    /** @param {boolean} isAllowed */
    allowNotice(isAllowed) {
      isNoticeAllowed = isAllowed;
      if (notice) notice.hidden = !isAllowed;
    },
  };
}
