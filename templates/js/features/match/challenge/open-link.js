// The challenge or reply in the page's address. Opening one leaves the stored match as it is.

import { InputError } from "../../../core/input.js";
import { hasSeen } from "../results.js";
import { loadMatch } from "../saved-match.js";
import { readLink } from "./link.js";

/** @import { Storage } from "../../../store/storage.js" */
/** @import { Match, MatchSettings } from "../state.js" */

/** @typedef {{kind: "invitation", settings: MatchSettings, wasSeen: boolean}} Invitation */
/** @typedef {{kind: "reply", settings: MatchSettings, match?: Match}} Reply It has a match once the referee has judged it. */
/** @typedef {{fragment: string} & (Invitation | Reply | {kind: "broken", error: InputError})} OpenLink */

/**
 * Gives nothing if the address has no fragment, or one that names an element of the page.
 * @param {Storage} storage
 * @returns {OpenLink | undefined}
 */
export function openLinkInAddress(storage) {
  const fragment = location.hash;
  if (!fragment || document.getElementById(fragment.slice(1))) return;
  try {
    const settings = readLink(fragment);
    if (settings.players.length > 1) return { fragment, kind: "reply", settings };
    return { fragment, kind: "invitation", settings, wasSeen: hasSeen(storage, settings.deals) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fragment, kind: "broken", error };
  }
}

/**
 * Whether a challenge began the stored match, in this tab or another.
 * @param {Storage} storage
 * @param {MatchSettings} challenge
 */
export function isAccepted(storage, { deals, players }) {
  const match = loadMatch(storage);
  return JSON.stringify([match?.deals, match?.players.slice(1)]) === JSON.stringify([deals, players]);
}
