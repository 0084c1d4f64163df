import { addDays, shortDate } from "../rules/dates.js";
import { dayAddress, puzzleNumber } from "./addresses.js";
import { fill, find, h } from "./dom.js";

/**
 * Names a day above its board, between links to its neighbours.
 * @param {string} date @param {string} builtTo
 * @returns {(today: string) => void} shows each link once its day has opened
 */
export function drawDayBar(date, builtTo) {
  const [before, after] = [addDays(date, -1), addDays(date, 1)];
  const previous = h("a", { rel: "prev", href: dayAddress(before, builtTo), "aria-label": "Previous puzzle" }, "‹");
  const next = h("a", { rel: "next", href: dayAddress(after, builtTo), "aria-label": "Next puzzle" }, "›");
  fill(find(".day"), previous, h("h1", {}, h("b", {}, `#${puzzleNumber(date)}`), ` · ${shortDate(date)}`), next);
  return (today) => {
    previous.hidden = before < SITE.first || before > today;
    next.hidden = date >= today;
  };
}
