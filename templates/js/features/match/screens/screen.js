// What the screens of a match have in common. Each is built once, and then told of every change.

/** @import { Match } from "../state.js" */
/** @import { Below } from "../../../solver/random.js" */
/** @import { Draft } from "../../../store/storage.js" */
/** @import { KeyIntents } from "../../../player/keys.js" */
/** @import { Translate } from "../../../text/messages.js" */
/** @import { Child } from "../../../ui/dom.js" */
/** @import { Say } from "../../../ui/caption.js" */

/**
 * @typedef {object} Table what the page lends a screen
 * @property {(change: (match: Match) => Match) => void} change saves and draws
 * @property {Translate} t
 * @property {Say} say
 * @property {Say} sayInView for the answer to a button, which large text may have taken far from the caption
 * @property {Below} below
 * @property {Draft} draft belongs to the present turn
 */
/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {string} [note] what stands under the title while nothing is announced
 * @property {string} [announcement] for a screen reader, as the screen appears
 * @property {Child[]} body
 * @property {HTMLElement} [aside] beside the body on a wide screen, and under it on a narrow one
 * @property {() => void} [focus] where not given, the title takes the focus
 * @property {(match: Match) => void} [update]
 * @property {KeyIntents} [keyIntents] for a screen that takes typed steps
 * @property {boolean} [endsTurn] whether it comes up as a turn ends, when the player may still be tapping
 * @property {boolean} [isNewlyDealt] whether the player has not seen its letters or tiles before
 * @property {boolean} [isTriumph] whether it shows something to celebrate
 * @property {() => unknown} [beforeTimeUp] saves what the player has entered and the match does not yet hold
 */

import { h } from "../../../ui/dom.js";
import { LONGEST_NAME } from "../state.js";

/**
 * A field for a name, which may be left empty.
 * @param {string} label
 * @param {string} value
 * @param {(name: string) => void} onInput
 */
export const nameField = (label, value, onInput, placeholder = "") =>
  h(
    "label",
    {},
    label,
    h("input", { value, placeholder, maxlength: LONGEST_NAME, oninput: (event) => onInput(event.target.value.trim()) }),
  );

/**
 * The name to go in a link, which this tab remembers.
 * @param {Translate} t
 * @param {Draft} draft
 */
export function ownName(t, draft) {
  /** @type {string} */
  let name = draft.load("name") ?? "";
  const field = nameField(t("challenge.your_name"), name, (typed) => {
    name = typed;
    draft.save("name", name);
  });
  return { element: h("div", { class: "fields pair" }, field), read: () => name };
}

/**
 * Letters or tiles that are only to be looked at, with a dashed place for each still to come.
 * @param {string} label
 * @param {(string | number)[]} items
 * @param {number} places
 */
export const tray = (label, items, places) =>
  h(
    "ul",
    { class: "tray", role: "list", "aria-label": label, translate: "no" },
    ...Array.from({ length: places }, (_, i) =>
      i < items.length ? h("li", {}, `${items[i]}`.toUpperCase()) : h("li", { "aria-hidden": true }),
    ),
  );
