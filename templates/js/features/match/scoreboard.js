// The scores, with the clock between them.

import { createClockBar } from "../../ui/clock-bar.js";
import { fill, h } from "../../ui/dom.js";
import { raiseScore } from "../../ui/motion.js";
import { activePlayer, currentTurn, isPassAndPlay, stageOf, totals } from "./state.js";
import { playerName, strengthName } from "./wording.js";

/** @import { Translate } from "../../text/messages.js" */
/** @import { Match } from "./state.js" */

/**
 * @param {Translate} t
 * @param {(message: string) => void} announce
 */
export function createScoreboard(t, announce) {
  const clock = createClockBar(t, announce);
  const element = h("div", { class: "scores" });
  /** @type {number[]} */
  let shown = [];

  /**
   * @param {Match} match
   * @param {number} player
   * @param {number} points
   * @param {number} delay
   */
  function playerScore(match, player, points, delay) {
    const isActive = isPassAndPlay(match) && player === activePlayer(match);
    const isOwn = player === 0 && !isPassAndPlay(match);
    const score = h("b", isOwn ? { role: "group", "aria-label": t("game.score") } : {}, points);
    if (points > shown[player]) raiseScore(score, shown[player], delay);
    const { strength } = match.players[player];
    const name = h("bdi", {}, playerName(t, match, player), strength && h("small", {}, strengthName(t, strength)));
    return h("p", { "aria-current": isActive || null }, name, " ", score);
  }

  return {
    element,

    /**
     * @param {Match | undefined} match
     * @param {number} delay before a score counts up, in milliseconds
     */
    draw(match, delay) {
      const scores = match ? totals(match) : [];
      const [first, second] = match ? scores.map((points, player) => playerScore(match, player, points, delay)) : [];
      fill(element, first, clock.element, second);
      shown = scores;
    },

    /** @param {Match} [match] */
    drawClock(match) {
      const isRunning = !!match?.seconds && stageOf(match) === "playing";
      clock.element.hidden = !isRunning;
      if (isRunning) clock.show(match.seconds - currentTurn(match).spent / 1000, match.seconds);
    },
  };
}
