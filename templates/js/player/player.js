// Plays one puzzle: applies what the player does to the record, saves it, and draws it.

import { draftName, newAttempt, newRecord, withAttempt, withWorking } from "../core/record.js";
import { closestDistance, isComplete, pointsFor, rulesOf, score, topScore } from "../core/score.js";
import { loadRecord, saveRecord } from "../store/records.js";
import { createCaption } from "../ui/caption.js";
import { button, fill, h, showNumber, tool } from "../ui/dom.js";
import { holdTaps } from "../ui/tap-guard.js";
import { createBoard } from "./board.js";
import { listenForKeys } from "./keys.js";
import { createSheet } from "./sheet.js";
import { createTabs } from "./tabs.js";

/** @import { Attempt, Puzzle } from "../core/record.js" */
/** @import { Page } from "../page/page.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { Feedback, Game } from "./feedback.js" */

/**
 * @typedef {object} Services all that the player knows of the page around it
 * @property {Page["t"]} t
 * @property {Page["storage"]} storage
 * @property {Page["now"]} now
 * @property {GlobalEventHandlers} keys where typing is heard: the window, or an element that must have the focus
 * @property {HTMLElement} scoreBar where the score goes
 * @property {(game: Game) => Promise<Feedback>} loadFeedback
 */

/**
 * @param {HTMLElement} root an element with an id
 * @param {Puzzle} puzzle
 * @param {Services} services
 */
