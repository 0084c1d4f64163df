// What the page shows while its address holds a link. The stored match is not touched unless a challenge is accepted.

import { InputError } from "../../../core/input.js";
import { recordReply, resultOn } from "../results.js";
import { loadMatch } from "../saved-match.js";
import { replyScreen } from "../screens/ending.js";
import { invitationScreen } from "../screens/invitation.js";
import { brokenLinkScreen, failedScreen, waitingScreen } from "../screens/pauses.js";
import { readLink } from "./link.js";

/** @import { Page } from "../../../page/page.js" */
/** @import { Referee } from "../referee.js" */
/** @import { Screen } from "../screens/screen.js" */
/** @import { Match, Terms } from "../state.js" */

/**
 * @typedef {object} Host what the page lends a visit
 * @property {Referee} referee
 * @property {(name: string, build: () => Screen, match?: Match) => void} show does nothing once the visit has ended
 * @property {(terms: Terms) => void} accept
 * @property {() => void} leave
 */

/** The address's fragment, unless it only names a place in the page. */
export const linkInAddress = () => (document.getElementById(location.hash.slice(1)) ? "" : location.hash);

/**
 * @param {Page} page
 * @param {string} link
 * @param {Host} host
 */
export function visit({ t, storage }, link, { referee, show, accept, leave }) {
  /**
   * Whether this challenge began the stored match, in this tab or another.
   * @param {Terms} sent
   */
  function isAccepted(sent) {
    const match = loadMatch(storage);
    return JSON.stringify([match?.deals, match?.players.slice(1)]) === JSON.stringify([sent.deals, sent.players]);
  }

  /** @param {Terms} sent */
  async function showReply(sent) {
    show("judging", () => waitingScreen(t));
    const reply = await referee.judgeWhole(sent).catch(() => undefined);
    if (!reply) return show("failed", () => failedScreen(t, t("challenge.not_judged"), () => showReply(sent)));
    recordReply(storage, reply);
    show("reply", () => replyScreen(t, reply, leave), reply);
  }

  /** @param {Terms} sent */
  function invite(sent) {
    const play = (/** @type {string} */ name) =>
      isAccepted(sent) ? leave() : accept({ ...sent, players: [{ name }, ...sent.players] });
    const wasPlayed = !!resultOn(storage, sent.deals);
    show("invitation", () => invitationScreen(t, sent, { wasPlayed, draft: storage.draft("name"), play, leave }));
  }

  try {
    const sent = readLink(link);
    if (sent.players.length > 1) showReply(sent);
    else if (isAccepted(sent)) leave();
    else invite(sent);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    show("broken", () => brokenLinkScreen(t, t(error.code), leave));
  }
}
