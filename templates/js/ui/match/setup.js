import { button, h } from "../dom.js";

/** @import { Match } from "../../rules/match/match.js" */
/** @import { Screen } from "./screen.js" */

const LONGEST_NAME = 20;
const NAMELESS = ["Player 1", "Player 2"];
const ALONE = "You";

/** @param {(players: string[], seconds: number) => void} start @param {Match} [last] whose names and clock to offer again @returns {Screen} */
export function setupScreen(start, last) {
  const names = NAMELESS.map((placeholder, i) => {
    const name = last?.players[i];
    const value = name === placeholder || name === ALONE ? "" : name;
    return h("input", { placeholder, value, maxlength: LONGEST_NAME });
  });
  const clocks = [0, 30, 60].map((value) =>
    h("input", { type: "radio", name: "clock", value, checked: value === (last?.seconds ?? 0) }),
  );
  const begin = (/** @type {number} */ count) => () =>
    start(
      names.slice(0, count).map(({ value, placeholder }) => value.trim() || (count > 1 ? placeholder : ALONE)),
      Number(clocks.find(({ checked }) => checked)?.value),
    );
  const rule = (/** @type {string} */ name, /** @type {string} */ text) => h("li", {}, h("b", {}, name), ` ${text}`);
  return {
    title: "Five rounds",
    note: "Letters, numbers, the conundrum, then letters and numbers again.",
    body: [
      h(
        "fieldset",
        { class: "ticks" },
        h("legend", {}, "Clock"),
        ...clocks.map((clock) => h("label", {}, clock, Number(clock.value) ? `${clock.value} seconds` : "None")),
      ),
      h("div", { class: "fields pair" }, ...names.map((name, i) => h("label", {}, `Name ${i + 1} (optional)`, name))),
      h("p", { class: "pair" }, button("One player", begin(1), "filled"), button("Two players", begin(2), "filled")),
    ],
    aside: h(
      "div",
      { class: "sheet" },
      h("h2", {}, "How to score"),
      h(
        "ul",
        { class: "rules" },
        rule("Letters.", "Make the longest word you can, of 4 letters or more. A point a letter, or 18 for all nine."),
        rule("Numbers.", "Get as near the target as you can: 10 points if exact, 7 within 5, and 5 within 10."),
        rule("Conundrum.", "Find the nine-letter word, with one guess, for 10 points."),
      ),
    ),
  };
}
