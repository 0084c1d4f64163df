// The solver's form, which holds the same query as the address.

import { splitNumbers } from "../rules/tiles.js";
import { isSwitchedOn } from "../solver/query.js";
import { fill, find, h } from "./dom.js";

const KEYPAD = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100];
const ALL_SIGNS = "+-*/";

const form = /** @type {HTMLFormElement} */ (find("#nc_query"));
const inputs = [...form.querySelectorAll("input")];

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** Leaves out whatever is at its default, to keep the address short. */
export function readForm() {
  const query = new URLSearchParams();
  for (const { name, type, value, checked } of inputs) {
    if (type === "text" && value.trim()) query.set(name, name === "tiles" ? `${splitNumbers(value)}` : value.trim());
    else if (checked && name !== "ops") query.set(name, "1");
  }
  const signs = new FormData(form).getAll("ops").join("");
  if (signs !== ALL_SIGNS) query.set("ops", signs);
  return query;
}

/** @param {URLSearchParams} query @param {string} signs those that the query allows */
export function fillForm(query, signs = ALL_SIGNS) {
  for (const input of inputs) {
    const value = query.get(input.name);
    if (input.name === "ops") input.checked = signs.includes(input.value);
    else if (input.type === "checkbox") input.checked = isSwitchedOn(value);
    else input.value = input.name === "tiles" ? splitNumbers(value ?? "").join(" ") : (value ?? "");
  }
  const rules = /** @type {HTMLDetailsElement} */ (find("#nc_rules"));
  rules.open ||= inputs.some((input) => rules.contains(input) && query.has(input.name));
}

export function drawKeypad() {
  const edit = (/** @type {(tiles: string[]) => string[]} */ change) => () => {
    field("tiles").value = change(splitNumbers(field("tiles").value)).join(" ");
    field("tiles").scrollLeft = field("tiles").scrollWidth;
  };
  fill(
    find("#nc_keypad"),
    ...KEYPAD.map((tile) =>
      h(
        "button",
        { type: "button", class: tile > 10 && "large", onclick: edit((tiles) => [...tiles, `${tile}`]) },
        tile,
      ),
    ),
    h("button", { type: "button", class: "erase", onclick: edit((tiles) => tiles.slice(0, -1)) }, "Delete"),
  );
}
