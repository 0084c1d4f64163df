// The tiles, the signs and the working, as shared by every numbers game on the site.
// The board owns only the half-made step; its moves belong to whoever shows them.

import { play, positionAfter, rewindTo } from "../rules/board.js";
import { SYMBOLS, stepText, takeStep } from "../rules/step.js";
import { chain, chainLinks } from "./chain.js";
import { fill, h, set, showNumber, tool } from "./dom.js";
import { handleKey } from "./keys.js";
import { glow, pop, shake } from "./motion.js";

/** @import { Working } from "../rules/board.js" */
/** @import { Op } from "../rules/step.js" */
/** @import { Say } from "./caption.js" */

/** @typedef {{tiles: number[], target: number, working: Working, locked: boolean}} BoardState */

/** @type {[Op, string][]} */
const SIGNS = [
  ["+", "Add"],
  ["-", "Subtract"],
  ["*", "Multiply"],
  ["/", "Divide"],
];
const NONE = -1;
const LONGEST_NUMBER = 16;

/**
 * @param {number} size how many tiles there are
 * @param {Say} say
 * @param {(working: Working) => void} onChange must call `show` with the new working
 */
export function createBoard(size, say, onChange) {
  /** @type {BoardState} */
  let state;
  let picked = NONE;
  // Only a number picked by a tap is dropped by one: players often tap a new result before its sign.
  let pickedByTap = false;
  /** @type {Op | null} */
  let sign = null;
  let typed = "";
  let isRefusalShown = false;

  const position = () => positionAfter(state.tiles, state.working.moves);

  /** Wraps an intent so that it does nothing on a locked board, and is drawn afterwards. */
  const intent =
    /** @template {unknown[]} A @param {(...args: A) => unknown} act */
      (act) =>
      (/** @type {A} */ ...args) => {
        if (state.locked || act(...args) === false) return false;
        draw();
      };

  function clearPick() {
    picked = NONE;
    pickedByTap = false;
    sign = null;
    typed = "";
  }

  /** @param {string} reason */
  function refuse(reason) {
    say(reason, "refused");
    isRefusalShown = true;
    shake(tiles[picked] ?? grid);
    return false;
  }

  /** @param {number} place @returns {boolean} whether it was accepted */
  function choose(place) {
    const [from, op] = [picked, sign];
    const { numbers } = position();
    clearPick();
    if (!op || place === from) {
      picked = place;
      return true;
    }
    const step = takeStep(numbers[from], op, numbers[place]);
    if (typeof step === "string") {
      picked = from;
      return refuse(step);
    }
    say(stepText(step));
    onChange(play(state.working, [from, op, place]));
    (state.locked ? glow : pop)(tiles[place]);
    if (!state.locked) tiles[place].focus({ preventScroll: true });
    return !state.locked;
  }

  /** @param {number} place */
  function tapTile(place) {
    const isPick = !sign;
    // A hint must outlast the taps that follow it, but a refusal need not.
    if (isRefusalShown) say("");
    isRefusalShown = false;
    if (isPick && pickedByTap && place === picked) return clearPick();
    choose(place);
    pickedByTap = isPick;
  }

  function enterTyped() {
    const value = Number(typed);
    const { numbers } = position();
    typed = "";
    const isPicked = numbers[picked] === value;
    const place = isPicked && !sign ? picked : numbers.findIndex((n, i) => n > 0 && n === value && i !== picked);
    if (place !== NONE) return choose(place);
    // The sign goes too, or the next number typed would finish a step that nobody meant.
    sign = null;
    return refuse(`There is no ${isPicked ? "other " : ""}${value} to use.`);
  }

  /** @param {Op | null} op */
  function chooseSign(op) {
    if (typed && !enterTyped()) return;
    if (picked === NONE) refuse("Pick a number first, then a sign.");
    else sign = op;
  }

  /** @param {number} count @param {string} message */
  function rewind(count, message) {
    const { moves, undone } = state.working;
    if (count < 0 || count > moves.length + undone.length || count === moves.length) return clearPick();
    const { steps } = positionAfter(state.tiles, [...moves, ...undone]);
    say(message.replace("…", stepText(steps[Math.min(count, moves.length)])));
    onChange(rewindTo(state.working, count));
  }

  const undo = intent(() => rewind(state.working.moves.length - 1, "Undid …"));
  const redo = intent(() => rewind(state.working.moves.length + 1, "Redid …"));
  const startOver = intent(() => rewind(0, "Started over."));

  const keyIntents = {
    digit: intent((/** @type {string} */ digit) => {
      typed = (typed + digit).slice(0, LONGEST_NUMBER);
    }),
    sign: intent(chooseSign),
    enter: intent(() => !!typed && void enterTyped()),
    erase: intent(() => {
      if (!typed) return undo();
      typed = typed.slice(0, -1);
    }),
    clear: intent(clearPick),
  };

  const tiles = Array.from({ length: size }, (_, place) => h("button", { onclick: intent(() => tapTile(place)) }));
  const grid = h(
    "div",
    { class: "tiles", role: "group", "aria-label": "Numbers" },
    ...tiles.map((tile) => h("div", {}, tile)),
  );
  const signs = SIGNS.map(([op, name]) =>
    h(
      "button",
      { "aria-label": name, onclick: intent(() => chooseSign(op === sign && !typed ? null : op)) },
      SYMBOLS[op],
    ),
  );
  const tools = [
    tool("Undo", "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3", undo),
    tool("Redo", "m15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3", redo),
    tool("Start over", "M4 4v5h5M4.5 9A8 8 0 1 1 4 13", startOver),
  ];
  const list = chain("Your working", []);

  function draw() {
    const { numbers, steps } = position();
    const { target, locked, working } = state;
    const hadFocus = tiles.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    tiles.forEach((tile, place) => {
      const value = numbers[place];
      const isMade = working.moves.some((move) => move[2] === place);
      tile.className = locked && value === target ? "hit" : isMade ? "made" : "";
      showNumber(tile, value);
      set(tile, { hidden: !value, disabled: locked, "aria-pressed": place === picked });
    });
    if (numbers[hadFocus] === 0) tiles[numbers.findIndex(Boolean)].focus({ preventScroll: true });
    signs.forEach((button, i) => {
      set(button, { disabled: locked, "aria-pressed": SIGNS[i][0] === sign });
    });
    tools.forEach((button, i) => {
      set(button, { hidden: locked, "aria-disabled": !(i === 1 ? working.undone : working.moves).length });
    });
    const pending = sign ? `${numbers[picked]} ${SYMBOLS[sign]} ${typed || "…"}` : typed;
    fill(list, ...chainLinks(steps), pending && h("li", { class: "open" }, pending));
  }

  return {
    pad: h("div", { class: "pad" }, grid, h("div", { class: "signs" }, ...signs)),
    tools,
    list,

    /** @param {BoardState} next */
    show(next) {
      if (JSON.stringify(next) !== JSON.stringify(state)) {
        clearPick();
        if (!next.locked) picked = next.working.moves.at(-1)?.[2] ?? NONE;
      }
      state = next;
      draw();
    },

    focus: () => tiles.find((tile) => !tile.hidden)?.focus({ preventScroll: true }),

    /** Takes a number that is typed and not yet entered, as Enter would. */
    enter: keyIntents.enter,

    /** @param {KeyboardEvent} event */
    onKey: (event) => handleKey(event, keyIntents),
  };
}
