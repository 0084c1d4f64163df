// The keys of a presentation. A clicker is a small keyboard that sends the same ones as for slides.

/** @typedef {"next" | "back" | "restart" | "blank" | "timer" | "fullScreen" | "close"} Command */

/** @type {Record<string, Command | undefined>} */
const COMMANDS = {
  pagedown: "next",
  arrowright: "next",
  arrowdown: "next",
  " ": "next",
  enter: "next",
  pageup: "back",
  arrowleft: "back",
  arrowup: "back",
  backspace: "back",
  home: "restart",
  b: "blank",
  ".": "blank",
  t: "timer",
  f5: "fullScreen",
  escape: "close",
};

/**
 * The keys that a control keeps for itself once someone has tabbed to it.
 * @type {Record<string, string[] | undefined>}
 */
const OWN_KEYS = { BUTTON: [" ", "enter"], SELECT: [" ", "enter", "arrowup", "arrowdown"] };

/**
 * @param {Record<Command, () => void> & {target: (index: number) => void}} commands
 * @param {HTMLElement} nextButton where the focus rests
 * @param {AbortSignal} signal stops the listening
 */
export function listenToClicker(commands, nextButton, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    // The game must not hear even the key that closes the board.
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const focused = /** @type {Element} */ (event.target);
    const command = COMMANDS[key];
    const isOwnKey = focused !== nextButton && OWN_KEYS[focused.tagName]?.includes(key);
    if (!(command || /^[1-9]$/.test(key)) || (isOwnKey && !event.repeat)) return;
    event.preventDefault();
    // A held key acts once, or it would run through every answer.
    if (event.repeat) return;
    if (command) commands[command]();
    else commands.target(Number(key) - 1);
  }

  addEventListener("keydown", press, { signal, capture: true });
}
