// The map from which targets are picked. A wide range is shown a thousand at a time.

import { startLongSearch } from "../../page/long-search.js";
import { usualProblem } from "../../solver/rating.js";
import { fill, find, h } from "../../ui/dom.js";
import { createMap, holdPageHeight } from "../../ui/map.js";

/** @import { Rules } from "../../core/levels.js" */
/** @import { Page } from "../../page/page.js" */

const MOST_SHOWN = 1000;
/** In milliseconds. Six tiles need far less. */
const TIME_LIMIT = 10_000;

/**
 * Splits a range at the thousands, if it is too wide to show whole.
 * @param {number[]} range
 */
function partsOf([least, most]) {
  if (most - least < MOST_SHOWN) return [[least, most]];
  const parts = [];
  for (let start = least - (least % MOST_SHOWN); start <= most; start += MOST_SHOWN)
    parts.push([Math.max(start, least), Math.min(start + MOST_SHOWN - 1, most)]);
  return parts;
}

/**
 * @param {Page} page
 * @param {Rules} rules
 * @param {(target: number) => void} onPick
 * @param {() => void} onFailure
 */
export function createPicker({ site, t }, rules, onPick, onFailure) {
  const section = find("#nc_picker");
  const parts = partsOf(rules.target_range);
  let [range] = parts;
  let map = createMap(t, find("#nc_map"), range, onPick);
  /** @type {number[]} */
  let tiles = [];
  /** @type {number[]} */
  let targets = [];
  /** @type {ReturnType<typeof startLongSearch> | undefined} */
  let running;

  async function draw() {
    running?.stop();
    holdPageHeight();
    section.hidden ||= !tiles.length;
    if (!tiles.length) return;
    const search = startLongSearch(site.worker);
    running = search;
    const [from, to] = range;
    const problem = usualProblem(tiles, rules.ops);
    try {
      const survey = await search.run("results", [problem, from, to, TIME_LIMIT], () => {});
      if (!survey || search.isStopped) return;
      const blanks = { found: survey.fewest.size, total: to - from + 1 };
      map.show(survey, t(survey.whyUnproven ? "solver_map.unproven" : "solver_map.count", blanks));
      section.hidden = false;
    } catch {
      if (search.isStopped) return;
      section.hidden = true;
      // Forgotten, so that the same tiles are searched again.
      tiles = [];
      onFailure();
    } finally {
      search.stop();
    }
  }

  /** @param {number} index */
  function showPart(index) {
    range = parts[index];
    map = createMap(t, find("#nc_map"), range, onPick);
    map.press(targets);
    draw();
  }

  const list = h(
    "select",
    { id: "nc_part", onchange: (event) => showPart(event.target.selectedIndex) },
    ...parts.map(([from, to]) => h("option", {}, t("make.from_to", { from, to }))),
  );
  const label = h("label", { for: list.id }, t("make.range"));
  fill(find("#nc_range"), parts.length > 1 && h("p", { class: "choice" }, label, list));
  section.hidden = true;

  return {
    /**
     * @param {number[]} rack
     * @param {number[]} picked
     */
    show(rack, picked) {
      targets = picked;
      map.press(targets);
      if (`${rack}` === `${tiles}`) return;
      tiles = rack;
      draw();
    },
    stop: () => running?.stop(),
  };
}
