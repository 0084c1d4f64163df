import { fill } from "./dom.js";

/** @import { Say } from "./caption.js" */

/**
 * Writes in a form's status line, which css/status.css styles.
 * @param {HTMLElement} element
 * @returns {Say}
 */
export const statusLine =
  (element) =>
  (message, tone = "shown", aside = null) => {
    element.className = `status ${tone}`;
    fill(element, message, aside);
  };
