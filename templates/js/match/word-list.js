import { h } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";
import { parseDictionary } from "./dictionary.js";

/** @import { Translate } from "../text/messages.js" */
/** @import { Dictionary } from "./judging.js" */

/** The list is large, so it gets longer than other files do. In milliseconds. */
const PATIENCE = 30_000;

/** @param {Translate} t @param {string} address */
export function openWordList(t, address) {
  /** @type {Promise<Dictionary> | undefined} */
  let loading;
  /** @type {HTMLElement | undefined} */
  let notice;
  let isNoticeAllowed = true;
  let wasPrefetched = false;

  /** Fetches the list once. After a failure, the next call tries again. */
  function load() {
    notice?.remove();
    loading ??= fetch(address, { signal: AbortSignal.timeout(PATIENCE) })
      .then((response) => response.text())
      .then(parseDictionary)
      .catch((error) => {
        loading = undefined;
        throw error;
      });
    return loading;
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
