// Runs a match: saves each change, keeps the clock, and chooses the screen.

import { hasWords } from "../../core/match-formats.js";
import { byChance } from "../../solver/random.js";
import { openDialog } from "../../ui/dialog.js";
import { find } from "../../ui/dom.js";
import { createStopwatch } from "../../ui/stopwatch.js";
import { linkInAddress, visit } from "./challenge/visit.js";
import { createReferee } from "./referee.js";
import { beginMatch, recordResult } from "./results.js";
import { loadMatch, saveMatch } from "./saved-match.js";
import { choosingScreen } from "./screens/choosing.js";
import { endingScreen } from "./screens/ending.js";
import { judgedScreen } from "./screens/judged.js";
import { numbersTurnScreen } from "./screens/numbers-turn.js";
import { failedScreen, handOverScreen, pausedScreen, waitingScreen } from "./screens/pauses.js";
import { offerAgain, setupScreen, usualFormat } from "./screens/setup.js";
import { wordTurnScreen } from "./screens/word-turn.js";
import { createStage } from "./stage.js";
import { currentRound, onTurn, stageOf, withRound, withTimeSpent } from "./state.js";
import { openWordList } from "./word-list.js";

/** @import { Match, Terms } from "./state.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Draft } from "../../store/storage.js" */
/** @import { Screen, Table } from "./screens/screen.js" */

/**
 * Names where a match stands, which is also which screen shows.
 * @param {Match} [of]
 */
const placeOf = (of) =>
  of ? `${of.rounds.length} ${stageOf(of)} ${onTurn(of)} ${stageOf(of) === "playing" && drawnIn(of)}` : "setup";
const drawnIn = (/** @type {Match} */ of) => currentRound(of).letters + currentRound(of).tiles;

