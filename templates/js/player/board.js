// The tiles, the signs and the working, as shared by every numbers game on the site.
// The board owns only the half-made step; its moves belong to whoever shows them.

import { play, positionAfter, rewindTo, stepFrom, whyIllegal } from "../core/working.js";
import { OPS } from "../solver/signs.js";
import { signName, stepText, sumText, symbolList, symbolOf } from "../text/steps.js";
import { chain, chainLinks } from "../ui/chain.js";
import { fill, h, set, showNumber, tool } from "../ui/dom.js";
import { glow, pop, shake } from "../ui/motion.js";

/** @import { Working } from "../core/working.js" */
/** @import { Op } from "../solver/signs.js" */
/** @import { Draft } from "../store/storage.js" */
/** @import { KeyIntents } from "./keys.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { Say } from "../ui/caption.js" */

/** @typedef {{tiles: number[], target: number, working: Working, locked: boolean}} BoardState */

const REFUSALS = { zero: "board.zero", fraction: "board.not_whole", overflow: "board.too_large" };
const NONE = -1;
const LONGEST_NUMBER = 16;

/**
 * @param {number} size how many tiles there are
 * @param {string} allowed the signs that the player has
 * @param {object} owner
 * @param {Translate} owner.t
 * @param {Say} owner.say
 * @param {Draft} owner.draft keeps the half-made step through a reload
 * @param {(working: Working) => void} owner.onChange must call `show` with the new working
 */
export function createBoard(size, allowed, { t, say, draft, onChange }) {
  const ops = OPS.filter((op) => allowed.includes(op));
  /** @type {BoardState} */
  let state;
  let picked = NONE;
  // Only a number picked by a tap is dropped by one: players often tap a new result before its sign.
  let pickedByTap = false;
  /** @type {Op | null} */
  let sign = null;
  let typed = "";
  /**
   * The halves of steps that are waiting for a bracket to close.
   * @type {({number: number, op: Op} | null)[]}
   */
  let waiting = [];
  let isRefusalShown = false;

  const position = () => positionAfter(state.tiles, state.working.moves);

  /** Wraps one of the player's actions, so that it does nothing on a locked board and is drawn afterwards. */
  const intent =
    /**
     * @template {unknown[]} A
     * @param {(...args: A) => unknown} act
     */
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
    waiting = [];
    say(reason, "refused");
    isRefusalShown = true;
    shake(tiles[picked] ?? grid);
    return false;
  }

  /**
   * @param {number} place
   * @returns {boolean} whether it was accepted
   */
  function choose(place) {
    const [from, op] = [picked, sign];
    const { numbers } = position();
    clearPick();
    if (!op || place === from) {
      picked = place;
      return true;
    }
    const step = stepFrom(numbers[from], op, numbers[place]);
    const fault = whyIllegal(step);
    if (fault) {
      picked = from;
      return refuse(t(REFUSALS[fault], { sum: sumText(t, step) }));
    }
    say(stepText(t, step));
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
    return refuse(t(isPicked ? "board.no_second_number" : "board.no_such_number", { number: value }));
  }

  /** @param {Op | null} op */
  function chooseSign(op) {
    if (typed && !enterTyped()) return;
    sign = null;
    if (op && !ops.includes(op)) refuse(t("board.other_sign", { signs: symbolList(t, ops) }));
    else if (picked === NONE) refuse(t("board.pick_first"));
    else sign = op;
  }

  /**
   * @param {number} count how many moves will stand
   * @param {string} message a key
   */
  function rewind(count, message) {
    const { moves, undone } = state.working;
    if (count < 0 || count > moves.length + undone.length || count === moves.length) return clearPick();
    const { steps } = positionAfter(state.tiles, [...moves, ...undone]);
    say(t(message, { step: stepText(t, steps[Math.min(count, moves.length)]) }));
    onChange(rewindTo(state.working, count));
  }

  const undo = intent(() => rewind(state.working.moves.length - 1, "board.undid"));
  const redo = intent(() => rewind(state.working.moves.length + 1, "board.redid"));
  const startOver = intent(() => rewind(0, "board.started_over"));

  /** @type {KeyIntents} */
  const keyIntents = {
    digit: intent((/** @type {string} */ digit) => {
      // A space has ended the number before this one.
      if (typed.endsWith(" ") && !enterTyped()) return;
      typed = (typed + digit).slice(0, LONGEST_NUMBER);
    }),
    sign: intent(chooseSign),
    space: intent(() => {
      if (!typed) return !!sign;
      typed = `${typed.trim()} `;
    }),
    open: intent(() => {
      waiting.push(sign && { number: position().numbers[picked], op: sign });
      clearPick();
    }),
    close: intent(() => {
      const half = (!typed || enterTyped()) && waiting.pop();
      // The order makes no difference, since the larger number always goes first.
      if (half) [sign, typed] = [half.op, `${half.number} `];
    }),
    enter: intent(() => !!typed && void enterTyped()),
    erase: intent(() => {
      if (!typed) return undo();
      typed = typed.slice(0, -1);
    }),
    clear: intent(() => {
      waiting = [];
      clearPick();
    }),
    undo,
    redo,
    isLocked: () => state.locked,
  };

  const tiles = Array.from({ length: size }, (_, place) => h("button", { onclick: intent(() => tapTile(place)) }));
  const grid = h(
    "div",
    { class: "tiles", role: "group", "aria-label": t("board.tiles"), translate: "no", "data-quick": true },
    ...tiles.map((tile) => h("div", {}, tile)),
  );
  const signs = ops.map((op) =>
    h(
      "button",
      { "aria-label": signName(t, op), onclick: intent(() => chooseSign(op === sign && !typed ? null : op)) },
      symbolOf(t, op),
    ),
  );
  const tools = [
    tool(t("board.undo"), "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3", undo),
    tool(t("board.redo"), "m15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3", redo),
    tool(t("board.start_over"), "M4 4v5h5M4.5 9A8 8 0 1 1 4 13", startOver),
  ];
  for (const button of tools) button.dataset.quick = "";
  const list = chain(t, t("board.working"), []);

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
      set(button, { disabled: locked, "aria-pressed": ops[i] === sign });
    });
    tools.forEach((button, i) => {
      set(button, { hidden: locked, "aria-disabled": !(i === 1 ? working.undone : working.moves).length });
    });
    const pending = sign ? sumText(t, { left: numbers[picked], op: sign, right: typed || "…" }) : typed;
    fill(list, ...chainLinks(t, steps), pending && h("li", { class: "open" }, pending));
    draft.save(JSON.stringify(state), { picked, pickedByTap, sign, typed });
  }

  return {
    pad: h("div", { class: "pad" }, grid, h("div", { class: "signs", "data-quick": true }, ...signs)),
    tools,
    list,

    /** @param {BoardState} next */
    show(next) {
      if (JSON.stringify(next) !== JSON.stringify(state)) {
        clearPick();
        if (!next.locked) picked = next.working.moves.at(-1)?.[2] ?? NONE;
        ({ picked, pickedByTap, sign, typed } = draft.load(JSON.stringify(next)) ?? {
          picked,
          pickedByTap,
          sign,
          typed,
        });
      }
      state = next;
      draw();
    },

    /** @param {number[]} places those of the tiles that a hint points to */
    highlight(places) {
      for (const [place, tile] of tiles.entries()) tile.toggleAttribute("data-hinted", places.includes(place));
    },

    focus: () => tiles.find((tile) => !tile.hidden)?.focus({ preventScroll: true }),

    /** Takes a number that is typed and not yet entered, as Enter would. */
    enter: keyIntents.enter,

    keyIntents,
  };
}
