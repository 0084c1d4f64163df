// The frame around a match: the round, the scores and the clock, and one screen at a time.

import { ROUNDS } from "../../core/match-formats.js";
import { listenForKeys } from "../../player/keys.js";
import { createCaption } from "../../ui/caption.js";
import { fill, find, h } from "../../ui/dom.js";
import { confetti, revealInTurn } from "../../ui/motion.js";
import { holdTaps } from "../../ui/tap-guard.js";
import { kindName } from "./report.js";
import { createScoreboard } from "./scoreboard.js";
import { currentRound, stageOf } from "./state.js";

/** @import { Match } from "./state.js" */
/** @import { Translate } from "../../text/messages.js" */
/** @import { Screen } from "./screens/screen.js" */

// In milliseconds.
/** How long taps are ignored when a turn ends. */
const AFTER_A_TURN = 1000;
const BETWEEN_VERDICTS = 450;
const BETWEEN_TILES = 50;

/**
 * @param {Translate} t
 * @param {HTMLElement} root
 */
export function createStage(t, root) {
  const caption = createCaption();
  const title = h("h2", { tabindex: -1 });
  const scoreboard = createScoreboard(t, caption.interject);
  const body = h("div", { class: "stack" });
  const main = h("div", {}, scoreboard.element, title, caption.element, body);
  fill(root, main);
  /** @type {Screen | undefined} */
  let screen;
  let shownKey = "";
  /** Stops listening for the keys of the screen that is showing. */
  let keys = new AbortController();
  // A held Enter would press its way through every screen.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

  /**
   * @param {string} text
   * @param {string} [note]
   */
  function retitle(text, note) {
    fill(title, text);
    fill(caption.note, note);
  }

  /**
   * Turns over the answers one by one, or else the letters or tiles that nobody here chose.
   * @param {Screen} arriving
   */
  function reveal(arriving) {
    if (arriving.endsTurn) revealInTurn(root.querySelectorAll("[data-verdict]"), BETWEEN_VERDICTS);
    if (arriving.isNewlyDealt) revealInTurn(root.querySelectorAll(".tray > *, .tiles > *"), BETWEEN_TILES);
    if (arriving.isTriumph) confetti(title);
  }

  return {
    say: caption.say,
    sayInView: caption.sayInView,
    retitle,
    drawClock: scoreboard.drawClock,
    beforeTimeUp: () => screen?.beforeTimeUp?.(),

    /**
     * Builds a screen only when the key changes, so that focus and typing last.
     * @param {Match | undefined} match
     * @param {string} key
     * @param {() => Screen} build
     */
    show(match, key, build) {
      const isNew = key !== shownKey;
      if (isNew || !screen) {
        screen = build();
        keys.abort();
        keys = new AbortController();
        if (screen.keyIntents) listenForKeys(window, screen.keyIntents, {}, keys.signal);
        const round = match &&
          stageOf(match) !== "over" && [
            h("b", {}, kindName(t, currentRound(match).kind)),
            ` · ${t("match.round", { round: match.rounds.length, rounds: ROUNDS[match.format].length })}`,
          ];
        fill(find("h1"), ...(round || [h("b", {}, t("match.title"))]));
        scoreboard.draw(match, (match?.players.length ?? 0) * BETWEEN_VERDICTS);
        title.className = screen.keyIntents ? "goal" : "";
        retitle(screen.title, screen.note);
        root.dataset.kind = match ? currentRound(match).kind : "";
        fill(body, ...screen.body);
        main.nextSibling?.remove();
        if (screen.aside) root.append(screen.aside);
        caption.say(screen.announcement ?? (shownKey && screen.focus ? screen.title : ""));
      }
      scoreboard.drawClock(match);
      if (match) screen.update?.(match);
      if (isNew && shownKey) {
        holdTaps(screen.endsTurn ? AFTER_A_TURN : undefined);
        scrollTo(0, 0);
        reveal(screen);
        (screen.focus ?? (() => title.focus({ preventScroll: true })))();
      }
      shownKey = key;
    },
  };
}
