import { randomBelow } from "../../../solver/random.js";
import { button, fill, h, set } from "../../../ui/dom.js";
import { pop } from "../../../ui/motion.js";
import { stacksFor, withDraw } from "../dealing.js";
import { chooser, currentRound, isPassAndPlay, LETTER_COUNT, TILE_COUNT } from "../state.js";
import { playerName } from "../wording.js";
import { tray } from "./screen.js";

/** @import { Match } from "../state.js" */
/** @import { Screen, Services } from "./screen.js" */

const STACK_NAMES = {
  vowel: "match_turn.vowel",
  consonant: "match_turn.consonant",
  large: "match_turn.large",
  small: "match_turn.small",
};

/**
 * @param {Match} match
 * @param {Services} services
 * @returns {Screen}
 */
export function choosingScreen(match, { t, change, say }) {
  const isLetters = currentRound(match).kind === "letters";
  const name = playerName(t, match, chooser(match));
  const [alone, named] = isLetters
    ? ["match_turn.choose_letters", "match_turn.player_chooses_letters"]
    : ["match_turn.choose_numbers", "match_turn.player_chooses_numbers"];
  const container = h("div");
  const buttons = stacksFor(currentRound(match)).map(([stack]) =>
    button(t(STACK_NAMES[stack]), () => change((latest) => withDraw(latest, stack, randomBelow)), "filled"),
  );
  let shown = 0;

  return {
    title: t(isPassAndPlay(match) ? named : alone, { name }),
    note: t(isLetters ? "match_turn.letters_limits" : "match_turn.numbers_limits"),
    body: [container, h("p", { class: "pair", "data-quick": true }, ...buttons)],
    focus: buttons[0],

    render(latest) {
      const round = currentRound(latest);
      const drawn = isLetters ? [...round.letters] : round.tiles;
      const row = tray(t("match_turn.drawn"), drawn, isLetters ? LETTER_COUNT : TILE_COUNT);
      fill(container, row);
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
