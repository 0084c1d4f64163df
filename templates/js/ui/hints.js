import { once, tool } from "./dom.js";

/** @import { Move } from "../rules/board.js" */
/** @import { Hint } from "../rules/hint.js" */
/** @import { Attempt } from "../rules/record.js" */
/** @import { Say } from "./caption.js" */

/**
 * The Hint button. Asked twice in one position, it gives the next step.
 * @param {object} game
 * @param {() => Attempt} game.current
 * @param {(moves: Move[], target: number) => Promise<Hint>} game.search
 * @param {() => void} game.count notes that a hint was given
 * @param {Say} game.say
 */
export function hintButton({ current, search, count, say }) {
  let lastPosition = "";
  let given = 0;

  const position = () => `${current().value} ${current().moves} ${!!current().finished}`;

  async function giveHint() {
    const asked = position();
    const { moves, value } = current();
    const hint = await search(moves, value).catch(() =>
      say("The hint did not load. Check your connection.", "refused"),
    );
    if (!hint || asked !== position()) return;
    given = asked === lastPosition ? given + 1 : 1;
    lastPosition = asked;
    if (hint.step && given <= 2) count();
    say((given > 1 && hint.step) || hint.outlook, "shown");
  }

  return tool("Hint", "M10 21h4m-5-4h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8", once(giveHint));
}
