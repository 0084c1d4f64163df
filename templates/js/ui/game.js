// Plays one puzzle: applies what the player does to the record, saves it, and draws it.

import { newAttempt, newRecord, withAttempt, withWorking } from "../rules/record.js";
import { closestDistance, isComplete, score, topScore } from "../rules/score.js";
import { awayText, challenge, offer, STANDS, verdict } from "../rules/verdict.js";
import { isUnreadable, loadRecord, saveRecord } from "../store/records.js";
import { createBoard } from "./board.js";
import { createCaption } from "./caption.js";
import { openDialog } from "./dialog.js";
import { button, fill, find, h, showNumber } from "./dom.js";
import { hintButton } from "./hints.js";
import { showNotice } from "./notice.js";
import { createSheet } from "./sheet.js";
import { createTabs } from "./tabs.js";
import { worksheet } from "./worksheet.js";

/** @import { Moment } from "../rules/dates.js" */
/** @import { Attempt, Puzzle } from "../rules/record.js" */
/** @import { Storage } from "../store/storage.js" */
/** @import { Summary } from "./summary.js" */

/**
 * @typedef {object} Surroundings what the page lends the game
 * @property {Storage} storage
 * @property {() => Moment} now
 * @property {typeof import("../pages/searcher.js").search} search
 * @property {() => Promise<Summary>} loadSummary
 */

/** @param {Puzzle} puzzle @param {Surroundings} surroundings */
export function startGame(puzzle, { storage, now, search, loadSummary }) {
  const { rack } = puzzle;
  const blank = newRecord(puzzle);
  let record = loadRecord(storage, blank) ?? blank;
  let index = resumeAt(record.targets);
  /** A second go at a finished target, which is never saved. @type {Attempt | undefined} */
  let replay;
  /** @type {(() => void) | undefined} */
  let closeQuestion;

  const current = () => replay ?? record.targets[index];

  /** @param {(summary: Summary) => unknown} use */
  const withSummary = (use) =>
    loadSummary().then(use, () => caption.say("The summary did not load. Reload when you are online.", "refused"));

  /** @param {Attempt} attempt */
  function update(attempt) {
    if (replay) replay = attempt;
    else record = saveRecord(storage, withAttempt(record, index, attempt, now()));
    draw();
    if (!current().finished) return;
    const endsPuzzle = !replay && isComplete(record);
    const aside = endsPuzzle && h("span", { class: "unseen" }, ` All finished: ${total.textContent}.`);
    caption.say(verdict(rack, current(), !!replay), "shown", aside);
    (next.hidden ? send : next).focus({ preventScroll: true });
    if (endsPuzzle) withSummary((summary) => summary.celebrate(card, record));
    storage.persist();
  }

  /** @param {number} target @param {Attempt} [secondGo] */
  function select(target, secondGo) {
    index = target;
    replay = secondGo;
    caption.say("");
    draw();
  }

  /** @param {number} target @param {Attempt} [secondGo] */
  function begin(target, secondGo) {
    select(target, secondGo);
    caption.say(`Make ${current().value}.`);
    board.focus();
    total.scrollIntoView({ block: "nearest" });
  }

  function nextUnfinished() {
    const { targets } = record;
    const later = targets.findIndex((attempt, i) => i > index && !attempt.finished);
    return later < 0 ? targets.findIndex((attempt) => !attempt.finished) : later;
  }

  function askToFinish() {
    board.enter();
    if (current().finished) return;
    const { question, label, scored } = offer(rack, current());
    const text = replay ? `${question} ${STANDS}` : question;
    const settle = () => {
      update({ ...current(), finished: now() });
      sheet.scrollToAnswer();
    };
    closeQuestion = openDialog(`Finish ${current().value}?`, text, "Keep trying", [
      label,
      settle,
      scored ? "filled" : "danger",
    ]);
  }

  function catchUp() {
    const before = JSON.stringify(current());
    // Saving merges, which mends the loss if two tabs wrote at the same instant. No record means that it was erased.
    record = loadRecord(storage, blank) ? saveRecord(storage, record) : blank;
    if (JSON.stringify(current()) !== before) {
      closeQuestion?.();
      caption.say("");
    }
    draw();
  }

  const caption = createCaption();
  const tabs = createTabs(puzzle.targets.length, select);
  const board = createBoard(rack.length, caption.say, (working) =>
    update(withWorking(rack, current(), working, now())),
  );
  const sheet = createSheet(board.list);
  const total = h("p", { class: "score", role: "group", "aria-label": "Score" });
  const goal = h("p", { class: "goal" });
  const finish = button("", askToFinish);
  const again = button("Play again", () => begin(index, newAttempt(current())), "quiet");
  const next = button("Next target", () => begin(nextUnfinished()), "filled");
  const send = button("Share", () => withSummary((summary) => summary.share(record, caption.say)), "filled");
  const hint = hintButton({
    current,
    search: (moves, target) => search("hint", rack, moves, target),
    count: () => update({ ...current(), hints: current().hints + 1 }),
    say: caption.say,
  });
  const card = h("div", { class: "summary" });
  const tools = h("div", { class: "tools" }, ...board.tools, hint, finish, again, next, send);
  const panel = h("div", { id: "nc_panel", role: "tabpanel" }, goal, caption.element, board.pad, tools);

  function draw() {
    const attempt = current();
    const { value, moves, undone, closest } = attempt;
    const locked = !!attempt.finished;
    const target = puzzle.targets[index];
    tabs.show(record, index);
    board.show({
      tiles: rack,
      target: value,
      locked,
      working: locked ? { moves: closest, undone: [] } : { moves, undone },
    });
    sheet.show(target, locked);
    panel.setAttribute("aria-label", `Make ${value}`);
    fill(total, h("b", {}, score(record)), ` / ${topScore(record)}`);
    showNumber(goal, value);
    fill(caption.note, locked ? verdict(rack, attempt, !!replay) : replay ? `A replay. ${STANDS}` : challenge(target));
    fill(finish, "Finish ", closest.length > 0 && h("small", {}, awayText(closestDistance(rack, attempt))));
    card.hidden = !!replay || !isComplete(record);
    if (card.hidden) fill(card);
    else if (!card.firstChild) withSummary((summary) => summary.draw(card, record));
    hint.hidden = locked;
    finish.hidden = locked;
    send.hidden = !locked || !isComplete(record);
    again.hidden = !locked;
    next.hidden = !locked || isComplete(record);
  }

  draw();
  board.pad.append(card);
  find(".day").append(total);
  fill(find("#nc_game"), h("div", {}, tabs.element, panel), sheet.element, worksheet(puzzle));
  addEventListener("keydown", board.onKey);
  storage.watch(catchUp);
  if (isUnreadable(storage, blank)) showNotice("Your saved working here could not be read. It has been kept aside.");
  return { say: caption.say };
}

/** The unfinished target that was worked on last, or else the first. @param {Attempt[]} attempts */
function resumeAt(attempts) {
  const open = attempts.filter((attempt) => !attempt.finished).sort((a, b) => b.touched - a.touched);
  return Math.max(attempts.indexOf(open[0]), 0);
}
