// What the finished puzzle can be used for: links to it, and its line for puzzles.csv.

import { isDate } from "../../core/dates.js";
import { MAX_TARGETS } from "../../core/record.js";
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

/** @typedef {{rack: number[], targets: number[], level: Level, title: string, date: string}} CustomPuzzle */

/**
 * @param {Page} page
 * @param {Series} series
 * @param {(target: number) => void} onRemove
 * @param {() => void} onFailure
 */
export function createOutput({ site, t, search, now }, series, onRemove, onFailure) {
  const line = /** @type {HTMLTextAreaElement} */ (find("#nc_line"));
  const say = statusLine(find("#nc_note"));
  const sayShared = statusLine(find("#nc_sent"));
  /** @type {CustomPuzzle | undefined} */
  let shown;
  let playAddress = "";

  /**
   * The owner may have hidden the page that a control leads to.
   * @param {string} id
   * @param {boolean} isEnabled
   * @param {string} [href]
   */
  function setEnabled(id, isEnabled, href) {
    const control = document.getElementById(id);
    if (control) set(control, { "aria-disabled": !isEnabled || null, href: isEnabled ? href : null });
  }

  /** @param {CustomPuzzle} [custom] */
  function showLinks(custom) {
    const query = custom ? puzzleQuery(custom.rack, custom.targets, custom.level.name) : "";
    const title = custom?.title ? `&${new URLSearchParams({ title: custom.title })}` : "";
    playAddress = `${site.base}practice/${query}${title}`;
    setEnabled("nc_play", !!custom, playAddress);
    setEnabled("nc_send", !!custom);
    setEnabled("nc_worksheet", !!custom, `${site.base}worksheet/${query}${title}`);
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
    const emptySlots = Array.from({ length: MAX_TARGETS - chips.length }, () => h("span"));
    fill(find("#nc_targets"), ...chips, ...emptySlots);
  }

  /**
   * Gives the line only if the build would accept it.
   * @param {CustomPuzzle} custom
   * @param {Puzzle} daily solved with the site's signs
   */
  function showLine({ rack, targets, title, date }, daily) {
    const target = daily.targets.find(({ steps }) => !steps)?.value;
    if (target) return say(t("make.not_daily", { target, signs: symbolList(t, rulesOn(series, date).ops) }), "refused");
    if (!isDate(date) || date < site.first)
      return say(t("make.bad_date", { date: longDate(t, site.first) }), "refused");
    line.value = csvLine(date, rack, targets, title);
    setEnabled("nc_copy", true);
    const warning = series.own[date] ? t("make.date_taken") : date <= now().on && t("make.date_open");
    say(paragraph(t("make.line_use", { date: longDate(t, date) }), warning));
  }

  document.getElementById("nc_send")?.addEventListener("click", () => {
    if (shown) share(t, location.origin + playAddress, sayShared);
  });
  find("#nc_copy").onclick = () => line.value && copy(t, line.value, say);
  showTargets([]);

  /** @param {CustomPuzzle} [custom] absent while there is no puzzle */
  return async function show(custom) {
    shown = custom;
    showLinks(custom);
    sayShared("");
    line.value = "";
    setEnabled("nc_copy", false);
    if (!custom) {
      say("");
      return showTargets([]);
    }
    try {
      const { rack, targets, level } = custom;
      const puzzle = await search("chosen", rack, targets, level.rules);
      const dayRules = rulesOn(series, custom.date);
      const daily = level.rules.ops === dayRules.ops ? puzzle : await search("chosen", rack, targets, dayRules);
      if (shown !== custom) return;
      showTargets(puzzle.targets);
      showLine(custom, daily);
    } catch {
      if (shown !== custom) return;
      showTargets([]);
      onFailure();
    }
  };
}
