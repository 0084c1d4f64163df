// A puzzle on a board that fills the screen, for a class. It neither reads nor writes the player's results.

import { draftName } from "../../core/record.js";
import { button, fill, h, set } from "../../ui/dom.js";
import { holdTaps } from "../../ui/tap-guard.js";
import { listenToClicker } from "./clicker.js";
import { backward, forward, isAnswered, isOver, opening } from "./lesson.js";
import { createSlide } from "./slide.js";
import { createTimer } from "./timer.js";

/** @import { Puzzle } from "../../core/record.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Place } from "./lesson.js" */
/** @import { Time } from "./timer.js" */

/** For this many milliseconds after a press that shows no step, a second press is taken for an accident. */
const DOUBLE_PRESS = 600;

/**
 * @param {Page} page
 * @param {Puzzle} puzzle
 * @param {HTMLElement} opener gets the focus back, since Safari does not focus a button that is clicked
 */
export function present(page, puzzle, opener) {
  // The button may have been pressed again while this script was loading.
  if (document.querySelector(".present")) return;
  const { t } = page;
  const draft = page.storage.draft("lesson");
  const puzzleName = draftName(puzzle);
  /** @type {{place?: Place, time?: Time}} */
  const before = draft.load(puzzleName) ?? {};
  let place = before.place ?? opening(puzzle);
  let revealsFrom = 0;
  const listening = new AbortController();
  const { signal } = listening;

  const linesShown = () => place.shown[place.index];
  const guardAnswer = () => (revealsFrom = performance.now() + DOUBLE_PRESS);
  /** @param {string} message */
  const say = (message) => fill(status, message);

  /** @param {Place} to */
  function go(to) {
    const isAnotherTarget = to.index !== place.index;
    const isNews = isAnotherTarget || to.shown[to.index] > linesShown();
    place = to;
    say(slide.show(place));
    if (isNews) slide.emphasise();
    if (isAnotherTarget) {
      guardAnswer();
      timer.rewind(!linesShown());
    }
    drawControls();
  }

  function next() {
    if (timer.isRunning()) {
      timer.pause();
      guardAnswer();
    } else if (isAnswered(puzzle, place) || performance.now() >= revealsFrom) go(forward(puzzle, place));
  }

  function onTimeUp() {
    say(t("present.time_up"));
    // A press that was meant to stop the timer may be on its way.
    guardAnswer();
  }

  function restart() {
    go(opening(puzzle));
    timer.rewind(false);
  }

  /** @param {number} index */
  function chooseTarget(index) {
    if (index < puzzle.targets.length) go({ ...place, index });
  }

  /** @param {boolean} isBlank */
  function blank(isBlank) {
    cover.hidden = !isBlank;
    board.hidden = isBlank;
    (isBlank ? cover : nextButton).focus();
    guardAnswer();
    holdTimerIfUnseen();
  }

  const holdTimerIfUnseen = () => timer.hold(document.hidden || !cover.hidden);

  /**
   * On a blank screen, a key only brings the board back.
   * @template {unknown[]} A
   * @param {(...args: A) => void} act
   */
  const ifSeen =
    (act) =>
    (/** @type {A} */ ...args) =>
      cover.hidden ? act(...args) : blank(false);

  /** Where this is missing or refused, the board still fills the window. */
  const goFullScreen = () => screen.requestFullscreen?.().catch(() => {});

  function close() {
    if (signal.aborted) return;
    listening.abort();
    timer.rewind(false);
    // The next class must not find answers on the board, but a slip of the clicker should not lose the target.
    place = opening(puzzle, isOver(puzzle, place) ? 0 : place.index);
    save();
    dialog.close();
    // Full screen ends when its element leaves the page.
    dialog.remove();
    holdTaps();
    opener.focus();
  }

  const save = () => draft.save(puzzleName, { place, time: timer.time() });

  function nextLabel() {
    if (timer.isRunning()) return t("present.stop_timer");
    if (isOver(puzzle, place)) return t("present.end");
    if (isAnswered(puzzle, place)) return t("game.next_target");
    return t(linesShown() ? "present.next_step" : "present.first_step");
  }

  function drawControls() {
    nextButton.textContent = nextLabel();
    set(nextButton, { "aria-disabled": isOver(puzzle, place) && !timer.isRunning() });
    set(backButton, { "aria-disabled": !place.index && !linesShown() });
    fullScreenButton.hidden = !document.fullscreenEnabled || !!document.fullscreenElement;
    save();
  }

  const back = () => go(backward(place));
  const timer = createTimer(t, before.time, { onChange: drawControls, onTimeUp });
  const slide = createSlide(page, puzzle, timer.face, chooseTarget);
  const status = h("p", { role: "status", class: "unseen" });
  const backButton = button(t("present.back"), back);
  const nextButton = button("", next, "filled");
  const fullScreenButton = button(t("present.full_screen"), goFullScreen);
  const controls = h(
    "div",
    { class: "controls" },
    button(t("present.close"), close),
    fullScreenButton,
    button(t("present.blank"), () => blank(true)),
    timer.controls,
    h("div", { class: "paging", "data-quick": true }, backButton, nextButton),
  );
  const board = h("div", { class: "slide" }, ...slide.parts, controls, status);
  const cover = h("button", { class: "blank", hidden: true, onclick: () => blank(false) }, t("present.unblank"));
  // A dialog may not go full screen itself.
  const screen = h("div", {}, board, cover);
  const dialog = h("dialog", { class: "present", "aria-label": t("present.title"), onclose: close }, screen);

  // After a click or a tap the focus goes back to Next, or a clicker's Space would press the same control again.
  let isPointing = false;
  const returnFocus = () => isPointing && nextButton.focus();
  set(board, {
    onpointerdown: () => (isPointing = true),
    onchange: returnFocus,
    onclick: (event) => event.detail > 0 && !event.target.closest("select") && returnFocus(),
  });
  addEventListener("keydown", () => (isPointing = false), { signal, capture: true });

  function followFullScreen() {
    if (!document.fullscreenElement) return close();
    drawControls();
    nextButton.focus();
  }

  listenToClicker(
    {
      next: ifSeen(next),
      back: ifSeen(back),
      restart: ifSeen(restart),
      target: ifSeen(chooseTarget),
      timer: ifSeen(timer.toggle),
      blank: ifSeen(() => blank(true)),
      fullScreen: goFullScreen,
      close,
    },
    nextButton,
    signal,
  );
  screen.addEventListener("fullscreenchange", followFullScreen, { signal });
  document.addEventListener("visibilitychange", holdTimerIfUnseen, { signal });

  document.body.append(dialog);
  dialog.showModal();
  go(place);
  blank(false);
  holdTaps();
  goFullScreen();
}
