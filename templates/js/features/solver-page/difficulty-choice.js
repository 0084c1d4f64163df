import { startLongSearch } from "../../page/long-search.js";
import { MOST_TILES_RATED } from "../../solver/grades.js";
import { fill, h } from "../../ui/dom.js";

/** @import { Problem } from "../../solver/solve.js" */
/** @import { Translate } from "../../text/messages.js" */

/**
 * The tick box that colours the map by difficulty. It rates the values in a worker of its own, so that solving a
 * target neither waits for that nor ends it.
 * @param {Translate} t
 * @param {string} workerAddress
 * @param {number[]} range the map's first and last value
 * @param {() => void} redraw draws the map again
 */
export function createDifficultyChoice(t, workerAddress, [from, to], redraw) {
  const box = /** @type {HTMLInputElement} */ (h("input", { type: "checkbox", onchange: redraw }));
  const note = h("small", { "aria-live": "polite" });
  const element = h("p", { class: "ticks" }, h("label", {}, box, t("solver_map.by_difficulty")), note);

  /** @type {{key: string, search: ReturnType<typeof startLongSearch>, difficulties?: Map<number, number>} | undefined} */
  let latest;

  /**
   * @param {Problem} problem
   * @param {string} key
   */
  async function startRating(problem, key) {
    const search = startLongSearch(workerAddress);
    latest = { key, search };
    fill(note, t("solver.searching"));
    const difficulties = await search.run("difficulties", [problem, from, to], () => {}).catch(() => undefined);
    search.stop();
    if (latest?.search !== search) return;
    latest.difficulties = difficulties;
    fill(note, !difficulties && t("solver.failed"));
    redraw();
  }

  function drop() {
    latest?.search.stop();
    latest = undefined;
    fill(note);
  }

  return {
    element,
    drop,

    /**
     * The difficulties to colour by, if they are wanted and have been worked out.
     * @param {Problem} problem
     */
    difficultiesFor(problem) {
      element.hidden = problem.tiles.length > MOST_TILES_RATED;
      const isWanted = box.checked && !element.hidden;
      const key = JSON.stringify(problem);
      if (!isWanted || latest?.key !== key) drop();
      if (isWanted && !latest) startRating(problem, key);
      return latest?.difficulties;
    },
  };
}
