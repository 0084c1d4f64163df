import "./every-page.js";
import { practiceQuery, readPracticeQuery } from "../rules/practice.js";
import { InputError } from "../rules/tiles.js";
import { forgetOldPractice } from "../store/records.js";
import { showClosed, showLoadFailure } from "../ui/closed.js";
import { find, h, linkButton } from "../ui/dom.js";
import { startGame } from "../ui/game.js";
import { share } from "../ui/share.js";
import { createSummary } from "../ui/summary.js";
import { now } from "./clock.js";
import { search } from "./searcher.js";
import { storage } from "./storage.js";

/** @import { Puzzle } from "../rules/record.js" */

const address = `${SITE.base}practice/`;

/** @returns {Promise<Puzzle>} */
async function choosePuzzle() {
  const query = new URLSearchParams(location.search);
  if (!["tiles", "targets", "target"].some((name) => query.has(name))) {
    return { ...(await search("draw", `${Math.random()}`, now().on)), date: null };
  }
  const { rack, targets } = readPracticeQuery(query);
  return { date: null, rack, targets: await search("targets", rack, targets) };
}

/** @param {Puzzle} puzzle */
function play(puzzle) {
  const values = puzzle.targets.map((target) => target.value);
  history.replaceState(null, "", address + practiceQuery(puzzle.rack, values));
  forgetOldPractice(storage);
  const summary = createSummary(`${SITE.title} practice`, location.pathname + location.search, () => [
    h("p", {}, "Practice stays out of your stats."),
    linkButton("Play another", address, "filled"),
  ]);
  const { say } = startGame(puzzle, { storage, now, search, loadSummary: async () => summary });
  const send = find("#nc_send");
  send.hidden = false;
  send.onclick = () => share(location.href, say);
}

choosePuzzle().then(play, (error) => {
  if (!(error instanceof InputError)) return showLoadFailure();
  showClosed("This link sets no puzzle", error.message, linkButton("Play a random one", address, "filled"));
});
