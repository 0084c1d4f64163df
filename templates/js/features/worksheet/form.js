// The worksheet's form, which holds the same query as the address.

import { isSwitchedOn } from "../../core/input.js";
import { levelChoice } from "../../page/level-choice.js";
import { find } from "../../ui/dom.js";
import { defaults, hasWeekends, KEYS, kindOf, newSeed } from "./query.js";

/** @import { Rules } from "../../core/levels.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Kind } from "./query.js" */

/**
 * Each kind of sheet keeps its own values, so that trying another kind loses nothing.
 * @param {Page} page
 * @param {Rules} siteRules
 * @param {URLSearchParams} initialQuery the address's query
 * @param {() => void} onChange
 */
export function createForm(page, siteRules, initialQuery, onChange) {
  const form = /** @type {HTMLFormElement} */ (find("#nc_order"));
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const { from, days, level, count, seed } = defaults(page, siteRules);
  /** @type {Record<Kind, Record<string, string>>} */
  const values = { days: { from, days }, random: { level, count, seed }, chosen: {} };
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
  find("#nc_random").prepend(
    levelChoice(page.t, siteRules, values.random.level.toLowerCase(), (name) => change("random", { level: name })),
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
      const query = new URLSearchParams(values[kind]);
      for (const key of ["level", "weekends"]) if (query.get(key) === "") query.delete(key);
      return { query, withAnswers: field("answers").checked };
    },
  };
}
