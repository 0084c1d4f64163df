// The page that makes a puzzle. An event changes the state, and then the page is drawn from it.

import { dealRack } from "../../core/deal.js";
import { isSameRules } from "../../core/levels.js";
import { pageAddress } from "../../page/addresses.js";
import { keepInAddress } from "../../page/keep-address.js";
import { readLevel } from "../../page/level-choice.js";
import { queryText } from "../../page/practice-link.js";
import { randomBelow } from "../../solver/random.js";
import { find } from "../../ui/dom.js";
import { copy, share } from "../../ui/share.js";
import { toggleTarget } from "./draft.js";
import { fieldsOfDay, otherDraws } from "./draws.js";
import { dailyLine, linkQuery } from "./output.js";
import { searchMap, searchWays } from "./searches.js";
import { dateRules, FIELDS, queryOf, stateFromQuery } from "./state.js";
import { createView, field } from "./view.js";

/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Say } from "../../ui/caption.js" */
/** @import { State } from "./state.js" */

/**
 * @param {Page} page
 * @param {Series} series
 */
export function showMaker(page, series) {
  const { site, t } = page;
  const today = page.now().on;
  const state = stateFromQuery(new URLSearchParams(location.search), series, today, site.first);
  const render = createView(page, series, {
    toggle,
    remove(target) {
      // The button is about to go, and the focus would go with it.
      find("#nc_made").focus({ preventScroll: true });
      toggle(target);
    },
    chooseLevel,
    choosePart: (index) => update({ part: Number(index) }),
    chooseDraw: ({ tiles, targets }) => edit({ tiles, targets }),
    retry: () => update({}),
  });

  /**
   * Changes the state, clears the last event's messages, and searches for whatever is now missing.
   * @param {Partial<State>} changes
   */
  function update(changes) {
    Object.assign(state, { refusal: undefined, sent: undefined, copied: undefined, hasFailed: false }, changes);
    keepInAddress(queryText(queryOf(state, site.game)));
    for (const search of [searchMap(page, state), searchWays(page, series, state)]) search.then(() => render(state));
    if (state.wantsDay) fillInDay();
    render(state);
  }

  const showFailure = () => render(Object.assign(state, { hasFailed: true }));

  function fillInDay() {
    fieldsOfDay(page, series, state).then((fields) => state.wantsDay && edit(fields), showFailure);
  }

  function offerDraws() {
    const { level, fields } = state;
    const isStillWanted = () => state.level === level && state.fields.date === fields.date;
    otherDraws(page, series, state).then((draws) => isStillWanted() && update({ draws }), showFailure);
  }

  /** @param {Partial<State["fields"]>} changes */
  function edit(changes) {
    // The draws were graded for the old date, and the first may be its own puzzle.
    if ("date" in changes) state.draws = undefined;
    state.fields = { ...state.fields, ...changes };
    state.wantsDay = false;
    const hasOtherRules = !state.level.name && !isSameRules(state.level.rules, dateRules(state.fields, series));
    if (hasOtherRules) chooseLevel("");
    else update({});
  }

  /** @param {number} target */
  function toggle(target) {
    const { text, refusal } = toggleTarget(state.fields, target);
    update({ fields: { ...state.fields, targets: text }, refusal });
  }

  /** @param {string} name */
  function chooseLevel(name) {
    const level = readLevel(new URLSearchParams({ level: name }), dateRules(state.fields, series));
    update({ level, part: 0, draws: undefined });
  }

  /**
   * @param {"sent" | "copied"} name
   * @returns {Say}
   */
  const reportIn =
    (name) =>
    (...message) => {
      state[name] = message;
      render(state);
    };

  for (const name of FIELDS) field(name).oninput = () => edit({ [name]: field(name).value });
  // The targets go too, since they were picked for the old tiles.
  find("#nc_random").onclick = () => edit({ tiles: dealRack(randomBelow, state.level.rules).join(" "), targets: "" });
  find("#nc_clear").onclick = () => edit({ tiles: "", targets: "" });
  find("#nc_draw").onclick = offerDraws;
  find("#nc_done").onclick = () => {
    find("#nc_made").scrollIntoView();
    find("#nc_made").focus({ preventScroll: true });
  };
  document.getElementById("nc_send")?.addEventListener("click", () => {
    const query = linkQuery(state, series);
    if (query) share(t, `${location.origin}${pageAddress(site, "practice", query)}`, reportIn("sent"));
  });
  find("#nc_copy").onclick = () => {
    const { line } = dailyLine(page, series, state);
    if (line) copy(t, line, reportIn("copied"));
  };
  update({ refusal: state.refusal });
}
