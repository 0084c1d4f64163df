// The frame around a match: the round, the scores and the clock, and one screen at a time.

import { currentRound, onTurn, ROUNDS, stageOf, totals } from "../../rules/match/match.js";
import { KIND_NAMES } from "../../rules/match/report.js";
import { createCaption } from "../caption.js";
import { fill, find, h } from "../dom.js";

/** @import { Match } from "../../rules/match/match.js" */
/** @import { Screen } from "./screen.js" */

const LAST_SECONDS = 5;

export function createStage() {
  const caption = createCaption();
  const title = h("h2", { tabindex: -1 });
  const scores = h("p", { class: "scores" });
  const clock = h("p", { class: "clock", role: "timer" });
  const body = h("div", { class: "stack" });
  const main = h("div", {}, scores, clock, title, caption.element, body);
  const root = find("#nc_match");
  fill(root, main);
  /** @type {Screen | undefined} */
  let screen;
  let shownKey = "";
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    else screen?.onKey?.(event);
  });

  // The second tap of a double tap must not land on a screen that the first brought up.
  let tappedKey = "";
  /** @param {MouseEvent} event */
  function dropStrayTap(event) {
    if (event.detail < 2) tappedKey = shownKey;
    if (tappedKey === shownKey) return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const type of /** @type {const} */ (["mousedown", "click"])) root.addEventListener(type, dropStrayTap, true);

  /** @param {Match} match */
  function drawScores(match) {
    const isPlaying = ["playing", "waiting", "choosing"].includes(stageOf(match));
    const isSolo = match.players.length === 1;
    return totals(match).map((points, player) =>
      h(
        "span",
        { "aria-current": (!isSolo && isPlaying && player === onTurn(match)) || null },
        h("bdi", {}, match.players[player]),
        " ",
        h("b", isSolo ? { role: "group", "aria-label": "Score" } : {}, points),
      ),
    );
  }

  /** @param {Match} [match] */
  function drawClock(match) {
    clock.hidden = !match?.seconds || stageOf(match) !== "playing";
    if (!match || clock.hidden) return;
    const left = match.seconds - currentRound(match).turns[onTurn(match)].spent / 1000;
    const text = `${Math.ceil(left)} s`;
    if (Math.ceil(left) === LAST_SECONDS && clock.textContent !== text) caption.say(`${LAST_SECONDS} seconds left.`);
    fill(clock, text);
    clock.classList.toggle("urgent", left <= LAST_SECONDS);
    clock.style.setProperty("--left", `${left / match.seconds}`);
  }

  return {
    say: caption.say,
    drawClock,
    beforeTimeUp: () => screen?.beforeTimeUp?.(),

    /** Builds a screen only when the key changes, so that focus and typing last. @param {Match | undefined} match @param {string} key @param {() => Screen} build */
    show(match, key, build) {
      const isNew = key !== shownKey;
      if (isNew || !screen) {
        screen = build();
        const round = match &&
          stageOf(match) !== "over" && [
            h("b", {}, KIND_NAMES[currentRound(match).kind]),
            ` · ${match.rounds.length} of ${ROUNDS.length}`,
          ];
        fill(find("h1"), ...(round || [h("b", {}, "Match")]));
        fill(scores, ...(match ? drawScores(match) : []));
        title.className = screen.onKey ? "goal" : "";
        fill(title, screen.title);
        fill(caption.note, screen.note);
        fill(body, ...screen.body);
        main.nextSibling?.remove();
        if (screen.aside) root.append(screen.aside);
        caption.say(screen.announcement ?? (shownKey && screen.focus ? screen.title : ""));
      }
      drawClock(match);
      if (match) screen.update?.(match);
      if (isNew && shownKey) {
        scrollTo(0, 0);
        (screen.focus ?? (() => title.focus({ preventScroll: true })))();
      }
      shownKey = key;
    },
  };
}
