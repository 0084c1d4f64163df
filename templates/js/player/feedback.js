// All that the game says back to a player: hints, the question at Finish, the verdict, the answer and the summary.
// None of it is needed before the first move, so a page loads it only then.

import { isComplete, score, topScore } from "../core/score.js";
import { protectResults } from "../store/records.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { createHints } from "./hints.js";
import { createReview } from "./review.js";
import { finishOffer, impossibleText, verdict } from "./verdict.js";

/** @import { Attempt, PlayRecord, Puzzle, Target } from "../core/record.js" */
/** @import { Page } from "../page/page.js" */
/** @import { createCaption } from "../ui/caption.js" */
/** @import { createSheet } from "./sheet.js" */
/** @import { Summary } from "./summary.js" */

/**
 * @typedef {object} Game what the player lends to its feedback
 * @property {Puzzle} puzzle
 * @property {() => {record: PlayRecord, attempt: Attempt, target: Target, isReplay: boolean}} state
 * @property {(attempt: Attempt) => void} update
 * @property {ReturnType<typeof createCaption>} caption
 * @property {ReturnType<typeof createSheet>} sheet
 * @property {HTMLElement} pad the tiles and signs, which the summary covers
 * @property {HTMLElement[]} tiles by place
 * @property {HTMLElement} send the Share button, which moves into the summary
 */
/** @typedef {ReturnType<typeof createFeedback>} Feedback */

/**
 * @param {Page} page
 * @param {Game} game
 * @param {Summary} summary
 */
export function createFeedback(page, game, summary) {
  const { t, storage, now } = page;
  const { puzzle, state, update, caption, sheet, pad, send } = game;
  const hints = createHints(page, game);
  const drawReview = createReview(page, game);
  const card = h("div", { class: "summary" });
  /** What the card shows, so that it is not redrawn under a finger. */
  let summarised = "";
  /** @type {(() => void) | undefined} */
  let closeQuestion;
  /**
   * The attempt as it stood when Finish last asked its question.
   * @type {Attempt | undefined}
   */
  let askedAbout;

  function drawSummary() {
    const { record, isReplay } = state();
    const due = isComplete(record) && !isReplay ? JSON.stringify(record) : "";
    if (due === summarised) return;
    summarised = due;
    if (!due) return card.remove();
    const hadFocus = document.activeElement === send;
    summary.draw(pad.appendChild(card), record, send);
    if (hadFocus) send.focus({ preventScroll: true });
  }

  function announceFinish() {
    const { record, attempt, isReplay } = state();
    const endsPuzzle = !isReplay && isComplete(record);
    const allFinished = t("game.all_finished", { score: score(record), most: topScore(record) });
    caption.say(
      verdict(t, puzzle, attempt, isReplay),
      "shown",
      endsPuzzle && h("span", { class: "unseen" }, " ", allFinished),
    );
    // The answer or the day's result comes into view, but never at the cost of the verdict above it.
    (endsPuzzle ? card : sheet.answer).scrollIntoView({ block: "nearest" });
    caption.element.scrollIntoView({ block: "nearest" });
    if (endsPuzzle) summary.celebrate(card, record);
    protectResults(storage);
  }

  return {
    draw() {
      const { attempt, target, isReplay } = state();
      if (attempt.finished) fill(caption.note, verdict(t, puzzle, attempt, isReplay));
      else if (isReplay) fill(caption.note, t("game.replay"));
      else if (target.steps === null) fill(caption.note, impossibleText(t, target));
      hints.draw();
      drawReview();
      drawSummary();
    },

    /** Answers a change that the player has made. If that was before this script loaded, Finish may have asked about it already. */
    respond() {
      if (state().attempt !== askedAbout) closeQuestion?.();
      if (state().attempt.finished) announceFinish();
    },

    askToFinish() {
      const { attempt, isReplay } = state();
      if (attempt.finished) return;
      caption.say("");
      const { question, label, scores } = finishOffer(t, puzzle, attempt, isReplay);
      const settle = () => update({ ...state().attempt, finished: now() });
      closeQuestion?.();
      askedAbout = attempt;
      closeQuestion = openDialog(t("finish.title", { target: attempt.value }), question, t("finish.keep_trying"), [
        label,
        settle,
        scores ? "filled" : "danger",
      ]);
    },

    closeQuestion: () => closeQuestion?.(),
    giveHint: () => hints.give().catch(() => caption.say(t("hint.failed"), "refused")),
    share: () => summary.share(state().record, caption.sayInView),
  };
}
