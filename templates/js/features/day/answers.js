// A day's answers, each folded. One whose target is still in play is not in the page, so that Find cannot reach it.

import { stepsText } from "../../text/messages.js";
import { chain } from "../../ui/chain.js";
import { fill, h } from "../../ui/dom.js";

/** @import { Page } from "../../page/page.js" */
/** @import { Player } from "../../player/player.js" */

/**
 * Fills the section, and adds each target's way as it is finished.
 * @param {Page} page
 * @param {HTMLElement} section
 * @param {Pick<Player, "state" | "askToFinishTarget" | "watch">} player
 */
export function showAnswers({ t }, section, { state, askToFinishTarget, watch }) {
  const { rack, targets } = state.puzzle;
  const isFinished = (/** @type {number} */ index) => !!state.record.targets[index].finished;

  const answers = targets.map(({ value, way }, index) => {
    const summary = h("summary", {}, h("b", {}, value), " ", stepsText(t, way.length));
    const details = h("details", {}, summary);
    summary.onclick = (event) => {
      if (isFinished(index)) return;
      event.preventDefault();
      askToFinishTarget(index, () => {
        details.open = true;
        summary.focus();
      });
    };
    return { details, list: chain(t, t("day.answer_to", { target: value }), way, "best") };
  });

  function render() {
    for (const [index, { details, list }] of answers.entries()) {
      if (isFinished(index)) {
        details.append(list);
      } else {
        list.remove();
        details.open = false;
      }
    }
  }

  fill(
    section,
    h("h2", { id: "nc_answers_heading" }, t("day.answers")),
    h("ul", { class: "rack", "aria-label": t("no_script.rack") }, ...rack.map((tile) => h("li", {}, tile))),
    ...answers.map(({ details }) => details),
  );
  render();
  watch(render);
  if (location.hash === `#${section.id}`) section.scrollIntoView();
}
