import "./every-page.js";
import { longDate } from "../rules/dates.js";
import { statsOf } from "../rules/stats.js";
import { InputError } from "../rules/tiles.js";
import { counted } from "../rules/wording.js";
import { storedDays } from "../store/records.js";
import { checkImportSize, eraseResults, exportResults, importResults } from "../store/transfer.js";
import { openDialog } from "../ui/dialog.js";
import { fill, find, h } from "../ui/dom.js";
import { copy } from "../ui/share.js";
import { figures, scoreColumns, targetRows } from "../ui/stats.js";
import { now, watchDate } from "./clock.js";
import { storage } from "./storage.js";

/** @import { Say } from "../ui/caption.js" */

const pasted = /** @type {HTMLTextAreaElement} */ (find("#nc_pasted"));
const picker = /** @type {HTMLInputElement} */ (find("#nc_file"));

/** @type {Say} */
function say(message, tone = "shown") {
  const status = find("#nc_status");
  status.className = `outcome ${tone}`;
  fill(status, message);
  status.scrollIntoView({ block: "nearest" });
}

function draw() {
  const { records, unreadable } = storedDays(storage);
  const stats = statsOf(records, now().on);
  fill(find("#nc_figures"), ...figures(stats));
  fill(find("#nc_chart"), ...scoreColumns(stats));
  fill(find("#nc_targets"), ...targetRows(stats));
  find("#nc_empty").hidden = stats.played > 0;
  fill(
    find("#nc_unreadable"),
    unreadable.length > 0 &&
      `Left out above: ${counted(unreadable.length, "stored record")}, damaged or from a newer release. Nothing has been erased.`,
  );
}

function download() {
  const href = URL.createObjectURL(new Blob([exportResults(storage)], { type: "application/json" }));
  const name = `numberchain-results-${now().on}.json`;
  h("a", { href, download: name }).click();
  say(`Exported as ${name}.`);
}

/** Unlike `file.text()`, a FileReader knows UTF-16. @param {File} file @returns {Promise<string>} */
const readText = (file) =>
  new Promise((resolve, reject) => {
    checkImportSize(file.size);
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new InputError("That file could not be read."));
    reader.readAsText(file);
  });

/** @param {string | Promise<string>} text @returns {Promise<boolean>} whether all of it is now stored */
async function bringIn(text) {
  try {
    const { added, updated, unchanged, lowered, skipped } = importResults(storage, await text);
    draw();
    if (storage.hasUnsaved()) {
      say("Storage is blocked or full, so these results will be gone when you leave. Keep your export.", "refused");
      return false;
    }
    storage.persist();
    const days = lowered.slice(0, 3).map(longDate).join(", ") + (lowered.length > 3 ? " and others" : "");
    const rest = skipped ? ` ${counted(skipped, "record")} in it could not be read, so keep the export.` : "";
    const caveat = days && ` A target’s first finish is the one that stands, which lowers the score of ${days}.`;
    say(`Imported: ${counted(added, "new day")}, ${updated} updated, ${unchanged} already here.${caveat}${rest}`);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    say(`${error.message} Nothing was changed.`, "refused");
    return false;
  }
}

function erase() {
  eraseResults(storage);
  draw();
  say("Your results have been erased.");
}

find("#nc_download").onclick = download;
find("#nc_copy").onclick = () => copy(exportResults(storage), say);
find("#nc_choose").onclick = () => picker.click();
picker.onchange = async () => {
  if (picker.files?.length) await bringIn(readText(picker.files[0]));
  picker.value = "";
};
find("#nc_import").onclick = async () => {
  if (await bringIn(pasted.value)) pasted.value = "";
};
find("#nc_erase").onclick = () =>
  openDialog("Erase all results?", "This cannot be undone. Export them first if you may want them back.", "Keep them", [
    "Erase",
    erase,
    "danger",
  ]);

watchDate(draw);
storage.watch(draw);
