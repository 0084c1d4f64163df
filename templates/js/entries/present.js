// A page with a puzzle imports this script when Present is pressed.

import { present } from "../features/present/present.js";
import { loadWithTimeout } from "../page/loading.js";
import { createTranslator } from "../text/messages.js";
import { loadStyles } from "../ui/dom.js";

/** @import { Puzzle } from "../core/record.js" */
/** @import { Page } from "../page/page.js" */

/**
 * @param {Page} page whose messages lack those of this script
 * @param {Puzzle} puzzle
 * @param {HTMLElement} button
 */
export async function openPresentation(page, puzzle, button) {
  await loadWithTimeout(page.site.presentStyles, loadStyles);
  present({ ...page, t: createTranslator(page.site.language, MESSAGES) }, puzzle, button);
}
