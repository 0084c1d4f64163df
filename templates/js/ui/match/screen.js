// What the screens of a match have in common. Each is built once, and then told of every change.

/** @import { Match } from "../../rules/match/match.js" */
/** @import { Below } from "../../rules/stacks.js" */
/** @import { Say } from "../caption.js" */

/**
 * @typedef {object} Table what the page lends a screen
 * @property {(change: (match: Match) => Match | undefined) => void} change saves and draws; nothing ends the match
 * @property {Say} say
 * @property {Below} below
 */
/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {string} [note] what stands under the title while nothing is announced
 * @property {string} [announcement] for a screen reader, as the screen appears
 * @property {HTMLElement[]} body
 * @property {HTMLElement} [aside] beside the body on a wide screen, and under it on a narrow one
 * @property {() => void} [focus] where not given, the title takes the focus
 * @property {(match: Match) => void} [update]
 * @property {(event: KeyboardEvent) => void} [onKey]
 * @property {() => unknown} [beforeTimeUp] saves what the player has entered and the match does not yet hold
 */

import { h } from "../dom.js";

/** Letters or tiles that are only to be looked at, with a dashed place for each still to come. @param {string} label @param {(string | number)[]} items @param {number} places */
export const tray = (label, items, places) =>
  h(
    "ul",
    { class: "tray", role: "list", "aria-label": label },
    ...Array.from({ length: places }, (_, i) =>
      i < items.length ? h("li", {}, `${items[i]}`.toUpperCase()) : h("li", { "aria-hidden": true }),
    ),
  );
