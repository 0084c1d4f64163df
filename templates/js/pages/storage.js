import { openStorage } from "../store/storage.js";
import { h } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";

/** @returns {Promise<typeof import("./later.js")>} */
export const loadLater = () => import(SITE.later);

function reportTrouble() {
  const notice = showNotice("Storage is blocked or full, so results are not being saved. ");
  // Fetched now, and offered only once it is here, since the connection may not last.
  loadLater().then(
    ({ rescueResults }) =>
      notice.firstElementChild?.append(h("button", { onclick: () => rescueResults(storage) }, "Export them")),
    () => {},
  );
}

export const storage = openStorage(SITE.base, reportTrouble);
