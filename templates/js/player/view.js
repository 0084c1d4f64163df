// Draws the player's state.

import { closestDistance, isComplete, isPerfect, pointsFor, rulesOf, score, topScore } from "../core/score.js";
import { paragraph } from "../text/messages.js";
import { createCaption } from "../ui/caption.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, find, h, showNumber, tool } from "../ui/dom.js";
import { confetti, hopInTurn } from "../ui/motion.js";
import { holdTaps } from "../ui/tap-guard.js";
import { createBoard } from "./board.js";
import { hintedPlaces, hintInForce, hintText } from "./hints.js";
import { createSheet } from "./sheet.js";
import { currentAttempt, currentTarget, showsSummary } from "./state.js";
import { createSummary } from "./summary.js";
import { createTabs } from "./tabs.js";
import { finishOffer, impossibleText, verdict } from "./verdict.js";

/** @import { Puzzle } from "../core/record.js" */
/** @import { Working } from "../core/working.js" */
/** @import { Page } from "../page/page.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { State } from "./state.js" */
/** @import { SummaryParts } from "./summary.js" */

/**
 * @typedef {object} Actions what the controls do
 * @property {(index: number) => void} select
 * @property {(working: Working) => void} move
 * @property {() => void} askForHint
 * @property {() => void} askToFinish
 * @property {() => void} playAgain
 * @property {() => void} leaveReplay
 * @property {() => void} nextTarget
 * @property {() => void} share
 */

const PANEL_ID = "nc_game_panel";
const BULB = "M10 21h4m-5-4h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8";

/**
 * The line under the target, while there is no message or hint.
 * @param {Translate} t
 * @param {State} state
 */
function noteText(t, state) {
  const attempt = currentAttempt(state);
  if (attempt.finished) return verdict(t, state.puzzle, attempt, !!state.replay);
  if (state.replay) return t("game.replay");
  if (attempt.steps === null) return impossibleText(t, currentTarget(state));
  return t("game.best_possible", { count: attempt.steps });
}

/**
 * Short enough for a button.
 * @param {Translate} t
 * @param {number} distance
 */
const awayText = (t, distance) => t(distance < 100_000 ? "game.away" : "game.far_away", { distance });

/**
 * @param {Page} page
 * @param {HTMLElement} root
 * @param {Puzzle} puzzle
 * @param {SummaryParts} summaryParts
 * @param {Actions} actions
 */
export function createView(page, root, puzzle, summaryParts, actions) {
  const { t, storage } = page;
  const caption = createCaption();
  const tabs = createTabs(t, puzzle.targets.length, PANEL_ID, actions.select);
  const board = createBoard(puzzle.rack.length, rulesOf(puzzle).ops, {
    t,
    say: caption.say,
    draft: storage.draft("step"),
    onChange: actions.move,
  });
  const sheet = createSheet(page, board.list, actions.playAgain);
  const summary = createSummary(t, puzzle, summaryParts, actions.share);
  const total = h("p", { class: "score", role: "group", "aria-label": t("game.score") });
  const goal = h("p", { class: "goal" });
  const leave = h("button", { class: "plain", onclick: actions.leaveReplay }, t("game.leave_replay"));
  const shareInReplay = h("button", { class: "plain", onclick: actions.share }, t("game.share"));
  const goalRow = h("div", { class: "goal-row" }, leave, goal, shareInReplay);
  const hintButton = tool(t("game.hint"), BULB, actions.askForHint);
  hintButton.classList.add("apart");
  const finish = button("", actions.askToFinish);
  const next = button(t("game.next_target"), actions.nextTarget, "filled wide");
  const tools = h("div", { class: "tools" }, ...board.tools, hintButton, finish, next);
  const panel = h("div", { id: PANEL_ID, role: "tabpanel" }, goalRow, caption.element, board.pad, tools);
  let closeQuestion = () => {};

  find(".day").append(total);
  fill(root, h("div", { class: "board" }, tabs.element, panel), sheet.element);

  /** @param {State} state */
  function render(state) {
    const { record } = state;
    const attempt = currentAttempt(state);
    const { value, moves, undone, closest } = attempt;
    const locked = !!attempt.finished;
    const distance = closestDistance(puzzle, attempt);
    const hint = hintInForce(state);

    fill(total, h("b", {}, score(record)), ` / ${topScore(record)}`);
    tabs.show(record, state.index);
    panel.setAttribute("aria-label", t("game.make", { target: value }));
    showNumber(goal, value);
    fill(caption.note, noteText(t, state));
    caption.showHint(hint ? hintText(t, hint) : "");

    const working = locked ? { moves: closest, undone: [] } : { moves, undone };
    board.show({ tiles: puzzle.rack, target: value, locked, working });
    board.highlight(hintedPlaces(hint));

    fill(finish, t("game.finish"), " ", closest.length > 0 && h("small", {}, awayText(t, distance)));
    // Finish is faint for as long as it would mean giving up.
    finish.classList.toggle("faint", !pointsFor(puzzle, distance));
    hintButton.hidden = locked;
    finish.hidden = locked;
    leave.hidden = locked || !state.replay;
    shareInReplay.hidden = locked || !isComplete(record);
    total.hidden = showsSummary(state);
    next.hidden = !locked || isComplete(record);

    sheet.render(state);
    if (showsSummary(state)) summary.showIn(board.pad, record);
    else summary.element.remove();
  }

  const focusWayOn = () => (next.hidden ? summary.shareButton : next).focus({ preventScroll: true });

  /** @param {State} state */
  function celebrate(state) {
    if (!state.replay && isPerfect(state.record)) {
      hopInTurn(tabs.element.children);
      confetti(summary.element, 60);
    } else if (!closestDistance(puzzle, currentAttempt(state))) {
      hopInTurn([tabs.element.children[state.index]]);
      confetti(goalRow, 12);
    }
  }

  return {
    board,
    caption,
    render,
    focusWayOn,

    /** @param {State} state */
    announceStart(state) {
      caption.say(t("game.make", { target: currentAttempt(state).value }));
      board.focus();
      total.scrollIntoView({ block: "nearest" });
    },

    /** @param {State} state */
    announceFinish(state) {
      const { record, replay } = state;
      const endsPuzzle = !replay && isComplete(record);
      const allFinished = t("game.all_finished", { score: score(record), most: topScore(record) });
      caption.say(noteText(t, state), "shown", endsPuzzle && h("span", { class: "unseen" }, " ", allFinished));
      focusWayOn();
      holdTaps();
      // The answer or the day's result comes into view, but never at the cost of the verdict above it.
      (endsPuzzle ? summary.element : sheet.answer).scrollIntoView({ block: "nearest" });
      caption.element.scrollIntoView({ block: "nearest" });
      celebrate(state);
    },

    /**
     * @param {State} state
     * @param {() => void} onFinish
     * @param {string} [reason] why it asks, if Finish was not pressed
     */
    askToFinish(state, onFinish, reason) {
      const attempt = currentAttempt(state);
      const { question, label, scores } = finishOffer(t, puzzle, attempt, !!state.replay);
      const title = t("finish.title", { target: attempt.value });
      caption.say("");
      closeQuestion();
      closeQuestion = openDialog(title, paragraph(reason, question), t("finish.keep_trying"), [
        label,
        onFinish,
        scores ? "filled" : "danger",
      ]);
    },

    closeQuestion: () => closeQuestion(),

    /** Takes away what it has put outside its root. */
    remove() {
      closeQuestion();
      total.remove();
    },
  };
}
