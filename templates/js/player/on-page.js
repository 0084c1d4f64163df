// A puzzle on a page of its own, as a day's page and practice are: the player, and the controls under it.

import { loadWithTimeout } from "../page/loading.js";
import { hasMadeTarget } from "../store/records.js";
import { startPlayer } from "./player.js";
import { printout } from "./printout.js";
import { remind } from "./reminders.js";

/** @import { Puzzle } from "../core/record.js" */
/** @import { Page } from "../page/page.js" */
/** @import { SummaryParts } from "./summary.js" */

/**
 * Few players use Present, so its script is fetched only when it is pressed.
 * @param {Page} page
 * @param {Puzzle} puzzle
 * @param {HTMLElement} button
 */
async function present(page, puzzle, button) {
  const script = await loadWithTimeout(page.site.present, (address) => import(address));
  await script.openPresentation(page, puzzle, button);
}

/**
 * Whoever has made a target needs no more telling how.
 * @param {Page} page
 */
function putGuidesAway({ storage }) {
  const { classList } = document.body;
  if (classList.contains("knows-how") || !hasMadeTarget(storage)) return;
  classList.add("knows-how");
  document.querySelector(".guide")?.removeAttribute("open");
}

/**
 * @param {Page} page
 * @param {HTMLElement} root
 * @param {Puzzle} puzzle
 * @param {SummaryParts} summaryParts
 */
export function playOnPage(page, root, puzzle, summaryParts) {
  const stopping = new AbortController();
  const { signal } = stopping;
  const player = startPlayer(page, root, puzzle, summaryParts, signal);
  const { sayInView } = player.caption;
  putGuidesAway(page);
  player.watch(() => putGuidesAway(page));
  root.append(printout(page.t, puzzle));
  const reminder = remind(page, puzzle, root.dataset.builtTo ?? "");

  document.querySelector("[data-use=print]")?.addEventListener("click", () => print(), { signal });
  document.querySelector("[data-use=present]")?.addEventListener(
    "click",
    ({ target }) =>
      present(page, puzzle, /** @type {HTMLElement} */ (target)).then(
        () => sayInView(""),
        () => sayInView(page.t("loading.part_failed"), "refused"),
      ),
    { signal },
  );
  // In practice, the address already sets the puzzle.
  for (const link of document.querySelectorAll(".uses a")) {
    const dayQuery = `${page.site.game && `game=${page.site.game}&`}from=${puzzle.date}`;
    Object.assign(link, { search: puzzle.date ? dayQuery : location.search });
  }
  return {
    ...player,

    /** Makes way for another puzzle on the same page. */
    stop() {
      stopping.abort();
      reminder?.remove();
    },
  };
}
