import { CLASSIC_PLAY } from "../../../core/score.js";
import { closerOf, lastResult } from "../../../core/working.js";
import { createBoard } from "../../../player/board.js";
import { workingSection } from "../../../player/sheet.js";
import { paragraph } from "../../../text/messages.js";
import { button, fill, h } from "../../../ui/dom.js";
import { distanceOf } from "../judging.js";
import { computersChoiceText } from "../report.js";
import { currentRound, currentTurn, isChosenHere, withTurn } from "../state.js";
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
  function keepWorking(working) {
    change((now) =>
      withTurn(now, { ...working, closest: closerOf(tiles, target, currentTurn(now).closest, working.moves) }),
    );
    if (lastResult(tiles, working.moves) !== target) return;
    say(t("match_turn.made_target"), "shown");
    submit.focus({ preventScroll: true });
  }
  const board = createBoard(tiles.length, CLASSIC_PLAY.ops, { t, say, draft, onChange: keepWorking });

  function giveAnswer() {
    board.enter();
    change((now) => withTurn(now, { state: "done" }));
  }
  const submit = button("", giveAnswer, "filled");
  submit.setAttribute("aria-label", t("match_turn.submit"));
  submit.setAttribute("aria-describedby", "nc_standing");

  return {
    title: `${target}`,
    note: paragraph(computersChoiceText(t, match), t("match_turn.numbers_note")),
    isNewlyDealt: !isChosenHere(match),
    body: [board.pad, h("div", { class: "tools" }, ...board.tools, submit)],
    aside: h("div", { class: "sheet" }, workingSection(t, board.list)),
    keyIntents: board.keyIntents,
    beforeTimeUp: board.enter,

    render(now) {
      const { moves, undone, closest } = currentTurn(now);
      const away = distanceOf(round, closest);
      board.show({ tiles, target, working: { moves, undone }, locked: lastResult(tiles, moves) === target });
      const standing = away ? t("game.away", { distance: away }) : t("match_turn.exact");
      fill(submit, t("match_turn.submit"), " ", h("small", { id: "nc_standing" }, standing));
    },
  };
}
