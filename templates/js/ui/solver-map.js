// The colour map of every three-digit target.

import { counted } from "../rules/wording.js";
import { fill, find, h, set } from "./dom.js";

export const MAP_FROM = 100;
export const MAP_TO = 999;
const DARKEST = 6;
const UNREACHABLE = Number.MAX_VALUE;

/** @param {number} steps */
const shade = (steps) => (steps === UNREACHABLE ? "none" : Math.min(steps, DARKEST));

/** @param {(target: number) => void} onChoose */
export function createMap(onChoose) {
  const element = find("#nc_map");
  const cells = Array.from({ length: MAP_TO - MAP_FROM + 1 }, (_, i) =>
    h("button", { onclick: () => onChoose(MAP_FROM + i) }, MAP_FROM + i),
  );
  const blocks = Array.from({ length: cells.length / 100 }, (_, i) =>
    h("div", {}, ...cells.slice(i * 100, i * 100 + 100)),
  );
  const grid = h("div", { class: "hundreds", role: "group", "aria-label": "Map", onkeydown: moveByKey }, ...blocks);
  const note = h("p", { class: "lead" });
  // The answer itself may be several screens above. A screen reader has heard it already.
  const chosen = h("p", { class: "chosen", "aria-hidden": true });
  const legend = h("p", { class: "legend" });
  fill(element, h("h2", {}, `${MAP_FROM} to ${MAP_TO}, by fewest steps`), note, legend, grid, chosen);

  /** The map is one stop for Tab, and the arrows move within it. @param {HTMLElement} stop */
  function setTabStop(stop) {
    for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  function moveByKey(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -10, ArrowDown: 10, PageUp: -100, PageDown: 100 }[event.key];
    const next = by && cells[cells.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + by];
    if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    setTabStop(next);
    next.focus();
  }

  return {
    element,

    /** @param {string} text */
    showChosen: (text) => fill(chosen, text),

    /** @param {number | null} target */
    mark(target) {
      cells.forEach((cell, i) => {
        set(cell, { "aria-current": MAP_FROM + i === target || null });
      });
      setTabStop(cells[(target ?? 0) - MAP_FROM] ?? cells[0]);
    },

    /** @param {import("../solver/survey.js").Survey} results */
    show({ proven, fewest }, isSearching = false) {
      const steps = cells.map((_, i) => fewest.get(MAP_FROM + i) ?? UNREACHABLE);
      const missing = proven ? "no way" : "not found";
      const describe = (/** @type {number} */ n) => (n === UNREACHABLE ? missing : counted(n, "step"));
      cells.forEach((cell, i) => {
        set(cell, { "data-steps": shade(steps[i]), "aria-label": `${MAP_FROM + i}, ${describe(steps[i])}` });
      });
      const made = steps.filter((n) => n !== UNREACHABLE).length;
      const how = proven ? "can be made" : isSearching ? "found so far" : "were found before the search ended";
      fill(note, `${made} of ${cells.length} ${how}.`, made > 0 && " Choose one to solve it.");
      const kinds = new Map(steps.toSorted((a, b) => a - b).map((n) => [shade(n), n]));
      fill(
        legend,
        ...[...kinds].map(([kind, n]) =>
          h("span", { "data-steps": kind }, kind === DARKEST ? `${DARKEST} or more` : describe(n)),
        ),
      );
      element.hidden = false;
    },
  };
}
