// Turns typing and pasting into actions on a board.

import { signWritten } from "../solver/signs.js";

/** @import { entryActions } from "./entry.js" */

/** @typedef {keyof ReturnType<typeof entryActions>} Action */
/**
 * @typedef {object} KeyIntents
 * @property {(action: Action, input?: unknown) => boolean} run false if the key should keep its usual job
 * @property {() => boolean} isLocked
 * @property {() => number} refusals how many there have been
 */

/** @type {Record<string, Action | undefined>} */
const KEYS = {
  Enter: "enter",
  "=": "enter",
  "(": "openBracket",
  "[": "openBracket",
  ")": "closeBracket",
  "]": "closeBracket",
  Backspace: "erase",
  Escape: "clear",
};

const isCovered = () => document.querySelector("dialog, :popover-open, input:focus, textarea:focus");

/**
 * @param {KeyIntents} intents
 * @param {Record<string, () => unknown>} letterKeys more keys, in lower case
 * @param {AbortSignal} [signal] stops the listening
 */
export function listenForKeys(intents, letterKeys, signal) {
  // A click or a typed step leaves the focus on some control. Enter and Space must not press that one,
  // but only one that the player went to on purpose.
  let isFocusChosen = false;
  // In "2 × 75 = 150" the equals sign finishes the target. The Enter after its result must not press the next button.
  let isTypingResult = false;

  /**
   * @param {string} key
   * @returns {boolean} whether the game took it
   */
  function type(key) {
    const op = signWritten(key);
    const isDigit = /^\d$/.test(key);
    if (op || isDigit) {
      const isTaken = op ? intents.run("sign", op) : intents.run("digit", key);
      if (isTaken) isFocusChosen = false;
      isTypingResult = !isTaken;
      return isTaken;
    }
    // An action may move the focus, which is not the player choosing it.
    const wasChosen = isFocusChosen;
    const isOnButton = document.activeElement instanceof HTMLButtonElement;
    if (key === " ") return !wasChosen && (intents.run("space") || isOnButton);
    const action = KEYS[key];
    const isTaken = action ? intents.run(action) : key.length === 1 && intents.run("other", key);
    isFocusChosen = wasChosen;
    if (key !== "Enter") return isTaken;
    // On a finished board the focus is on the way forward, which Enter should press.
    const isStray = intents.isLocked() ? isTypingResult : !wasChosen && isOnButton;
    isTypingResult = false;
    return isTaken || isStray;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the game took it
   */
  function press(event) {
    const letter = event.key.toLowerCase();
    // Some keyboards need AltGr for a sign, which Windows reports as Ctrl and Alt.
    if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) {
      if (event.altKey) return false;
      if (letter === "z") return intents.run(event.shiftKey ? "redo" : "undo");
      return letter === "y" && event.ctrlKey && intents.run("redo");
    }
    // A held key would go on to press whichever button gets the focus next, or take another hint.
    if (event.repeat && (letter === "enter" || letter in letterKeys)) return true;
    if (letter in letterKeys && !intents.isLocked()) return letterKeys[letter]() !== false;
    return type(event.key);
  }

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    const refusalsBefore = intents.refusals();
    for (const character of text.slice(0, 200)) {
      // What follows a refused step would be played on the wrong numbers.
      if (intents.refusals() === refusalsBefore) type(character === "\n" ? "=" : character.replace(/\s/, " "));
    }
  }

  addEventListener("keydown", (event) => !isCovered() && press(event) && event.preventDefault(), { signal });
  addEventListener("paste", (event) => !isCovered() && paste(event), { signal });
  addEventListener("focus", () => (isFocusChosen = true), { signal, capture: true });
  addEventListener("click", (event) => (isFocusChosen &&= event.detail === 0), { signal });
}
