// Draws the page from its state.

import { isDate } from "../../core/dates.js";
import { isSameRules } from "../../core/levels.js";
import { MAX_TARGETS } from "../../core/record.js";
import { pageAddress } from "../../page/addresses.js";
import { levelChoice } from "../../page/level-choice.js";
import { longDate } from "../../text/dates.js";
import { paragraph, stepsText } from "../../text/messages.js";
import { symbolList } from "../../text/steps.js";
import { choice } from "../../ui/choice.js";
import { button, fill, find, h, set } from "../../ui/dom.js";
import { gradeBadge } from "../../ui/grade.js";
import { drawKeypad } from "../../ui/keypad.js";
import { createMap, holdPageHeight } from "../../ui/map.js";
import { statusLine } from "../../ui/status.js";
import { readDraft } from "./draft.js";
import { dailyLine, linkQuery } from "./output.js";
import { dateRules, FIELDS, mapRanges } from "./state.js";

/** @import { Rules } from "../../core/levels.js" */
/** @import { Puzzle } from "../../core/record.js" */
/** @import { Series } from "../../core/series.js" */
/** @import { Level } from "../../page/level-choice.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Survey } from "../../solver/survey.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Draw, State } from "./state.js" */

/**
 * @typedef {object} Actions
 * @property {(target: number) => void} toggle
 * @property {(target: number) => void} remove
 * @property {(name: string) => void} chooseLevel
 * @property {(index: string) => void} choosePart
 * @property {(draw: Draw) => void} chooseDraw
 * @property {() => void} retry
 */

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (find(`#nc_maker [name=${name}]`));

/**
 * Draws a part only when its arguments change, so that it keeps the focus and is not read aloud again.
 * @template {unknown[]} Values
 * @template Result
 * @param {(...values: Values) => Result} draw
 * @returns {(...values: Values) => Result}
 */
function memoize(draw) {
  /** @type {{values: Values, result: Result} | undefined} */
  let last;
  return (...values) => {
    if (!last || values.length !== last.values.length || values.some((value, i) => value !== last?.values[i]))
      last = { values, result: draw(...values) };
    return last.result;
  };
}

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

/**
 * @param {Page} page
 * @param {Series} series
 * @param {Actions} actions
 * @returns {(state: State) => void} render, which only draws
 */
export function createView(page, series, actions) {
  const { site, t } = page;
  const [say, saySent, sayNote] = ["#nc_status", "#nc_sent", "#nc_note"].map((id) => memoize(statusLine(find(id))));
  const retryButton = button(t("loading.retry"), actions.retry);

  /** @type {Element} */
  let levels = h("span");
  find("#nc_rack").append(levels);
  /** @type {Rules | undefined} */
  let listedRules;

  /**
   * The list changes only with the date's rules, and so never while it has the focus.
   * @param {State} state
   */
  function drawLevelChoice({ fields, level }) {
    const rules = dateRules(fields, series);
    if (listedRules && isSameRules(rules, listedRules)) return;
    const list = levelChoice(t, rules, level.name, actions.chooseLevel);
    levels.replaceWith(list);
    [levels, listedRules] = [list, rules];
  }

  const drawLevel = memoize((/** @type {Level} */ level) => {
    drawKeypad(t, find("#nc_keypad"), field("tiles"), level.rules);
    const options = mapRanges(level).map(([from, to], i) => [`${i}`, t("make.from_to", { from, to })]);
    fill(find("#nc_range"), options.length > 1 && choice("part", t("make.range"), options, "0", actions.choosePart));
  });

  const drawCells = memoize((/** @type {number} */ from, /** @type {number} */ to) =>
    createMap(t, find("#nc_map"), [from, to], actions.toggle),
  );

  const drawMap = memoize((/** @type {State["map"]} */ map) => {
    holdPageHeight();
    find("#nc_picker").hidden = !map;
    return map && colourMap(map.range, map.survey);
  });

  /**
   * @param {number[]} range
   * @param {Survey} survey
   */
  function colourMap([from, to], survey) {
    const cells = drawCells(from, to);
    const counts = { found: survey.fewest.size, total: to - from + 1 };
    cells.show(survey, t(survey.whyUnproven ? "solver_map.unproven" : "solver_map.count", counts));
    return cells;
  }

  const drawTargets = memoize((/** @type {Puzzle | undefined} */ puzzle) => {
    const chips = (puzzle?.targets ?? []).map(({ value, steps }) => {
      const note = steps ? stepsText(t, steps) : t("game.no_way");
      const label = t("make.remove", { target: value, steps: note });
      const onclick = () => actions.remove(value);
      return h("button", { "aria-label": label, onclick }, h("b", {}, value), h("small", {}, note));
    });
    const emptySlots = Array.from({ length: MAX_TARGETS - chips.length }, () => h("span"));
    fill(find("#nc_targets"), ...chips, ...emptySlots);
  });

  const drawOffers = memoize((/** @type {State["draws"]} */ draws) => {
    const offers = (draws ?? []).map((draw) => {
      const parts = [h("span", {}, draw.tiles), " ", h("b", {}, draw.targets), " ", gradeBadge(t, draw.grade)];
      return { draw, element: h("button", { onclick: () => actions.chooseDraw(draw) }, ...parts) };
    });
    fill(find("#nc_draws"), ...offers.map(({ element }) => element));
    return offers;
  });

  /**
   * @param {State} state
   * @param {Draft} draft
   */
  function drawStatus(state, draft) {
    const error = state.refusal ?? draft.error;
    const mistake = error && t(error.code, error.values);
    if (state.hasFailed) say(t("loading.part_failed"), "refused", retryButton);
    else if (mistake) say(mistake, "refused");
    else if (draft.isPlayable) say(t("make.ready", { signs: symbolList(t, state.level.rules.ops) }));
    else say(t(draft.rack.length ? "make.need_targets" : "make.need_tiles"));

    // The bar under the map stays in view while targets are picked.
    const picked = mistake ?? draft.targets.join(" · ");
    fill(find("#nc_picked span"), picked);
    find("#nc_picked").hidden = !picked;
  }

  /** @param {State} state */
  function drawOutput(state) {
    const query = linkQuery(state, series);
    setEnabled("nc_play", !!query, pageAddress(site, "practice", query));
    setEnabled("nc_worksheet", !!query, pageAddress(site, "worksheet", query));
    setEnabled("nc_send", !!query);
    saySent(...(state.sent ?? [""]));

    const { line, note } = dailyLine(page, series, state);
    /** @type {HTMLTextAreaElement} */ (find("#nc_line")).value = line;
    setEnabled("nc_copy", !!line);
    sayNote(...(state.copied ?? [note, line || !note ? "shown" : "refused"]));
  }

  return function render(state) {
    // Writing the same text again would clear a date that is half typed.
    for (const name of FIELDS) if (field(name).value !== state.fields[name]) field(name).value = state.fields[name];
    const draft = readDraft(state.fields);
    if (state.isReplacing && isDate(state.fields.date)) {
      const day = t("make.in_place_of", { date: longDate(t, state.fields.date) });
      fill(find(".title + .lead"), paragraph(site.games.length > 1 && `${site.gameTitle}.`, day));
    }
    drawLevelChoice(state);
    drawLevel(state.level);
    drawMap(state.map)?.press(draft.targets);
    drawTargets(state.puzzle);
    for (const { draw, element } of drawOffers(state.draws))
      set(element, { "aria-pressed": `${draw.tiles === state.fields.tiles && draw.targets === state.fields.targets}` });
    drawStatus(state, draft);
    drawOutput(state);
  };
}
