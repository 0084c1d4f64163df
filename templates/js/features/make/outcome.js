// What the finished puzzle can be used for: links to it, and its line for puzzles.csv.

import { isDate } from "../../core/dates.js";
import { MOST_TARGETS } from "../../core/record.js";
import { rulesOn } from "../../core/series.js";
import { puzzleQuery } from "../../page/practice-link.js";
import { longDate } from "../../text/dates.js";
import { paragraph, stepsText } from "../../text/messages.js";
import { symbolList } from "../../text/steps.js";
import { fill, find, h, set } from "../../ui/dom.js";
import { copy, share } from "../../ui/share.js";
import { statusLine } from "../../ui/status.js";
import { csvLine } from "./csv.js";

/** @import { Puzzle } from "../../core/record.js" */
/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Level } from "../../page/level-choice.js" */

/** @typedef {{rack: number[], targets: number[], level: Level, title: string, date: string}} Made */

/**
 * @param {Page} page
 * @param {Series} series
 * @param {(target: number) => void} onRemove
 * @param {() => void} onFailure
 */
export function createOutcome({ site, t, search, now }, series, onRemove, onFailure) {
  const line = /** @type {HTMLTextAreaElement} */ (find("#nc_line"));
  const say = statusLine(find("#nc_note"));
  const saySent = statusLine(find("#nc_sent"));
  /** @type {Made | undefined} */
  let shown;
  let playAddress = "";

  /**
   * The owner may have hidden the page that a control leads to.
   * @param {string} id
   * @param {boolean} isReady
   * @param {string} [href]
   */
  function offer(id, isReady, href) {
    const control = document.getElementById(id);
    if (control) set(control, { "aria-disabled": !isReady || null, href: isReady ? href : null });
  }

  /** @param {Made} [made] */
  function showLinks(made) {
    const query = made ? puzzleQuery(made.rack, made.targets, made.level.name) : "";
    const title = made?.title ? `&${new URLSearchParams({ title: made.title })}` : "";
    playAddress = `${site.base}practice/${query}${title}`;
    offer("nc_play", !!made, playAddress);
    offer("nc_send", !!made);
    offer("nc_worksheet", !!made, `${site.base}worksheet/${query}${title}`);
  }

  /** @param {Puzzle["targets"]} targets */
  function showTargets(targets) {
    const chips = targets.map(({ value, steps }) => {
      const note = steps ? stepsText(t, steps) : t("game.no_way");
      const onclick = () => {
        // The button is about to go, and the focus would go with it.
        find("#nc_made").focus({ preventScroll: true });
        onRemove(value);
      };
      const label = t("make.remove", { target: value, steps: note });
      return h("button", { "aria-label": label, onclick }, h("b", {}, value), h("small", {}, note));
    });
    const gaps = Array.from({ length: MOST_TARGETS - chips.length }, () => h("span"));
    fill(find("#nc_targets"), ...chips, ...gaps);
  }

  /**
   * Gives the line only if the build would take it.
   * @param {Made} made
   * @param {Puzzle} daily solved with the site's signs
   */
  function showLine({ rack, targets, title, date }, daily) {
    const target = daily.targets.find(({ steps }) => !steps)?.value;
    if (target) return say(t("make.not_daily", { target, signs: symbolList(t, rulesOn(series, date).ops) }), "refused");
    if (!isDate(date) || date < site.first)
      return say(t("make.bad_date", { date: longDate(t, site.first) }), "refused");
    line.value = csvLine(date, rack, targets, title);
    offer("nc_copy", true);
    const caution = series.own[date] ? t("make.date_taken") : date <= now().on && t("make.date_open");
    say(paragraph(t("make.line_use", { date: longDate(t, date) }), caution));
  }

  document.getElementById("nc_send")?.addEventListener("click", () => {
    if (shown) share(t, location.origin + playAddress, saySent);
  });
  find("#nc_copy").onclick = () => line.value && copy(t, line.value, say);
  showTargets([]);

  /** @param {Made} [made] absent while there is no puzzle */
  return async function show(made) {
    shown = made;
    showLinks(made);
    saySent("");
    line.value = "";
    offer("nc_copy", false);
    if (!made) {
      say("");
      return showTargets([]);
    }
    try {
      const { rack, targets, level } = made;
      const puzzle = await search("chosen", rack, targets, level.rules);
      const dayRules = rulesOn(series, made.date);
      const daily = level.rules.ops === dayRules.ops ? puzzle : await search("chosen", rack, targets, dayRules);
      if (shown !== made) return;
      showTargets(puzzle.targets);
      showLine(made, daily);
    } catch {
      if (shown !== made) return;
      showTargets([]);
      onFailure();
    }
  };
}
