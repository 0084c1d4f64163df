import { button, h } from "../dom.js";

/** @import { Screen } from "./screen.js" */

const LONGEST_NAME = 20;

/** @param {(players: string[], seconds: number) => void} start @returns {Screen} */
export function setupScreen(start) {
  const names = ["Player 1", "Player 2"].map((placeholder) => h("input", { placeholder, maxlength: LONGEST_NAME }));
  const clocks = [0, 30, 60].map((value) => h("input", { type: "radio", name: "clock", value, checked: !value }));
  const begin = (/** @type {number} */ count) => () =>
    start(
      names.slice(0, count).map(({ value, placeholder }) => value.trim() || (count > 1 ? placeholder : "You")),
      Number(clocks.find(({ checked }) => checked)?.value),
    );
  const rule = (/** @type {string} */ name, /** @type {string} */ text) => h("li", {}, h("b", {}, name), ` ${text}`);
  return {
    title: "Five rounds",
    note: "Letters, numbers, the conundrum, then letters and numbers again.",
    body: [
      h("p", { class: "pair" }, button("One player", begin(1), "filled"), button("Two players", begin(2), "filled")),
      h(
        "fieldset",
        { class: "ticks" },
        h("legend", {}, "Clock"),
        ...clocks.map((clock) => h("label", {}, clock, Number(clock.value) ? `${clock.value} seconds` : "None")),
      ),
      h("div", { class: "fields pair" }, ...names.map((name, i) => h("label", {}, `Name ${i + 1} (optional)`, name))),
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
