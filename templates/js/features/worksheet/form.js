// The worksheet's form, which holds the same query as the address.

import { isSwitchedOn } from "../../core/input.js";
import { dateForLink, levelChoice, siteRulesIn, tableChoice } from "../../page/level-choice.js";
import { find } from "../../ui/dom.js";
import { defaults, hasWeekends, KEYS, kindOf, newSeed } from "./query.js";

/** @import { Game } from "../../core/schedule.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Kind } from "./query.js" */

/**
 * Each kind of sheet keeps its own values, so that trying another kind loses nothing.
 * @param {Page} page
 * @param {Game} game
 * @param {URLSearchParams} initialQuery the address's query
 * @param {() => void} onChange
 */
export function createForm(page, game, initialQuery, onChange) {
  const form = /** @type {HTMLFormElement} */ (find("#nc_order"));
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  // A link with a seed has its puzzles already, so today has no say in its rules.
  const date = initialQuery.get("date") || (initialQuery.get("seed") ? "" : dateForLink(game, page.now().on));
  const siteRules = siteRulesIn(new URLSearchParams({ date }), game);
  const { from, days, level, count, seed } = defaults(page, siteRules);
  /** @type {Record<Kind, Record<string, string>>} */
  const values = { days: { from, days }, random: { level, date, table: "", count, seed }, chosen: {} };
  let kind = kindOf(initialQuery);
  for (const key of KEYS[kind]) {
    const value = initialQuery.get(key);
    if (value || (value === "" && kind === "chosen")) values[kind][key] = value;
  }

  /** @param {Kind} next */
  function showKind(next) {
    kind = next;
    field("kind").value = kind;
    find("#nc_shuffle").hidden = kind !== "random";
  }

  /**
   * Changing a field also chooses the kind of sheet that it belongs to.
   * @param {Kind} next
   * @param {Record<string, string>} [changes]
   */
  function change(next, changes) {
    Object.assign(values[next], changes);
    showKind(next);
    onChange();
  }

  for (const [fieldKind, name] of /** @type {const} */ ([
    ["days", "from"],
    ["days", "days"],
    ["random", "count"],
  ])) {
    field(name).value = values[fieldKind][name];
    field(name).oninput = () => change(fieldKind, { [name]: field(name).value });
  }
  for (const radio of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name=kind]")))
    radio.onchange = () => change(/** @type {Kind} */ (radio.value));
  const chosenLevel = values.random.level.toLowerCase();
  // The table on show stays when the level changes.
  values.random.table ||= `${(!chosenLevel && siteRules.table) || ""}`;
  if (siteRules.table) values.random.table ||= "0";
  find("#nc_random").prepend(
    levelChoice(page.t, siteRules, chosenLevel, (name) => change("random", { level: name })),
    tableChoice(page.t, siteRules, values.random.table, (table) => change("random", { table })),
  );
  field("weekends").checked = !hasWeekends(initialQuery);
  field("weekends").onchange = () => change("days", { weekends: field("weekends").checked ? "no" : "" });
  field("answers").checked = isSwitchedOn(initialQuery.get("answers"));
  field("answers").onchange = onChange;
  find("#nc_shuffle").onclick = () => change("random", { seed: newSeed() });
  find("#nc_chosen").hidden = kind !== "chosen";
  showKind(kind);

  return {
    read() {
      const query = new URLSearchParams({ game: page.site.game, ...values[kind] });
      if (query.get("level")) query.delete("date");
      for (const key of ["game", "level", "date", "table", "weekends"]) if (query.get(key) === "") query.delete(key);
      return { query, withAnswers: field("answers").checked };
    },
  };
}
