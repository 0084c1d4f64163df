import { parseDictionary } from "../rules/dictionary.js";
import { find } from "../ui/dom.js";

/** @import { Dictionary } from "../rules/match/judging.js" */

const address = find("#nc_match").dataset.words ?? "";
const PATIENCE = 30_000;

/** @type {Promise<Dictionary> | undefined} */
let loading;

/** Fetches the word list once. After a failure, the next call tries again. */
export function loadWordList() {
  loading ??= fetch(address, { signal: AbortSignal.timeout(PATIENCE) })
    .then((response) => response.text())
    .then(parseDictionary)
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

// The service worker keeps the list as it passes through. On a first visit it starts too late to see that.
navigator.serviceWorker?.addEventListener("controllerchange", () => fetch(address).catch(() => {}));
