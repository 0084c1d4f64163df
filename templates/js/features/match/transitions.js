// What happens once, as a screen or a question appears: keys, focus, animation and the dialog.

import { listenForKeys } from "../../player/keys.js";
import { openDialog } from "../../ui/dialog.js";
import { confetti, revealInTurn } from "../../ui/motion.js";
import { holdTaps } from "../../ui/tap-guard.js";
import { allowsWordListNotice, screenKey } from "./page-state.js";
import { hasUnsentResult } from "./state.js";
import { VERDICT_INTERVAL } from "./view.js";

/** @import { Translate } from "../../text/messages.js" */
/** @import { PageState } from "./page-state.js" */
/** @import { Screen } from "./screens/screen.js" */
/** @import { createView } from "./view.js" */

// In milliseconds.
const IGNORE_TAPS_AFTER_TURN = 1000;
const TILE_INTERVAL = 50;

/**
 * Gives the step to run after each render.
 * @param {Translate} t
 * @param {ReturnType<typeof createView>} view
 * @param {{allowNotice: (isAllowed: boolean) => void}} wordList
 * @param {() => void} keepPlaying declines to leave the match
 */
export function createTransitions(t, { root, title, currentScreen }, wordList, keepPlaying) {
  /** @type {PageState | undefined} */
  let before;
  let keyListeners = new AbortController();
  let closeDialog = () => {};

  /**
   * @param {PageState} state
   * @param {boolean} isFirst
   */
  function enterScreen(state, isFirst) {
    const screen = currentScreen();
    keyListeners.abort();
    keyListeners = new AbortController();
    if (screen.keyIntents) listenForKeys(screen.keyIntents, {}, keyListeners.signal);
    wordList.allowNotice(allowsWordListNotice(state));
    if (!isFirst) animate(screen);
    // A page that has just loaded is read from its top, unless a control is waiting for the player.
    (screen.focus ?? (isFirst ? undefined : title))?.focus({ preventScroll: true });
  }

  /** @param {Screen} screen one that has replaced another */
  function animate(screen) {
    holdTaps(screen.endsTurn ? IGNORE_TAPS_AFTER_TURN : undefined);
    scrollTo(0, 0);
    if (screen.endsTurn) revealInTurn(root.querySelectorAll("[data-verdict]"), VERDICT_INTERVAL);
    if (screen.isNewlyDealt) revealInTurn(root.querySelectorAll(".tray > *, .tiles > *"), TILE_INTERVAL);
    if (screen.hasConfetti) confetti(title);
  }

  /** @param {PageState} state */
  function askBeforeLeaving({ match, pendingAction }) {
    if (!match || !pendingAction) return;
    const [question, warning, stay] = hasUnsentResult(match)
      ? ["challenge.unsent_title", "challenge.unsent_warning", "challenge.go_back"]
      : ["match.leave_title", "match.leave_warning", "match.keep_playing"];
    closeDialog = openDialog(
      t(question),
      t(warning),
      t(stay),
      [t("match.leave"), pendingAction, "danger"],
      keepPlaying,
    );
  }

  return (/** @type {PageState} */ state) => {
    const isFirst = !before;
    const isNewScreen = !before || screenKey(state) !== screenKey(before);
    const isNewQuestion = state.pendingAction !== before?.pendingAction;
    before = state;
    // Nothing behind an open dialog can take the focus.
    if (isNewQuestion) closeDialog();
    if (isNewScreen) enterScreen(state, isFirst);
    if (isNewQuestion) askBeforeLeaving(state);
  };
}
