import { openDialog } from "./dialog.js";
import { h } from "./dom.js";

/** @import { Translate } from "../text/messages.js" */
/** @import { Say } from "./caption.js" */

/**
 * @param {Translate} t
 * @param {string} text
 */
export function showToCopy(t, text) {
  const box = h("textarea", { readonly: true, rows: 7, "aria-label": t("share.copy_label") }, text);
  openDialog(t("share.copy_title"), box, t("share.done"));
  box.select();
}

/**
 * Copies text, or else shows it to be copied by hand.
 * @param {Translate} t
 * @param {string} text
 * @param {Say} say
 */
export async function copy(t, text, say) {
  try {
    await navigator.clipboard.writeText(text);
    say(t("share.copied"), "shown");
  } catch {
    showToCopy(t, text);
  }
}

/**
 * Offers text to other apps, or else copies it.
 * @param {Translate} t
 * @param {string} text
 * @param {Say} say
 * @returns {Promise<boolean>} false if the player cancelled
 */
export async function share(t, text, say) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const wasCancelled = /** @type {Error} */ (error).name === "AbortError";
    if (wasCancelled) return false;
    await copy(t, text, say);
  }
  return true;
}
