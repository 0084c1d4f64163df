import { EXACT, points } from "../rules/score.js";
import { counted } from "../rules/wording.js";
import { fill, h, set } from "./dom.js";

/** @import { PlayRecord } from "../rules/record.js" */

/** The row of targets. @param {number} count @param {(index: number) => void} onSelect */
export function createTabs(count, onSelect) {
  /** @param {KeyboardEvent} event @param {number} index */
  function moveByKey(event, index) {
    const next = { ArrowLeft: index + count - 1, ArrowRight: index + 1, Home: 0, End: count - 1 }[event.key];
    if (next === undefined || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    onSelect(next % count);
    tabs[next % count].focus();
  }

  const tabs = Array.from({ length: count }, (_, index) =>
    h("button", {
      role: "tab",
      "aria-controls": "nc_panel",
      onclick: () => onSelect(index),
      onkeydown: (event) => moveByKey(event, index),
    }),
  );

  return {
    element: h("div", { class: "targets", role: "tablist", "aria-label": "Targets" }, ...tabs),

    /** @param {PlayRecord} record @param {number} selected */
    show({ rack, targets }, selected) {
      targets.forEach((attempt, index) => {
        const scored = points(rack, attempt);
        const best = attempt.steps === null ? "no way" : counted(attempt.steps, "step");
        const dots = "●".repeat(scored).padEnd(EXACT, "○");
        set(tabs[index], {
          class: scored > 0 && "scored",
          tabindex: index === selected ? 0 : -1,
          "aria-selected": index === selected,
          "aria-label": `${attempt.value}, ${attempt.finished ? `finished, ${counted(scored, "point")}` : `${best} at best`}`,
        });
        fill(tabs[index], h("b", {}, attempt.value), h("small", {}, attempt.finished ? dots : best));
      });
    },
  };
}
