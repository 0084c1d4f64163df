// Exporting, importing and erasing results.

import { InputError } from "../../core/input.js";
import { isForAnotherPuzzle } from "../../core/series.js";
import { requestPersistence } from "../../store/records.js";
import { storageOfGame } from "../../store/storage.js";
import { checkImportSize, eraseResults, exportResults, importResults } from "../../store/transfer.js";
import { paragraph } from "../../text/messages.js";
import { openDialog } from "../../ui/dialog.js";
import { find, h } from "../../ui/dom.js";
import { copy } from "../../ui/share.js";
import { statusLine } from "../../ui/status.js";

/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Say } from "../../ui/caption.js" */

/** @type {Say} */
function say(message, tone) {
  const status = find("#nc_status");
  statusLine(status)(message, tone);
  status.scrollIntoView({ block: "nearest" });
}

/**
 * Unlike `file.text()`, a FileReader decodes UTF-16 too.
 * @param {File} file
 * @returns {Promise<string>}
 */
const readText = (file) =>
  new Promise((resolve, reject) => {
    checkImportSize(file.size);
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new InputError("transfer.unreadable_file"));
    reader.readAsText(file);
  });

/**
 * @param {Page} page
 * @param {Series} series
 * @param {() => void} onChange
 * @returns {(hasNoStats: boolean) => void} draws the form, which is folded unless it is all that the page has
 */
export function createTransferForm({ site, t, storage, now }, series, onChange) {
  const fold = /** @type {HTMLDetailsElement} */ (find("#nc_move"));
  const pasted = /** @type {HTMLTextAreaElement} */ (find("#nc_pasted"));
  const picker = /** @type {HTMLInputElement} */ (find("#nc_file"));

  function download() {
    const href = URL.createObjectURL(new Blob([exportResults(storage)], { type: "application/json" }));
    const file = `numberchain-results-${now().on}.json`;
    h("a", { href, download: file }).click();
    say(t("transfer.exported", { file }));
  }

  /**
   * @param {string | Promise<string>} text
   * @returns {Promise<boolean>} whether all of it is now stored
   */
  async function importText(text) {
    try {
      const { added, updated, unchanged, games, matches, skipped } = importResults(storage, await text);
      onChange();
      if (storage.hasUnsaved()) {
        say(t("transfer.not_stored"), "refused");
        return false;
      }
      requestPersistence(storage);
      const imported = games.find(({ name }) => name === site.game)?.records ?? [];
      const others = imported.filter((record) => isForAnotherPuzzle(record, series)).length;
      say(
        paragraph(
          t("transfer.imported", { count: added, updated, unchanged }),
          matches && t("transfer.matches", { count: matches }),
          others && t("transfer.others", { count: others }),
          skipped && t("transfer.skipped", { count: skipped }),
        ),
      );
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      say(paragraph(t(error.code, error.values), t("transfer.unchanged")), "refused");
      return false;
    }
  }

  function erase() {
    eraseResults(storage);
    onChange();
    // The button that had the focus has gone.
    find("#nc_move summary").focus();
    say(t("transfer.erased"));
  }

  find("#nc_download").onclick = download;
  find("#nc_copy").onclick = () => copy(t, exportResults(storage), say);
  find("#nc_choose").onclick = () => picker.click();
  picker.onchange = async () => {
    if (picker.files?.length) await importText(readText(picker.files[0]));
    picker.value = "";
  };
  find("#nc_import").onclick = async () => {
    if (await importText(pasted.value)) pasted.value = "";
  };
  find("#nc_erase").onclick = () =>
    openDialog(t("transfer.erase_title"), t("transfer.erase_warning"), t("transfer.keep"), [
      t("transfer.erase"),
      erase,
      "danger",
    ]);

  fold.hidden = false;
  if (location.hash === `#${fold.id}`) fold.open = true;

  return (hasNoStats) => {
    fold.open ||= hasNoStats;
    // Another game may have results, and these buttons act on all of them.
    const isEmpty = !storageOfGame(storage, "").keys().length;
    for (const id of ["#nc_export", "#nc_erase"]) find(id).hidden = isEmpty;
  };
}
