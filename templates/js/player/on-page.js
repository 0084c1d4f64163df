import { find } from "../ui/dom.js";
import { mountPlayer } from "./player.js";

/** @import { Puzzle } from "../core/record.js" */
/** @import { Page } from "../page/page.js" */

const isInstalled = () => matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");

/**
 * Mounts the player on a page that is given over to it, as a day's page and practice are.
 * @param {Page} page
 * @param {HTMLElement} root
 * @param {Puzzle} puzzle
 */
export function playOnPage(page, root, puzzle) {
  const loadRest = async () => (await page.loadExtras()).aroundPuzzle(root, puzzle);
  // A first visit has nothing to be reminded of, and should load nothing more.
  if (page.storage.keys().length || isInstalled()) page.tell((extras) => extras.aroundPuzzle(root, puzzle).remind());
  const player = mountPlayer(root, puzzle, {
    ...page,
    keys: window,
    scoreBar: find(".day"),
    loadFeedback: async (game) => (await loadRest()).feedback(game),
  });
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-use]"))) {
    button.onclick = () =>
      loadRest()
        .then((rest) => rest.use(button))
        .then(
          () => player.say(""),
          () => player.say(page.t("loading.part_failed"), "refused"),
        );
  }
  // The printout must be here by the time the P of Ctrl+P goes down.
  addEventListener("keydown", (event) => (event.ctrlKey || event.metaKey) && loadRest().catch(() => {}));
  // In practice, the address already sets the puzzle.
  for (const link of document.querySelectorAll(".uses a")) {
    Object.assign(link, { search: puzzle.date ? `from=${puzzle.date}` : location.search });
  }
  return player;
}
