// What the screens of a match have in common. Each is created once, and then renders every change to the match.

/** @import { Match, MatchSettings } from "../state.js" */
/** @import { Page } from "../../../page/page.js" */
/** @import { Draft } from "../../../store/storage.js" */
/** @import { KeyIntents } from "../../../player/keys.js" */
/** @import { Child } from "../../../ui/dom.js" */
/** @import { Say } from "../../../ui/caption.js" */

/**
 * @typedef {object} Actions the ways in which a control can change the page's state
 * @property {(transform: (match: Match) => Match) => void} change saves a change to the match
 * @property {(settings: MatchSettings) => void} start
 * @property {(ended: Match) => void} rematch
 * @property {() => void} resume after a pause or a failure
 * @property {(challenge: MatchSettings) => void} acceptChallenge
 * @property {() => void} closeLink
 */
/**
 * @typedef {object} Output
 * @property {Say} say
 * @property {Say} sayInView also scrolls to the message, since large text may put a button far from it
 * @property {(title: string, note: string) => void} setTitle
 */
/** @typedef {Page & Actions & Output} Services what the page passes to a screen */
/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {string} [note] shown under the title while nothing is announced
 * @property {string} [announcement] for a screen reader, as the screen appears
 * @property {Child[]} body
 * @property {HTMLElement} [aside] beside the body on a wide screen, and under it on a narrow one
 * @property {HTMLElement} [focus] what takes the focus, in place of the title
 * @property {(match: Match) => void} [render]
 * @property {KeyIntents} [keyIntents] for a screen that takes typed steps
 * @property {boolean} [endsTurn] whether it appears as a turn ends, when the player may still be tapping
 * @property {boolean} [isNewlyDealt] whether the player has not seen its letters or tiles before
 * @property {boolean} [hasConfetti]
 * @property {() => unknown} [beforeTimeUp] saves what the player has entered and the match does not yet hold
 */

import { h } from "../../../ui/dom.js";
import { loadNames, saveName } from "../names.js";
import { progressKey } from "../page-state.js";
import { MAX_NAME_LENGTH } from "../state.js";

/**
 * A draft that lasts as long as the current turn.
 * @param {Page["storage"]} storage
 * @param {Match} match
 * @returns {Draft}
 */
export function turnDraft(storage, match) {
  const { load, save } = storage.draft("turn");
  const turn = progressKey(match);
  return { load: (context) => load(turn + context), save: (context, value) => save(turn + context, value) };
}

/**
 * A challenge that is opened again has the same turns, and must not find their drafts.
 * @param {Page["storage"]} storage
 */
export const clearTurnDraft = (storage) => storage.draft("turn").save("", undefined);

/**
 * A field for a player's name, which may be left empty.
 * @param {Page["storage"]} storage
 * @param {number} player
 * @param {string} label
 */
export const nameField = (storage, player, label, placeholder = "") =>
  h(
    "label",
    {},
    label,
    h("input", {
      value: loadNames(storage)[player],
      placeholder,
      maxlength: MAX_NAME_LENGTH,
      oninput: (event) => saveName(storage, player, event.target.value.trim()),
    }),
  );

/**
 * A field for the name to go in a link.
 * @param {Page} page
 * @param {number} player
 */
export const ownNameField = ({ t, storage }, player) =>
  h("div", { class: "fields pair" }, nameField(storage, player, t("challenge.your_name")));

/**
 * A read-only row of letters or tiles, with a dashed slot for each one still to be drawn.
 * @param {string} label
 * @param {(string | number)[]} items
 * @param {number} slots
 */
export const tray = (label, items, slots) =>
  h(
    "ul",
    { class: "tray", role: "list", "aria-label": label, translate: "no" },
    ...Array.from({ length: slots }, (_, i) =>
      i < items.length ? h("li", {}, `${items[i]}`.toUpperCase()) : h("li", { "aria-hidden": true }),
    ),
  );
