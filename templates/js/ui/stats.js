import { counted } from "../rules/wording.js";
import { h } from "./dom.js";

/** @import { statsOf } from "../rules/stats.js" */
/** @typedef {ReturnType<typeof statsOf>} Stats */

/** @param {string} label @param {string | number} value */
const figure = (label, value) =>
  h("p", {}, h("b", { role: "group", "aria-label": label }, value), h("span", { "aria-hidden": true }, label));

/** @param {Stats} stats */
export const figures = ({ played, perfect, average, streak }) => [
  figure("Played", played),
  figure("Perfect days", perfect),
  figure("Average", played ? average.toFixed(1) : "–"),
  figure("Current streak", streak.current),
  figure("Best streak", streak.best),
];

/** @param {number} share from 0 to 1 */
function bar(share) {
  const element = h("i");
  element.style.setProperty("--share", `${share}`);
  return element;
}

/** @param {Stats} stats */
export function scoreColumns({ daysByScore }) {
  const tallest = Math.max(1, ...daysByScore);
  return daysByScore.map((days, points) =>
    h(
      "li",
      {},
      h("span", { class: "unseen" }, `${counted(points, "point")}: ${counted(days, "day")}`),
      h("div", { "aria-hidden": true }, h("small", {}, days || ""), bar(days / tallest), h("b", {}, points)),
    ),
  );
}

/** @param {Stats} stats */
export const targetRows = ({ targets }) =>
  targets.map(({ finished, exact, shortest }, i) => {
    const rate = (/** @type {number} */ count) =>
      h("td", {}, finished ? `${Math.round((100 * count) / finished)}%` : "–", bar(count / (finished || 1)));
    return h("tr", {}, h("th", { scope: "row" }, `${i + 2} steps`), h("td", {}, finished), rate(exact), rate(shortest));
  });
