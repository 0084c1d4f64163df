// The solver's form, which holds the same query as the address.

import { isSwitchedOn, splitNumbers } from "../../core/input.js";
import { find } from "../../ui/dom.js";
import { ALL_SIGNS } from "./query.js";

const form = /** @type {HTMLFormElement} */ (find("#nc_query"));
const inputs = [...form.querySelectorAll("input")];

/** The fields that list tiles. */
const LISTS = ["tiles", "must-use"];
/**
 * The rows of signs, and what each has ticked at first.
 * @type {Record<string, string>}
 */
const DEFAULT_SIGNS = { ops: ALL_SIGNS, "must-sign": "" };

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** Leaves out whatever is at its default, to keep the address short. */
export function readForm() {
  const query = new URLSearchParams();
  for (const { name, type, value, checked } of inputs) {
    if (type === "text" && value.trim())
      query.set(name, LISTS.includes(name) ? `${splitNumbers(value)}` : value.trim());
    else if (checked && !(name in DEFAULT_SIGNS)) query.set(name, "1");
  }
  for (const [name, byDefault] of Object.entries(DEFAULT_SIGNS)) {
    const signs = new FormData(form).getAll(name).join("");
    if (signs !== byDefault) query.set(name, signs);
  }
  return query;
}

/**
 * @param {URLSearchParams} query
 * @param {Record<string, string>} signs those to tick in each row
 */
export function fillForm(query, signs = DEFAULT_SIGNS) {
  for (const input of inputs) {
    const value = query.get(input.name);
    if (input.name in signs) input.checked = signs[input.name].includes(input.value);
    else if (input.type === "checkbox") input.checked = isSwitchedOn(value);
    else input.value = LISTS.includes(input.name) ? splitNumbers(value ?? "").join(" ") : (value ?? "");
  }
}

/**
 * Unfolds the rules if a query sets any.
 * @param {URLSearchParams} query
 */
export function revealRules(query) {
  const rules = /** @type {HTMLDetailsElement} */ (find("#nc_rules"));
  rules.open ||= inputs.some((input) => rules.contains(input) && query.has(input.name));
}
