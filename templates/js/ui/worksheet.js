import { counted } from "../rules/wording.js";
import { h } from "./dom.js";

/** @import { Puzzle } from "../rules/record.js" */

/** What a puzzle prints as: no working and no answers, but room for both. @param {Puzzle} puzzle */
export const worksheet = ({ rack, targets }) =>
  h(
    "div",
    { class: "worksheet" },
    h("ul", { class: "rack" }, ...rack.map((tile) => h("li", {}, tile))),
    h("p", {}, "Make each target with + − × ÷. Use a tile at most once for each, and only whole numbers above zero."),
    ...targets.map(({ value, steps }) =>
      h(
        "div",
        {},
        h("b", {}, value),
        steps ? `can be made in ${counted(steps, "step")}` : "how close can you get?",
        ...rack.slice(1).map(() => h("hr")),
      ),
    ),
  );
