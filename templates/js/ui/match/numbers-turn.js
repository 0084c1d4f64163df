import { closerOf, lastResult } from "../../rules/board.js";
import { declared } from "../../rules/match/judging.js";
import { currentRound, onTurn, withTurn } from "../../rules/match/match.js";
import { createBoard } from "../board.js";
import { button, fill, h } from "../dom.js";
import { createSheet } from "../sheet.js";

/** @import { Match } from "../../rules/match/match.js" */
/** @import { Screen, Table } from "./screen.js" */

/** @param {Match} match @param {Table} table @returns {Screen} */
export function numbersTurnScreen(match, { change, say }) {
  const round = currentRound(match);
  const { tiles, target } = round;
  const turnOf = (/** @type {Match} */ now) => currentRound(now).turns[onTurn(now)];

  const board = createBoard(tiles.length, say, (working) => {
    change((now) =>
      withTurn(now, { ...working, closest: closerOf(tiles, target, turnOf(now).closest, working.moves) }),
    );
    if (lastResult(tiles, working.moves) !== target) return;
    say("Exact! Submit it for 10 points.", "shown");
    submit.focus({ preventScroll: true });
  });
  function giveAnswer() {
    board.enter();
    change((now) => withTurn(now, { state: "done" }));
  }
  const submit = button("", giveAnswer, "filled");
  submit.setAttribute("aria-label", "Submit");
  submit.setAttribute("aria-describedby", "nc_standing");

  return {
    title: `${target}`,
    note: "Get as near as you can. Your closest counts.",
    body: [board.pad, h("div", { class: "tools" }, ...board.tools, submit)],
    aside: createSheet(board.list).element,
    onKey: board.onKey,
    beforeTimeUp: board.enter,

    update(now) {
      const { moves, undone, closest } = turnOf(now);
      const away = Math.abs(declared(round, closest) - target);
      board.show({ tiles, target, working: { moves, undone }, locked: lastResult(tiles, moves) === target });
      const standing = away ? `${away} away` : "exact";
      fill(submit, "Submit ", h("small", { id: "nc_standing" }, standing));
    },
  };
}
