// Pupils share computers, so one may open a link to another's working.

import { newRecord, puzzleId } from "../../core/record.js";
import { loadNotes, saveNotes } from "../../store/practice-notes.js";
import { forgetRecord, loadRecord } from "../../store/records.js";
import { openDialog } from "../../ui/dialog.js";
import { find, h } from "../../ui/dom.js";
import { showNotice } from "../../ui/notice.js";

/** @import { Puzzle } from "../../core/record.js" */
/** @import { Page } from "../../page/page.js" */

/** The drafts in which a tab keeps its open target, its hints and a typed step. */
const DRAFTS = ["player", "step"];

/**
 * Offers to erase what was done on a puzzle. The offer is pointed out to whoever follows a link to one that is started.
 * @param {Page} page
 * @param {Puzzle} puzzle
 * @param {boolean} isFromLink
 */
export function offerFreshStart({ t, storage }, puzzle, isFromLink) {
  const blank = newRecord(puzzle);
  const id = puzzleId(puzzle);

  function startAfresh() {
    forgetRecord(storage, blank);
    saveNotes(storage, id, { spent: undefined });
    for (const name of DRAFTS) storage.draft(name).save("", null);
    location.reload();
  }

  const label = t("practice.afresh");
  const ask = () => openDialog(label, t("practice.afresh_warning"), t("transfer.keep"), [label, startAfresh, "danger"]);
  find("#nc_afresh").onclick = ask;
  const isStarted = loadRecord(storage, blank) || loadNotes(storage, id).spent;
  if (isStarted && isFromLink) showNotice(t, t("practice.started_earlier"), h("button", { onclick: ask }, label));
}
