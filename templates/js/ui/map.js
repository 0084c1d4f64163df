// The colour map of a range of targets, in blocks of a hundred. The solver and /make/ both show it.

import { fill, h, set } from "./dom.js";
import { gradeBadge } from "./grade.js";
import { shadesByDifficulty, shadesBySteps } from "./map-shades.js";

/** @import { Translate } from "../text/messages.js" */
/** @import { Survey } from "../solver/survey.js" */

/** Keeps the page from shrinking above the bottom of the screen. Call it before taking something tall away. */
export const holdPageHeight = () =>
  document.documentElement.style.setProperty("--scrolled-height", `${scrollY + innerHeight}px`);

/**
 * @param {Translate} t
 * @param {HTMLElement} element
 * @param {number[]} range its first and last value
 * @param {(target: number) => void} onChoose
 * @param {HTMLElement} [controls] shown above the legend
 */
export function createMap(t, element, [from, to], onChoose, controls) {
  const cells = Array.from({ length: to - from + 1 }, (_, i) =>
    h("button", { onclick: () => onChoose(from + i) }, from + i),
  );
  // Each column holds the numbers that end in one digit.
  cells[0].style.gridColumnStart = `${(from % 10) + 1}`;
  const blocks = [];
  for (let hundred = from - (from % 100); hundred <= to; hundred += 100)
    blocks.push(h("div", {}, ...cells.slice(Math.max(hundred - from, 0), hundred + 100 - from)));
  const grid = h(
    "div",
    { class: "hundreds", role: "group", "aria-label": t("solver_map.name"), "data-quick": true, onkeydown: moveByKey },
    ...blocks,
  );
  const note = h("p", { class: "lead" });
  // The answer itself may be several screens above. A screen reader has heard it already.
  const chosen = h("p", { class: "chosen", "aria-hidden": true });
  const legend = h("p", { class: "legend" });
  const title = h("h2", {}, t("solver_map.title", { from, to }));
  fill(element, title, note, controls, legend, grid, chosen);

  /**
   * The map is one stop for Tab, and the arrows move within it.
   * @param {HTMLElement} stop
   */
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

    /** @param {number | null} target the one that is being solved */
    mark(target) {
      cells.forEach((cell, i) => {
        set(cell, { "aria-current": from + i === target || null });
      });
      setTabStop(cells[(target ?? 0) - from] ?? cells[0]);
    },

    /**
     * Shows the cells as switches.
     * @param {number[]} targets those that are on
     */
    press(targets) {
      cells.forEach((cell, i) => {
        set(cell, { "aria-pressed": targets.includes(from + i) });
      });
      const focused = cells.find((cell) => cell === document.activeElement);
      setTabStop(focused ?? cells[targets[0] - from] ?? cells[0]);
    },

    /**
     * @param {Survey} survey
     * @param {string} text the summary above the map
     * @param {Map<number, number>} [difficulties] to colour by
     */
    show(survey, text, difficulties) {
      const shadeOf = difficulties ? shadesByDifficulty(t, survey, difficulties) : shadesBySteps(t, survey);
      const shades = cells.map((cell, i) => {
        const shade = shadeOf(from + i);
        set(cell, { "data-shade": shade.name, "data-grade": shade.grade, "aria-label": `${from + i}, ${shade.label}` });
        return shade;
      });
      const inUse = new Map(shades.toSorted((a, b) => a.order - b.order).map((shade) => [shade.name, shade]));
      const keys = [...inUse.values()].map((shade) =>
        shade.grade ? gradeBadge(t, shade.grade) : h("span", { "data-shade": shade.name }, shade.legend),
      );
      fill(legend, ...keys);
      fill(title, t(difficulties ? "solver_map.title_by_difficulty" : "solver_map.title", { from, to }));
      fill(note, text);
      element.hidden = false;
    },
  };
}