/** @param {Page} page */
export function showMatch(page) {
  const { site, t, storage } = page;
  const root = find("#nc_match");
  const wordList = openWordList(t, root.dataset.words ?? "");
  const referee = createReferee(page, wordList.load);
  let match = loadMatch(storage);
  /** A clock runs only for a turn that this tab began or resumed, while it stays in view. */
  let isPaused = true;
  /** A tab that only follows another, or is asking a question, neither judges a round nor deals one. */
  let isIdle = false;
  let hasFailed = false;
  /** @type {(() => void) | undefined} */
  let closeQuestion;
  let shownKey = "";
  /** The link that is on show in place of the match, if any. */
  let visited = "";

  const stage = createStage(t, root);
  const quit = find("#nc_quit");

  const isOnTheClock = () => !!match?.seconds && stageOf(match) === "playing";
  const isDue = () => !!match && ["dealing", "judging"].includes(stageOf(match));

  /** @param {Match | undefined} next */
  function commit(next) {
    if (placeOf(next) !== placeOf(match)) isPaused = document.hidden;
    isIdle = false;
    match = next;
    saveMatch(storage, match);
    if (match && stageOf(match) === "over") recordResult(storage, match);
  }

  /** What is stored, which every change starts from, unless another tab has moved the match on. */
  function storedIfCurrent() {
    const stored = loadMatch(storage);
    return placeOf(stored) === placeOf(match) ? stored : undefined;
  }

  /** @type {Table["change"]} */
  function change(update) {
    const stored = storedIfCurrent();
    if (!stored) return catchUp();
    commit(update(stored));
    draw();
  }

  function catchUp() {
    const stored = loadMatch(storage);
    if (JSON.stringify(stored) === JSON.stringify(match)) return;
    match = stored;
    [isPaused, isIdle] = [true, true];
    closeQuestion?.();
    draw();
  }

  /** @param {Terms} terms */
  function start(terms) {
    hasFailed = false;
    commit(beginMatch(storage, terms));
    isPaused = false;
    draw();
  }

  /**
   * A challenge's rounds and answers serve only once.
   * @param {Match} ended
   */
  const rematch = ({ format, scoring, seconds, players }) =>
    start({ format, scoring, seconds, players: players.filter(({ answers }) => !answers), deals: [] });

  const stopwatch = createStopwatch((milliseconds) => {
    if (match && placeOf(withTimeSpent(match, milliseconds)) !== placeOf(match)) stage.beforeTimeUp();
    const stored = storedIfCurrent();
    if (!stored) return catchUp();
    commit(withTimeSpent(stored, milliseconds));
    if (placeOf(match) === placeOf(stored)) stage.drawClock(match);
    else draw();
  });

  /** @param {Match} waiting */
  async function moveOn(waiting) {
    const decide = await referee.prepareDecision(waiting).catch(() => undefined);
    if (isIdle || placeOf(match) !== placeOf(waiting)) return;
    hasFailed = !decide;
    if (decide) change((now) => withRound(now, decide()));
    else draw();
  }

  function carryOn() {
    [isPaused, isIdle, hasFailed] = [false, false, false];
    draw();
  }

  /**
   * A draft that lasts as long as one turn does.
   * @param {Match} now
   * @returns {Draft}
   */
  function draftFor(now) {
    const { load, save } = storage.draft("turn");
    const turn = placeOf(now);
    return { load: (context) => load(turn + context), save: (context, value) => save(turn + context, value) };
  }

  /**
   * @param {Match} now
   * @returns {Screen}
   */
  function screenFor(now) {
    const table = { t, change, say: stage.say, sayInView: stage.sayInView, below: byChance, draft: draftFor(now) };
    const isNumbers = currentRound(now).kind === "numbers";
    switch (stageOf(now)) {
      case "choosing":
        return choosingScreen(now, table);
      case "waiting":
        return handOverScreen(now, table);
      case "playing":
        return isOnTheClock() && isPaused
          ? pausedScreen(t, carryOn)
          : (isNumbers ? numbersTurnScreen : wordTurnScreen)(now, table);
      case "judged":
        return judgedScreen(now, table);
      case "over":
        return endingScreen(now, table, page, () => rematch(now));
      default:
        if (hasFailed) return failedScreen(t, t(isNumbers ? "match.solver_failed" : "match.words_failed"), carryOn);
        if (!isIdle) moveOn(now);
        return waitingScreen(t);
    }
  }

  function draw() {
    if (visited) return;
    const key = `${placeOf(match)} ${isOnTheClock() && isPaused} ${isDue() && isIdle} ${hasFailed}`;
    if (key !== shownKey) stopwatch.reset(isOnTheClock() && !isPaused);
    shownKey = key;
    quit.hidden = !match;
    stage.show(match, key, () => (match ? screenFor(match) : setupScreen(page, start, stage.retitle)));
    if (hasWords(match?.format ?? usualFormat(site))) wordList.prefetch();
    // A round that is waiting for the list says so itself.
    wordList.allowNotice(!isDue() && (!match || currentRound(match).kind !== "numbers"));
  }

  function pause() {
    stopwatch.flush();
    isPaused = true;
    draw();
  }

  function endMatch() {
    if (match) offerAgain(storage, match);
    hasFailed = false;
    commit(undefined);
    draw();
  }

  /**
   * Asks first if that would abandon a match in play.
   * @param {() => void} act
   */
  function inPlaceOfMatch(act) {
    if (!match || stageOf(match) === "over") return act();
    const wasPaused = isPaused;
    pause();
    isIdle = true;
    const keepPlaying = () => {
      [isPaused, isIdle] = [wasPaused, false];
      if (visited) endVisit();
      else draw();
    };
    draw();
    closeQuestion = openDialog(
      t("match.leave_title"),
      t("match.leave_warning"),
      t("match.keep_playing"),
      [t("match.leave"), act, "danger"],
      keepPlaying,
    );
  }

  /** @param {Terms} [accepted] */
  function endVisit(accepted) {
    visited = "";
    history.replaceState(null, "", location.pathname + location.search);
    if (accepted) start(accepted);
    else draw();
  }

  function followAddress() {
    const link = linkInAddress();
    // The skip link changes the fragment too.
    if (visited && location.hash && !link) return history.replaceState(null, "", visited);
    if (link) stopwatch.flush();
    if (link || visited) {
      closeQuestion?.();
      isIdle = false;
    }
    visited = link;
    if (!link) return draw();
    [isPaused, shownKey] = [true, ""];
    quit.hidden = true;
    stopwatch.reset(false);
    visit(page, link, {
      referee,
      show: (name, build, shown) => visited === link && stage.show(shown, name + link, build),
      accept: (terms) => inPlaceOfMatch(() => endVisit(terms)),
      leave: () => endVisit(),
    });
  }

  /** The tab that was moving the match on may have been closed, so one that the player turns to takes over. */
  function takeOver() {
    if (document.querySelector("dialog")) return;
    isIdle = false;
    draw();
  }

  quit.onclick = () => inPlaceOfMatch(endMatch);
  addEventListener("hashchange", followAddress);
  addEventListener("focus", takeOver);
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  addEventListener("pagehide", pause);
  storage.watch(catchUp);
  followAddress();
}
