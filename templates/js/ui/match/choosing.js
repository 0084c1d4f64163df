import { stacksFor, withDraw } from "../../rules/match/choosing.js";
import { chooser, currentRound, LETTER_COUNT, TILE_COUNT } from "../../rules/match/match.js";
import { fill, h, set } from "../dom.js";
import { pop } from "../motion.js";
import { tray } from "./screen.js";

/** @import { Match } from "../../rules/match/match.js" */
/** @import { Screen, Table } from "./screen.js" */

/** @param {Match} match @param {Table} table @returns {Screen} */
export function choosingScreen(match, { change, say, below }) {
  const isLetters = currentRound(match).kind === "letters";
  const what = isLetters ? "nine letters" : "six numbers";
  const holder = h("div");
  // Not the usual buttons, which ignore a quick second tap.
  const buttons = stacksFor(currentRound(match)).map(([stack]) =>
    h("button", { class: "button filled", onclick: () => change((now) => withDraw(now, stack, below)) }, stack),
  );
  let shown = 0;

  return {
    title: match.players.length > 1 ? `${match.players[chooser(match)]} chooses ${what}` : `Choose ${what}`,
    note: isLetters ? "You need at least 3 vowels and 4 consonants." : "Up to four large: 25, 50, 75 and 100.",
    body: [holder, h("p", { class: "pair" }, ...buttons)],
    focus: () => buttons[0].focus({ preventScroll: true }),

    update(now) {
      const round = currentRound(now);
      const drawn = isLetters ? [...round.letters] : round.tiles;
      const row = tray("Drawn so far", drawn, isLetters ? LETTER_COUNT : TILE_COUNT);
      fill(holder, row);
      if (drawn.length > shown) {
        pop(row.children[drawn.length - 1]);
        say(drawn.join(" ").toUpperCase());
      }
      shown = drawn.length;
      stacksFor(round).forEach(([, isOpen], i) => {
        if (!isOpen && document.activeElement === buttons[i]) buttons[1 - i].focus();
        set(buttons[i], { disabled: !isOpen });
      });
    },
  };
}
