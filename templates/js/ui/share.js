import { openDialog } from "./dialog.js";
import { h } from "./dom.js";

/** @import { Say } from "./caption.js" */

/** @param {string} text */
export function showToCopy(text) {
  const box = h("textarea", { readonly: true, rows: 7, "aria-label": "Text to copy" }, text);
  openDialog("Copy this text", box, "Done");
  box.select();
}

/** Copies text, or else shows it to be copied by hand. @param {string} text @param {Say} say */
export async function copy(text, say) {
  try {
    await navigator.clipboard.writeText(text);
    say("Copied, ready to paste.", "shown");
  } catch {
    showToCopy(text);
  }
}

/** @param {string} text @param {Say} say */
export async function share(text, say) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const wasCancelled = /** @type {Error} */ (error).name === "AbortError";
    if (!wasCancelled) await copy(text, say);
  }
}
