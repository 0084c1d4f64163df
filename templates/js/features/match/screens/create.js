// Chooses and creates the screen for the page's state.

import { screenName } from "../page-state.js";
import { currentRound } from "../state.js";
import { choosingScreen } from "./choosing.js";
import { invitationScreen } from "./invitation.js";
import { numbersTurnScreen } from "./numbers-turn.js";
import { replyScreen, resultScreen } from "./result.js";
import { setupScreen } from "./setup.js";
import { brokenLinkScreen, failedScreen, handOverScreen, loadingScreen, pausedScreen } from "./status.js";
import { verdictScreen } from "./verdict.js";
import { wordTurnScreen } from "./word-turn.js";

/** @import { PageState } from "../page-state.js" */
/** @import { Screen, Services } from "./screen.js" */

/**
 * @param {PageState} state
 * @param {Services} services
 * @returns {Screen}
 */
export function createScreen(state, services) {
  const { link, match } = state;
  const name = screenName(state);
  if (name === "loading") return loadingScreen(services);
  if (link?.kind === "broken") return brokenLinkScreen(link.error, services);
  if (link?.kind === "invitation") return invitationScreen(link, services);
  if (link) return link.match ? replyScreen(link.match, services) : failedScreen("challenge.not_judged", services);
  if (!match) return setupScreen(services);
  const isNumbers = currentRound(match).kind === "numbers";
  switch (name) {
    case "choosing":
      return choosingScreen(match, services);
    case "waiting":
      return handOverScreen(match, services);
    case "paused":
      return pausedScreen(services);
    case "playing":
      return isNumbers ? numbersTurnScreen(match, services) : wordTurnScreen(match, services);
    case "judged":
      return verdictScreen(match, services);
    case "over":
      return resultScreen(match, services);
    default:
      return failedScreen(isNumbers ? "match.solver_failed" : "match.words_failed", services);
  }
}
