// The screens that cover a round.

import { paragraph } from "../../../text/messages.js";
import { button, h } from "../../../ui/dom.js";
import { playerName } from "../report.js";
import { onTurn, withTurn } from "../state.js";

/** @import { Match } from "../state.js" */
/** @import { Translate } from "../../../text/messages.js" */
/** @import { Screen, Table } from "./screen.js" */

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
 * @param {Table} table
 */
export const handOverScreen = (match, { t, change }) => ({
  ...cover(
    t("match.pass_to", { name: playerName(t, match, onTurn(match)) }),
    paragraph(t("match.answers_hidden"), match.seconds && t("match.clock_starts")),
    t("match.ready"),
    () => change((now) => withTurn(now, { state: "playing" })),
  ),
  endsTurn: true,
});

/**
 * @param {Translate} t
 * @param {() => void} resume
 */
export const pausedScreen = (t, resume) => cover(t("match.paused"), t("match.paused_note"), t("match.resume"), resume);

/**
 * @param {Translate} t
 * @param {string} title
 * @param {() => void} retry
 */
export const failedScreen = (t, title, retry) => cover(title, t("match.failed_note"), t("match.retry"), retry);

/**
 * @param {Translate} t
 * @returns {Screen}
 */
export const waitingScreen = (t) => ({ title: t("match.waiting"), body: [h("div", { class: "cover" })] });

/**
 * @param {Translate} t
 * @param {string} reason
 * @param {() => void} leave
 */
export const brokenLinkScreen = (t, reason, leave) => cover(t("challenge.broken"), reason, t("challenge.leave"), leave);
