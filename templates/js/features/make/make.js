import { addDays, later } from "../../core/dates.js";
import { dealRack } from "../../core/deal.js";
import { InputError, splitNumbers } from "../../core/input.js";
import { MAX_TARGETS } from "../../core/record.js";
import { rulesOn } from "../../core/series.js";
import { keepInAddress } from "../../page/keep-address.js";
import { levelChoice, levelsOf, readLevel } from "../../page/level-choice.js";
import { queryText, readTitle } from "../../page/practice-link.js";
import { randomBelow } from "../../solver/random.js";
import { symbolList } from "../../text/steps.js";
import { button, fill, find } from "../../ui/dom.js";
import { drawKeypad } from "../../ui/keypad.js";
import { statusLine } from "../../ui/status.js";
import { readDraft } from "./draft.js";
import { createOutput } from "./output.js";
import { createPicker } from "./picker.js";

/** @import { Rules } from "../../core/levels.js" */
/** @import { Series } from "../../core/series.js" */
/** @import { Page } from "../../page/page.js" */

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (find(`#nc_maker [name=${name}]`));

/**
 * @param {Page} page
 * @param {URLSearchParams} query
 */
function fillFields({ site, now }, query) {
  field("tiles").value = splitNumbers(query.get("tiles") ?? "").join(" ");
  field("targets").value = splitNumbers(query.get("targets") ?? query.get("target") ?? "").join(" ");
  field("title").value = readTitle(query);
  field("date").value = query.get("date") ?? later(addDays(now().on, 1), site.first);
}

/** @param {string} level its name */
function readFields(level) {
  const numbers = (/** @type {string} */ name) => `${splitNumbers(field(name).value)}`;
  const values = {
    tiles: numbers("tiles"),
    targets: numbers("targets"),
    level,
    title: field("title").value,
    date: field("date").value,
  };
  return new URLSearchParams(Object.entries(values).filter(([, value]) => value));
}

/**
 * An unknown level gives the site's own, and the error to report.
 * @param {URLSearchParams} query
 * @param {Rules} siteRules
 */
function initialLevel(query, siteRules) {
  try {
    return { level: readLevel(query, siteRules) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { level: levelsOf(siteRules)[0], error };
  }
}

/**
 * @param {Page} page
 * @param {Series} series
 */
export function showMaker(page, series) {
  const { t } = page;
  const initialQuery = new URLSearchParams(location.search);
  const say = statusLine(find("#nc_status"));
  const showFailure = () => say(t("loading.part_failed"), "refused", button(t("loading.retry"), update));
  const showOutput = createOutput(page, series, toggle, showFailure);
  const siteRules = rulesOn(series, page.now().on);
  let { level, error: levelError } = initialLevel(initialQuery, siteRules);
  let picker = setUpLevel();

  function setUpLevel() {
    drawKeypad(t, find("#nc_keypad"), field("tiles"), level.rules);
    return createPicker(page, level.rules, toggle, showFailure);
  }

  /**
   * The bar under the map stays in view while targets are picked.
   * @param {string} text
   */
  function showPicked(text) {
    fill(find("#nc_picked span"), text);
    find("#nc_picked").hidden = !text;
  }

  /** @param {string} message */
  function showError(message) {
    say(message, "refused");
    showPicked(message);
  }

  function update() {
    const query = readFields(level.name);
    keepInAddress(queryText(query));
    const { rack, targets, error, isPlayable } = readDraft(query);
    picker.show(rack, targets);
    showOutput(isPlayable ? { rack, targets, level, title: readTitle(query), date: field("date").value } : undefined);
    showPicked(targets.join(" · "));
    if (error) showError(t(error.code, error.values));
    else if (isPlayable) say(t("make.ready", { signs: symbolList(t, level.rules.ops) }));
    else say(t(rack.length ? "make.need_targets" : "make.need_tiles"));
  }

  /**
   * Adds a target, or takes it away if it is there.
   * @param {number} target
   */
  function toggle(target) {
    const { rack, targets } = readDraft(readFields(level.name));
    const others = targets.filter((value) => value !== target);
    const isNew = others.length === targets.length;
    if (isNew && rack.includes(target)) return showError(t("practice.target_is_tile", { target }));
    if (isNew && targets.length >= MAX_TARGETS) return showError(t("make.full"));
    field("targets").value = (isNew ? [...others, target].sort((a, b) => a - b) : others).join(" ");
    update();
  }

  /** @param {string} name */
  function chooseLevel(name) {
    level = readLevel(new URLSearchParams({ level: name }), siteRules);
    picker.stop();
    picker = setUpLevel();
    update();
  }

  /**
   * Clears the targets, since they were picked for the old tiles.
   * @param {number[]} rack
   */
  function startOver(rack) {
    field("tiles").value = rack.join(" ");
    field("targets").value = "";
    update();
  }

  fillFields(page, initialQuery);
  find("#nc_rack").append(levelChoice(t, siteRules, level.name, chooseLevel));
  for (const name of ["tiles", "targets", "title", "date"]) field(name).oninput = update;
  find("#nc_random").onclick = () => startOver(dealRack(randomBelow, level.rules));
  find("#nc_clear").onclick = () => startOver([]);
  find("#nc_done").onclick = () => {
    find("#nc_made").scrollIntoView();
    find("#nc_made").focus({ preventScroll: true });
  };
  update();
  if (levelError) say(t(levelError.code, levelError.values), "refused");
}
