/** @import { Op } from "../rules/step.js" */

/** @type {Record<string, Op | undefined>} */
const SIGN_KEYS = { "+": "+", "-": "-", "*": "*", x: "*", X: "*", "/": "/" };

/**
 * @typedef {object} KeyIntents each returns false if it had nothing to do, so that the key keeps its usual job
 * @property {(digit: string) => unknown} digit
 * @property {(op: Op) => unknown} sign
 * @property {() => unknown} enter
 * @property {() => unknown} erase
 * @property {() => unknown} clear
 */

/** Whether a key is the game's, and not a browser's shortcut or another control's. @param {KeyboardEvent} event */
function isGameKey(event) {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  return !isShortcut && !document.querySelector("dialog, :popover-open, input:focus, textarea:focus");
}

/** Turns typing into intents. @param {KeyboardEvent} event @param {KeyIntents} intents */
export function handleKey(event, { digit, sign, enter, erase, clear }) {
  const { key } = event;
  const op = SIGN_KEYS[key];
  const act = /^\d$/.test(key)
    ? () => digit(key)
    : op
      ? () => sign(op)
      : { Enter: enter, "=": enter, Backspace: erase, Escape: clear }[key];
  // A held Enter would go on to press whichever button gets the focus next.
  if (act && isGameKey(event) && (act() !== false || (event.repeat && key === "Enter"))) event.preventDefault();
}
