// Draws the match page: the round, the scores and the clock, and one screen at a time.

import { ROUNDS } from "../../core/match-formats.js";
import { listenForKeys } from "../../player/keys.js";
import { createCaption } from "../../ui/caption.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, find, h } from "../../ui/dom.js";
import { confetti, revealInTurn } from "../../ui/motion.js";
import { holdTaps } from "../../ui/tap-guard.js";
import { screenKey, screenName } from "./page-state.js";
import { createScoreboard } from "./scoreboard.js";
import { createScreen } from "./screens/create.js";
import { currentRound, currentTurn, stageOf } from "./state.js";
import { kindName } from "./wording.js";

/** @import { Page } from "../../page/page.js" */
/** @import { Translate } from "../../text/messages.js" */
/** @import { PageState } from "./page-state.js" */
/** @import { Actions, Screen } from "./screens/screen.js" */
/** @import { Match } from "./state.js" */

// In milliseconds.
const IGNORE_TAPS_AFTER_TURN = 1000;
const VERDICT_INTERVAL = 450;
const TILE_INTERVAL = 50;

/**
 * @param {Page} page
 * @param {{allowNotice: (isAllowed: boolean) => void}} wordList
 * @param {Actions} actions
 */
export function createView(page, wordList, actions) {
  const { t } = page;
  const root = find("#nc_match");
  const caption = createCaption();
  const title = h("h2", { tabindex: -1 });
  const scoreboard = createScoreboard(t, caption.announce);
  const body = h("div", { class: "stack" });
  const main = h("div", {}, scoreboard.element, title, caption.element, body);
  const services = { ...page, ...actions, say: caption.say, sayInView: caption.sayInView, setTitle };
  fill(root, main);

  /** @type {PageState | undefined} */
  let rendered;
  /** @type {Screen} */
  let screen;
  let keyListeners = new AbortController();
  let closeDialog = () => {};

  /**
   * A screen is created only when its key changes, so that focus and typing last.
   * @param {PageState} state
   */
  function render(state) {
    const before = rendered;
    rendered = state;
    const { link, pendingAction } = state;
    const match = link ? (link.kind === "reply" ? link.match : undefined) : state.match;
    const isNewScreen = !before || screenKey(state) !== screenKey(before);
    const isTick = !isNewScreen && timeSpent(state) !== timeSpent(before);
    const isNewQuestion = pendingAction !== before?.pendingAction;

    if (isNewQuestion) closeDialog();
    if (isNewScreen) replaceScreen(createScreen(state, services), match, !before);
    scoreboard.drawClock(match);
    // Redrawing a control at each tick could lose a tap on it.
    if (isTick) return;
    if (match) screen.render?.(match);
    find("#nc_quit").hidden = !!link || !match;
    // A round that waits for the word list reports a failure itself, and a numbers round does not need the list.
    wordList.allowNotice(!["loading", "failed"].includes(screenName(state)) && root.dataset.kind !== "numbers");
    if (isNewScreen && before) transitionIn();
    if (isNewQuestion && pendingAction) closeDialog = openLeaveDialog(t, pendingAction, actions.keepPlaying);
  }

  /**
   * @param {Screen} next
   * @param {Match | undefined} match
   * @param {boolean} isFirst
   */
  function replaceScreen(next, match, isFirst) {
    screen = next;
    keyListeners.abort();
    keyListeners = new AbortController();
    if (screen.keyIntents) listenForKeys(screen.keyIntents, {}, keyListeners.signal);
    fill(find("h1"), ...heading(t, match));
    scoreboard.draw(match, (match?.players.length ?? 0) * VERDICT_INTERVAL);
    title.className = screen.keyIntents ? "goal" : "";
    setTitle(screen.title, screen.note);
    root.dataset.kind = match ? currentRound(match).kind : "";
    fill(body, ...screen.body);
    main.nextSibling?.remove();
    if (screen.aside) root.append(screen.aside);
    caption.say(screen.announcement ?? (!isFirst && screen.focus ? screen.title : ""));
  }

  /** Animates a screen that has replaced another, and moves the focus to it. */
  function transitionIn() {
    holdTaps(screen.endsTurn ? IGNORE_TAPS_AFTER_TURN : undefined);
    scrollTo(0, 0);
    if (screen.endsTurn) revealInTurn(root.querySelectorAll("[data-verdict]"), VERDICT_INTERVAL);
    if (screen.isNewlyDealt) revealInTurn(root.querySelectorAll(".tray > *, .tiles > *"), TILE_INTERVAL);
    if (screen.hasConfetti) confetti(title);
    (screen.focus ?? title).focus({ preventScroll: true });
  }

  /**
   * @param {string} text
   * @param {string} [note]
   */
  function setTitle(text, note) {
    fill(title, text);
    fill(caption.note, note);
  }

  return { render, beforeTimeUp: () => screen.beforeTimeUp?.() };
}

/** @param {PageState} state */
const timeSpent = ({ match }) => match && currentTurn(match)?.spent;

/**
 * @param {Translate} t
 * @param {Match} [match]
 */
function heading(t, match) {
  if (!match || stageOf(match) === "over") return [h("b", {}, t("match.title"))];
  const progress = t("match.round", { round: match.rounds.length, rounds: ROUNDS[match.format].length });
  return [h("b", {}, kindName(t, currentRound(match).kind)), ` · ${progress}`];
}

/**
 * @param {Translate} t
 * @param {() => void} onLeave
 * @param {() => void} onStay
 */
const openLeaveDialog = (t, onLeave, onStay) =>
  openDialog(
    t("match.leave_title"),
    t("match.leave_warning"),
    t("match.keep_playing"),
    [t("match.leave"), onLeave, "danger"],
    onStay,
  );
