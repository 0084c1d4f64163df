import { CLASSIC_PLAY } from "../../../core/score.js";
import { closerOf, lastResult } from "../../../core/working.js";
import { createBoard } from "../../../player/board.js";
import { workingSection } from "../../../player/sheet.js";
import { paragraph } from "../../../text/messages.js";
import { button, fill, h } from "../../../ui/dom.js";
import { distanceOf } from "../judging.js";
import { currentRound, currentTurn, isChosenByHuman, withTurn } from "../state.js";
import { computersChoiceText } from "../wording.js";
import { turnDraft } from "./screen.js";

/** @import { Working } from "../../../core/working.js" */
/** @import { Match } from "../state.js" */
/** @import { Screen, Services } from "./screen.js" */

/**
 * @param {Match} match
 * @param {Services} services
 * @returns {Screen}
 */
export function numbersTurnScreen(match, { t, change, say, storage }) {
  const round = currentRound(match);
  const { tiles, target } = round;
  const draft = turnDraft(storage, match);

  /** @param {Working} working */
  function saveWorking(working) {
    change((latest) =>
      withTurn(latest, { ...working, closest: closerOf(tiles, target, currentTurn(latest).closest, working.moves) }),
    );
    if (lastResult(tiles, working.moves) !== target) return;
    say(t("match_turn.made_target"), "shown");
    submit.focus({ preventScroll: true });
  }
  const board = createBoard(tiles.length, CLASSIC_PLAY.ops, { t, say, draft, onChange: saveWorking });

  function submitAnswer() {
    board.enter();
    change((latest) => withTurn(latest, { state: "done" }));
  }
  const submit = button("", submitAnswer, "filled");
  submit.setAttribute("aria-label", t("match_turn.submit"));
  submit.setAttribute("aria-describedby", "nc_distance");

  return {
    title: `${target}`,
    note: paragraph(computersChoiceText(t, match), t("match_turn.numbers_note")),
    isNewlyDealt: !isChosenByHuman(match),
    body: [board.pad, h("div", { class: "tools" }, ...board.tools, submit)],
    aside: h("div", { class: "sheet" }, workingSection(t, board.list)),
    keyIntents: board.keyIntents,
    beforeTimeUp: board.enter,

    render(latest) {
      const { moves, undone, closest } = currentTurn(latest);
      const away = distanceOf(round, closest);
      board.show({ tiles, target, working: { moves, undone }, locked: lastResult(tiles, moves) === target });
      const distance = away ? t("game.away", { distance: away }) : t("match_turn.exact");
      fill(submit, t("match_turn.submit"), " ", h("small", { id: "nc_distance" }, distance));
    },
  };
}
