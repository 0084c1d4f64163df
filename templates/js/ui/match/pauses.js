// The screens that cover a round.

import { onTurn, withTurn } from "../../rules/match/match.js";
import { button, h } from "../dom.js";

/** @import { Match } from "../../rules/match/match.js" */
/** @import { Screen, Table } from "./screen.js" */

/** @param {string} title @param {string} note @param {string} label @param {() => void} act @returns {Screen} */
const cover = (title, note, label, act) => ({
  title,
  note,
  body: [h("div", { class: "cover" }, button(label, act, "filled"))],
});

/** @param {Match} match @param {Table} table */
export const handOverScreen = (match, { change }) =>
  cover(
    `Pass to ${match.players[onTurn(match)]}`,
    `Answers stay hidden until both are in.${match.seconds ? " The clock starts when you are ready." : ""}`,
    "I’m ready",
    () => change((now) => withTurn(now, { state: "playing" })),
  );

/** @param {() => void} resume */
export const pausedScreen = (resume) =>
  cover("Paused", "The clock has stopped, and the tiles are covered.", "Resume", resume);

/** @param {string} what @param {() => void} retry */
export const failedScreen = (what, retry) =>
  cover(`The ${what} did not load`, "Check your connection. Your answers are safe.", "Retry", retry);

/** @returns {Screen} */
export const waitingScreen = () => ({ title: "One moment…", body: [h("div", { class: "cover" })] });
