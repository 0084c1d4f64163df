import { EXACT, hasStar, outcomeOf, points } from "../core/score.js";
import { pointsText, stepsText } from "../text/messages.js";
import { fill, h, set } from "../ui/dom.js";

/** @import { PlayRecord } from "../core/record.js" */
/** @import { Translate } from "../text/messages.js" */

/**
 * The row of targets.
 * @param {Translate} t
 * @param {number} count
 * @param {string} panelId the id of the panel that they control
 * @param {(index: number) => void} onSelect
 */
export function createTabs(t, count, panelId, onSelect) {
  /**
   * @param {KeyboardEvent} event
   * @param {number} index
   */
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
      "aria-controls": panelId,
      onclick: () => onSelect(index),
      onkeydown: (event) => moveByKey(event, index),
    }),
  );

  return {
    element: h(
      "div",
      { class: "targets", role: "tablist", "aria-label": t("game.targets"), "data-quick": true },
      ...tabs,
    ),

    /**
     * @param {PlayRecord} record
     * @param {number} selected
     */
    show(record, selected) {
      record.targets.forEach((attempt, index) => {
        const scored = points(record, attempt);
        const best = attempt.steps === null ? t("game.no_way") : stepsText(t, attempt.steps);
        const openLabel = attempt.steps === null ? "game.impossible_target" : "game.open_target";
        const dots = "●".repeat(scored).padEnd(EXACT, "○") + (hasStar(record, attempt) ? " ★" : "");
        set(tabs[index], {
          class: !!attempt.finished && outcomeOf(record, attempt),
          tabindex: index === selected ? 0 : -1,
          "aria-selected": index === selected,
          "aria-label": t(attempt.finished ? "game.finished_target" : openLabel, {
            target: attempt.value,
            steps: best,
            points: pointsText(t, scored),
          }),
        });
        fill(tabs[index], h("b", {}, attempt.value), h("small", {}, attempt.finished ? dots : best));
      });
    },
  };
}
