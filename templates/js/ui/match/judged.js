import { positionAfter } from "../../rules/board.js";
import { declared, nearest, plainWord } from "../../rules/match/judging.js";
import { currentRound, withNextRound } from "../../rules/match/match.js";
import { counted } from "../../rules/wording.js";
import { chain } from "../chain.js";
import { button, h } from "../dom.js";
import { tray } from "./screen.js";

/** @import { Match, Outcome, Round } from "../../rules/match/match.js" */
/** @import { Screen, Table } from "./screen.js" */

/** @param {Match} match */
const judged = (match) => /** @type {Round & {outcome: Outcome}} */ (currentRound(match));

/** Each player's answer, with its points and the reason for them. @param {Match} match */
export function answerCards(match) {
  const round = judged(match);
  return round.turns.map(({ word, closest }, player) => {
    const { points, reason } = round.outcome.answers[player];
    const name = match.players[player];
    const value = round.kind === "numbers" && declared(round, closest);
    const steps = value && !round.tiles.includes(value) ? positionAfter(round.tiles, closest).steps : [];
    return h(
      "div",
      { class: `sheet answer ${points ? "scored" : ""}` },
      h("h3", {}, h("bdi", {}, name), " ", h("b", {}, counted(points, "point"))),
      h("p", {}, h("strong", {}, value || plainWord(word).toUpperCase()), " ", reason),
      steps.length > 0 && chain(match.players.length > 1 ? `${name}’s working` : "Your working", steps),
    );
  });
}

/** The best that could have been done. @param {Match} match */
export function bestCard(match) {
  const round = judged(match);
  const { words, way } = round.outcome;
  if (round.kind === "numbers") {
    const value = nearest(round, way.at(-1)?.result);
    const title = value === round.target ? "Shortest way" : "Closest possible";
    return h(
      "div",
      { class: "sheet" },
      h("h2", {}, title),
      value !== round.target && h("p", {}, `${round.target} cannot be made.`),
      way.length ? chain(title, way, "best") : h("p", {}, `Nothing beats the tile ${value}.`),
    );
  }
  const isLetters = round.kind === "letters";
  const title = isLetters ? "Best words" : "The answer";
  const items = words.map(({ word, rare }) =>
    h("li", {}, h("b", {}, word.toUpperCase()), " ", isLetters && h("small", {}, word.length, rare && ", rare")),
  );
  return h(
    "div",
    { class: "sheet" },
    h("h2", {}, title),
    items.length
      ? h("ol", { class: "words", role: "list", "aria-label": title }, ...items)
      : h("p", {}, "There was no word."),
  );
}

/** @param {Match} match @param {Table} table @returns {Screen} */
export function judgedScreen(match, { change }) {
  const { kind, letters, tiles, target, outcome } = judged(match);
  const drawn = kind === "numbers" ? tiles : [...letters];
  const next = button("Next round", () => change(withNextRound), "filled");
  const heard = outcome.answers.map(
    ({ points, reason }, i) => `${match.players[i]}: ${counted(points, "point")}. ${reason}`,
  );
  return {
    title: kind === "numbers" ? `The target was ${target}` : kind === "letters" ? "Words are in" : "Guesses are in",
    announcement: heard.join(" "),
    body: [h("div", { class: "small" }, tray("Drawn", drawn, drawn.length)), ...answerCards(match)],
    // The button does not take the focus, or an Enter meant for the answer would skip the verdict.
    aside: h("div", { class: "stack" }, bestCard(match), h("p", { class: "pair onward" }, next)),
  };
}
