import { splitNumbers } from "../core/input.js";
import { fill, h } from "./dom.js";

/** @import { Rules } from "../core/levels.js" */
/** @import { Translate } from "../text/messages.js" */

/**
 * Draws a key for each tile of a level. A key changes the field as typing would.
 * @param {Translate} t
 * @param {HTMLElement} element
 * @param {HTMLInputElement} field
 * @param {Rules} rules
 */
export function drawKeypad(t, element, field, { small, large }) {
  const edit = (/** @type {(tiles: string[]) => string[]} */ change) => () => {
    field.value = change(splitNumbers(field.value)).join(" ");
    field.scrollLeft = field.scrollWidth;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const key = (/** @type {number} */ tile) =>
    h(
      "button",
      { type: "button", class: large.includes(tile) && "large", onclick: edit((tiles) => [...tiles, `${tile}`]) },
      tile,
    );
  fill(
    element,
    ...[...new Set([...small, ...large])].sort((a, b) => a - b).map(key),
    h("button", { type: "button", class: "erase", onclick: edit((tiles) => tiles.slice(0, -1)) }, t("solver.delete")),
  );
}
