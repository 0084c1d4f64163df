import "./every-page.js";
import { pickConundrum } from "../rules/match/choosing.js";
import { judgeConundrum, judgeLetters, judgeNumbers } from "../rules/match/judging.js";
import { currentRound, newMatch, onTurn, stageOf, totals, withRound, withTimeSpent } from "../rules/match/match.js";
import { loadMatch, saveMatch } from "../store/match.js";
import { loadHistory, saveHistory } from "../store/match-history.js";
import { openDialog } from "../ui/dialog.js";
import { find, h } from "../ui/dom.js";
import { choosingScreen } from "../ui/match/choosing.js";
import { endingScreen } from "../ui/match/ending.js";
import { judgedScreen } from "../ui/match/judged.js";
import { numbersTurnScreen } from "../ui/match/numbers-turn.js";
import { failedScreen, handOverScreen, pausedScreen, waitingScreen } from "../ui/match/pauses.js";
import { setupScreen } from "../ui/match/setup.js";
import { createStage } from "../ui/match/stage.js";
import { wordTurnScreen } from "../ui/match/word-turn.js";
import { showNotice } from "../ui/notice.js";
import { below } from "./chance.js";
import { search } from "./searcher.js";
import { createStopwatch } from "./stopwatch.js";
import { storage } from "./storage.js";
import { loadWordList } from "./word-list.js";

/** @import { Match, Round } from "../rules/match/match.js" */
/** @import { Screen, Table } from "../ui/match/screen.js" */

let match = loadMatch(storage);
/** A clock runs only for a turn that this tab began or resumed, while it stays in view. */
let isPaused = true;
let hasFailed = false;
/** @type {Match | undefined} */
let lastMatch;
let shownKey = "";
/** @type {HTMLElement | undefined} */
let wordListNotice;

const stage = createStage();
const quit = find("#nc_quit");

/** Names where a match stands, which is also which screen shows. @param {Match} [of] */
const placeOf = (of) =>
  of ? `${of.rounds.length} ${stageOf(of)} ${onTurn(of)} ${stageOf(of) === "playing" && drawnIn(of)}` : "setup";
const drawnIn = (/** @type {Match} */ of) => currentRound(of).letters + currentRound(of).tiles;
const isOnTheClock = () => !!match?.seconds && stageOf(match) === "playing";

/** @param {Match | undefined} next */
function commit(next) {
  if (placeOf(next) !== placeOf(match)) isPaused = document.hidden;
  match = next;
  saveMatch(storage, match);
  if (match && stageOf(match) === "over")
    saveHistory(storage, { best: { [match.seconds]: Math.max(...totals(match)) } });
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
  isPaused = true;
  draw();
}

/** @param {string[]} players @param {number} seconds */
function start(players, seconds) {
  const bestBefore = loadHistory(storage).best[seconds] ?? null;
  commit(newMatch({ players, seconds, starter: below(players.length), bestBefore }));
  draw();
}

const stopwatch = createStopwatch((milliseconds) => {
  if (match && placeOf(withTimeSpent(match, milliseconds)) !== placeOf(match)) stage.beforeTimeUp();
  const stored = storedIfCurrent();
  if (!stored) return catchUp();
  commit(withTimeSpent(stored, milliseconds));
  if (placeOf(match) === placeOf(stored)) stage.drawClock(match);
  else draw();
});

/** Does what a round cannot do for itself: deal its conundrum, or judge it. @param {Match} waiting @returns {Promise<() => Partial<Round>>} */
async function fetchWhatIsDue(waiting) {
  const round = currentRound(waiting);
  if (round.kind === "numbers") {
    const [{ way }] = await search("targets", round.tiles, [round.target]);
    return () => ({ outcome: judgeNumbers(round, way) });
  }
  if (round.answer) return () => ({ outcome: judgeConundrum(round) });
  const dictionary = await loadWordList();
  if (round.kind === "letters") return () => ({ outcome: judgeLetters(round, dictionary) });
  return () => {
    const { seen, ...conundrum } = pickConundrum(dictionary.conundrums, loadHistory(storage).seen, below);
    saveHistory(storage, { seen });
    return conundrum;
  };
}

/** @param {Match} waiting */
async function moveOn(waiting) {
  wordListNotice?.remove();
  const due = await fetchWhatIsDue(waiting).catch(() => undefined);
  if (placeOf(match) !== placeOf(waiting)) return;
  hasFailed = !due;
  if (due) change((now) => withRound(now, due()));
  else draw();
}

function carryOn() {
  [isPaused, hasFailed] = [false, false];
  draw();
}

/** @param {Match} now @returns {Screen} */
function screenFor(now) {
  const table = { change, say: stage.say, below };
  const isNumbers = currentRound(now).kind === "numbers";
  switch (stageOf(now)) {
    case "choosing":
      return choosingScreen(now, table);
    case "waiting":
      return handOverScreen(now, table);
    case "playing":
      return isOnTheClock() && isPaused
        ? pausedScreen(carryOn)
        : (isNumbers ? numbersTurnScreen : wordTurnScreen)(now, table);
    case "judged":
      return judgedScreen(now, table);
    case "over":
      return endingScreen(now, table, () => start(now.players, now.seconds));
    default:
      if (hasFailed) return failedScreen(isNumbers ? "solver" : "word list", carryOn);
      moveOn(now);
      return waitingScreen();
  }
}

function draw() {
  const key = `${placeOf(match)} ${isOnTheClock() && isPaused} ${hasFailed}`;
  if (key !== shownKey) stopwatch.reset(isOnTheClock() && !isPaused);
  shownKey = key;
  quit.hidden = !match;
  stage.show(match, key, () => (match ? screenFor(match) : setupScreen(start, lastMatch)));
}

function pause() {
  stopwatch.flush();
  isPaused = true;
  draw();
}

/** Fetches the word list ahead of need, and says so early if it cannot be had. */
function prefetchWordList() {
  wordListNotice?.remove();
  loadWordList().catch(() => {
    if (!hasFailed)
      wordListNotice = showNotice("The word list did not load. ", h("button", { onclick: prefetchWordList }, "Retry"));
  });
}

function endMatch() {
  lastMatch = match;
  hasFailed = false;
  commit(undefined);
  draw();
}

quit.onclick = () =>
  match && stageOf(match) === "over"
    ? endMatch()
    : openDialog("Leave this match?", "Its score will not count.", "Keep playing", ["Leave", endMatch, "danger"]);
document.addEventListener("visibilitychange", () => document.hidden && pause());
addEventListener("pagehide", pause);
storage.watch(catchUp);
prefetchWordList();
draw();
