/** In milliseconds. */
const RETRY_AFTER = 1000;

let retry = 0;

/**
 * Keeps a form's state in the address, without adding to the history.
 * @param {string} search
 */
export function keepInAddress(search) {
  clearTimeout(retry);
  try {
    history.replaceState(null, "", location.pathname + search);
  } catch {
    // Safari refuses more than about ten changes a second, which a held key can make.
    retry = window.setTimeout(keepInAddress, RETRY_AFTER, search);
  }
}