export function mountPlayer(root, puzzle, { t, storage, now, keys, scoreBar, loadFeedback }) {
  const { rack } = puzzle;
  const blank = newRecord(puzzle);
  let record = loadRecord(storage, blank) ?? blank;
  const place = storage.draft("place");
  const puzzleName = draftName(puzzle);
  /**
   * The open target, and any second go at it, which stays out of the record.
   * @type {{index: number, replay?: Attempt}}
   */
  let { index, replay } = resumeAt(record.targets, place.load(puzzleName));
  /** @type {Feedback | undefined} */
  let feedback;
  let hasFailed = false;

  const current = () => replay ?? record.targets[index];

  /**
   * The first move fetches the feedback. If that fails, play goes on, and the next use tries again.
   * @param {(feedback: Feedback) => unknown} use lapses if the player has moved to another target by then
   */
  function withFeedback(use, isNeededNow = true) {
    if (feedback) return use(feedback);
    const asked = index;
    loadFeedback(game).then(
      (loaded) => {
        if (hasFailed) caption.say("");
        feedback ??= loaded;
        feedback.draw();
        if (asked === index) use(feedback);
      },
      () => {
        hasFailed = true;
        if (isNeededNow) caption.say(t("loading.part_failed"), "refused");
      },
    );
  }

  /** @param {Attempt} attempt */
  function update(attempt) {
    if (replay) replay = attempt;
    // Only the target that changed is written, in case this tab has missed news of the others.
    else record = saveRecord(storage, withAttempt(blank, index, attempt, now()));
    draw();
    if (current().finished) {
      (next.hidden ? send : next).focus({ preventScroll: true });
      holdTaps();
    }
    withFeedback((loaded) => loaded.respond(), false);
  }

  /**
   * @param {number} target
   * @param {Attempt} [secondGo]
   */
  function select(target, secondGo) {
    index = target;
    replay = secondGo;
    caption.say("");
    draw();
  }

  /**
   * @param {number} target
   * @param {Attempt} [secondGo]
   */
  function begin(target, secondGo) {
    select(target, secondGo);
    caption.say(t("game.make", { target: current().value }));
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
    if (!feedback && !current().finished) caption.say(t("match.waiting"), "shown");
    withFeedback((loaded) => loaded.askToFinish());
  }

  function askForHint() {
    caption.say(t("hint.looking"), "shown");
    withFeedback((loaded) => loaded.giveHint());
  }

  function catchUp() {
    const before = JSON.stringify(current());
    record = loadRecord(storage, blank) ?? blank;
    if (!record.targets[index].finished) replay = undefined;
    if (JSON.stringify(current()) !== before) {
      feedback?.closeQuestion();
      caption.say("");
      holdTaps();
    }
    draw();
  }

  const panelId = `${root.id}_panel`;
  const caption = createCaption();
  const tabs = createTabs(t, puzzle.targets.length, panelId, select);
  const board = createBoard(rack.length, rulesOf(puzzle).ops, {
    t,
    say: caption.say,
    draft: storage.draft("step"),
    onChange: (working) => update(withWorking(rack, current(), working, now())),
  });
  const sheet = createSheet(t, board.list);
  const total = h("p", { class: "score", role: "group", "aria-label": t("game.score") });
  const goal = h("p", { class: "goal" });
  const finish = button("", askToFinish);
  const again = button(t("game.play_again"), () => begin(index, newAttempt(current())), "quiet");
  const next = button(t("game.next_target"), () => begin(nextUnfinished()), "filled");
  const send = button(t("game.share"), () => withFeedback((loaded) => loaded.share()), "filled");
  const hint = tool(t("game.hint"), "M10 21h4m-5-4h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8", askForHint);
  hint.classList.add("apart");
  const tools = h("div", { class: "tools" }, ...board.tools, hint, finish, again, next, send);
  const panel = h("div", { id: panelId, role: "tabpanel" }, goal, caption.element, board.pad, tools);

  /** @type {Game} */
  const game = {
    puzzle,
    caption,
    sheet,
    pad: board.pad,
    tiles: board.tiles,
    send,
    update,
    state: () => ({ record, attempt: current(), target: puzzle.targets[index], isReplay: !!replay }),
  };

  function draw() {
    const attempt = current();
    const { value, steps, moves, undone, closest } = attempt;
    const locked = !!attempt.finished;
    place.save(puzzleName, { index, replay });
    tabs.show(record, index);
    board.show({
      tiles: rack,
      target: value,
      locked,
      working: locked ? { moves: closest, undone: [] } : { moves, undone },
    });
    panel.setAttribute("aria-label", t("game.make", { target: value }));
    fill(total, h("b", {}, score(record)), ` / ${topScore(record)}`);
    showNumber(goal, value);
    fill(caption.note, !locked && steps && t("game.best_possible", { count: steps }));
    fill(
      finish,
      t("game.finish"),
      " ",
      closest.length > 0 && h("small", {}, awayText(t, closestDistance(puzzle, attempt))),
    );
    // Finish is quiet for as long as it would mean giving up.
    finish.classList.toggle("faint", !pointsFor(puzzle, closestDistance(puzzle, attempt)));
    hint.hidden = locked;
    finish.hidden = locked;
    send.hidden = !locked || !isComplete(record);
    again.hidden = !locked;
    next.hidden = !locked || isComplete(record);
    if (feedback || locked || replay || attempt.hints || !steps) withFeedback((loaded) => loaded.draw());
  }

  draw();
  scoreBar.append(total);
  fill(root, h("div", {}, tabs.element, panel), sheet.element);
  const listening = new AbortController();
  listenForKeys(keys, board.keyIntents, { h: askForHint, f: askToFinish }, listening.signal);
  addEventListener("online", catchUp, { signal: listening.signal });
  storage.watch(catchUp, listening.signal);

  return {
    say: caption.sayInView,
    interject: caption.interject,
    state: game.state,

    /**
     * Finishes the open target as it stands, as a clock does when it runs out.
     * @param {() => void} afterVerdict
     */
    settle(afterVerdict) {
      board.enter();
      if (!current().finished) update({ ...current(), finished: now() });
      withFeedback(afterVerdict);
    },

    unmount() {
      listening.abort();
      feedback?.closeQuestion();
      total.remove();
      fill(root);
    },
  };
}

/**
 * Short enough for a button.
 * @param {Translate} t
 * @param {number} distance
 */
const awayText = (t, distance) => t(distance < 100_000 ? "game.away" : "game.far_away", { distance });

/**
 * Where to open: where this tab was before a reload, or else the unfinished target that was worked on last.
 * @param {Attempt[]} attempts
 * @param {{index: number, replay?: Attempt}} [before]
 */
function resumeAt(attempts, before) {
  if (before && !before.replay === !attempts[before.index].finished) return before;
  const open = attempts.filter((attempt) => !attempt.finished).sort((a, b) => b.touched - a.touched);
  return { index: Math.max(attempts.indexOf(open[0]), 0) };
}
