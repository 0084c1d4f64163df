// Draws the match page: the round, the scores and the clock, and one screen at a time.

import { ROUNDS } from "../../core/match-formats.js";
import { createCaption } from "../../ui/caption.js";
import { fill, find, h } from "../../ui/dom.js";
import { screenKey, shownMatch } from "./page-state.js";
import { createScoreboard } from "./scoreboard.js";
import { createScreen } from "./screens/create.js";
import { currentRound, currentTurn, stageOf } from "./state.js";
import { kindName } from "./wording.js";

/** @import { Page } from "../../page/page.js" */
/** @import { Translate } from "../../text/messages.js" */
/** @import { PageState } from "./page-state.js" */
/** @import { Actions, Screen } from "./screens/screen.js" */
/** @import { Match } from "./state.js" */

/** The time between one player's verdict and the next, in milliseconds. */
export const VERDICT_INTERVAL = 450;

/**
 * @param {Page} page
 * @param {Actions} actions
 */
export function createView(page, actions) {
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

  /**
   * A screen is created only when its key changes, so that focus and typing last.
   * @param {PageState} state
   */
  function render(state) {
    const before = rendered;
    rendered = state;
    const match = shownMatch(state);
    const isNewScreen = !before || screenKey(state) !== screenKey(before);
    const isTick = !isNewScreen && timeSpent(state) !== timeSpent(before);

    if (isNewScreen) replaceScreen(createScreen(state, services), match);
    scoreboard.drawClock(match);
    // Redrawing a control at each tick could lose a tap on it.
    if (isTick) return;
    if (match) screen.render?.(match);
    find("#nc_quit").hidden = !!state.link || !match;
  }

  /**
   * @param {Screen} next
   * @param {Match | undefined} match
   */
  function replaceScreen(next, match) {
    screen = next;
    fill(find("h1"), ...heading(t, match));
    scoreboard.draw(match, (match?.players.length ?? 0) * VERDICT_INTERVAL);
    title.className = screen.keyIntents ? "goal" : "";
    setTitle(screen.title, screen.note);
    root.dataset.kind = match ? currentRound(match).kind : "";
    fill(body, ...screen.body);
    main.nextSibling?.remove();
    if (screen.aside) root.append(screen.aside);
    caption.say(screen.announcement ?? (screen.focus ? screen.title : ""));
  }

  /**
   * @param {string} text
   * @param {string} [note]
   */
  function setTitle(text, note) {
    fill(title, text);
    fill(caption.note, note);
  }

  return { render, root, title, currentScreen: () => screen };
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
