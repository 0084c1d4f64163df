// The screens that hide the round, and have only a message and at most one button.

import { paragraph } from "../../../text/messages.js";
import { button, h } from "../../../ui/dom.js";
import { activePlayer, withTurn } from "../state.js";
import { playerName } from "../wording.js";

/** @import { Match } from "../state.js" */
/** @import { InputError } from "../../../core/input.js" */
/** @import { Screen, Services } from "./screen.js" */

/**
 * @param {string} title
 * @param {string} note
 * @param {string} label
 * @param {() => void} act
 * @returns {Screen}
 */
const cover = (title, note, label, act) => ({
  title,
  note,
  body: [h("div", { class: "cover" }, button(label, act, "filled"))],
});

/**
 * @param {Match} match
 * @param {Services} services
 */
export const handOverScreen = (match, { t, change }) => ({
  ...cover(
    t("match.pass_to", { name: playerName(t, match, activePlayer(match)) }),
    paragraph(t("match.answers_hidden"), match.seconds && t("match.clock_starts")),
    t("match.ready"),
    () => change((latest) => withTurn(latest, { state: "playing" })),
  ),
  endsTurn: true,
});

/** @param {Services} services */
export const pausedScreen = ({ t, resume }) =>
  cover(t("match.paused"), t("match.paused_note"), t("match.resume"), resume);

/**
 * @param {string} titleKey
 * @param {Services} services
 */
export const failedScreen = (titleKey, { t, resume }) =>
  cover(t(titleKey), t("match.failed_note"), t("match.retry"), resume);

/** @param {Services} services */
export const loadingScreen = ({ t }) => ({ title: t("match.waiting"), body: [h("div", { class: "cover" })] });

/**
 * @param {InputError} error
 * @param {Services} services
 */
export const brokenLinkScreen = (error, { t, closeLink }) =>
  cover(t("challenge.broken"), t(error.code), t("challenge.leave"), closeLink);
