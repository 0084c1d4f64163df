// What a page says of a day that cannot be played. It is loaded only then.

import { isDate } from "../../core/dates.js";
import { showClosed } from "../../player/placeholder.js";
import { longDate } from "../../text/dates.js";
import { fill, find, h, linkButton } from "../../ui/dom.js";

/** @import { Page } from "../../page/page.js" */

/**
 * @param {Page} page
 * @param {HTMLElement} root
 * @param {string} date as the address gives it
 */
export function explainClosedDay({ site, t, now }, root, date) {
  const wayOut = now().on >= site.first && linkButton(t("day.play_today"), site.base, "filled");
  if (isDate(date) && date >= site.first) {
    const title = t(date === site.first ? "day.first_opens" : "day.opens", { date: longDate(t, date) });
    // The day may have opened while this was loading.
    return date > now().on && showClosed(root, title, t("day.at_midnight"), wayOut);
  }
  const reason = isDate(date) ? t("day.before_first", { date: longDate(t, site.first) }) : t("day.bad_date");
  fill(find(".day"), h("h1", {}, t("day.daily")));
  showClosed(root, t("day.no_such_puzzle"), reason, wayOut);
}
