// What a game does not need before the first move. The page fetches this script when it does.

import { explainClosedDay } from "../features/day/closed-day.js";
import { offerNewDay, reportStorageTrouble } from "../page/notices.js";
import { aroundPuzzle, tryStyles } from "../player/around.js";
import { createTranslator } from "../text/messages.js";

/** @import { Page } from "../page/page.js" */
/** @typedef {ReturnType<typeof extrasFor>} Extras */

await tryStyles(EXTRA_STYLES);

/** @param {Page} lender the page's own script, whose services are shared but whose messages are not these */
export function extrasFor(lender) {
  const page = { ...lender, t: createTranslator(SITE.language, MESSAGES) };
  return {
    aroundPuzzle: aroundPuzzle.bind(null, page, EXTRA_STYLES),
    explainClosedDay: explainClosedDay.bind(null, page),
    offerNewDay: offerNewDay.bind(null, page),
    reportStorageTrouble: reportStorageTrouble.bind(null, page),
  };
}
