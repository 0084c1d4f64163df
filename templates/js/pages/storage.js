import { openStorage } from "../store/storage.js";
import { h } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";

/** @returns {Promise<typeof import("./later.js")>} */
export const loadLater = () => import(SITE.later);

function reportTrouble() {
  const rescue = h("button", { onclick: async () => (await loadLater()).rescueResults(storage) }, "Export them");
  showNotice("Storage is blocked or full, so results are not being saved. ", rescue);
}

export const storage = openStorage(SITE.base, reportTrouble);
