// The map from which targets are picked. A wide range is shown a thousand at a time.

import { startLongSearch } from "../../page/long-search.js";
import { usualProblem } from "../../solver/rating.js";
import { choice } from "../../ui/choice.js";
import { fill, find } from "../../ui/dom.js";
import { createMap, holdPageHeight } from "../../ui/map.js";

/** @import { Rules } from "../../core/levels.js" */
/** @import { Page } from "../../page/page.js" */

const MAX_SHOWN = 1000;
/** In milliseconds. Six tiles need far less. */
const TIME_LIMIT = 10_000;

/**
 * Splits a range at the thousands, if it is too wide to show at once.
 * @param {number[]} range
 */
function splitRange([min, max]) {
  if (max - min < MAX_SHOWN) return [[min, max]];
  const parts = [];
  for (let start = min - (min % MAX_SHOWN); start <= max; start += MAX_SHOWN)
    parts.push([Math.max(start, min), Math.min(start + MAX_SHOWN - 1, max)]);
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
  const parts = splitRange(rules.target_range);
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
      const counts = { found: survey.fewest.size, total: to - from + 1 };
      map.show(survey, t(survey.whyUnproven ? "solver_map.unproven" : "solver_map.count", counts));
      section.hidden = false;
    } catch {
      if (search.isStopped) return;
      section.hidden = true;
      // Cleared, so that the same tiles are searched again.
      tiles = [];
      onFailure();
    } finally {
      search.stop();
    }
  }

  /** @param {string} index */
  function showPart(index) {
    range = parts[Number(index)];
    map = createMap(t, find("#nc_map"), range, onPick);
    map.press(targets);
    draw();
  }

  const options = parts.map(([from, to], i) => [`${i}`, t("make.from_to", { from, to })]);
  fill(find("#nc_range"), parts.length > 1 && choice("part", t("make.range"), options, "0", showPart));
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
