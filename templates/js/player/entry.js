// The step that a player is entering, by taps or by typing, until it becomes a move.

import { play, positionAfter, rewindTo, stepFrom, whyIllegal } from "../core/working.js";
import { stepText, sumText, symbolList, symbolOf } from "../text/steps.js";

/** @import { Working } from "../core/working.js" */
/** @import { Op } from "../solver/signs.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { Say } from "../ui/caption.js" */

/** @typedef {{tiles: number[], target: number, working: Working, locked: boolean}} BoardState */
/**
 * @typedef {object} Entry
 * @property {number} picked the place of the first number, or NONE
 * @property {boolean} pickedByTap only then does a tap drop it, since players often tap a new result before its sign
 * @property {Op | null} sign
 * @property {string} typed the next number. A space at its end means that it is complete.
 * @property {({number: number, op: Op} | null)[]} brackets for each open one, the half step that waits before it
 * @property {boolean} followsBracket whether the last thing typed closed one
 */

const NONE = -1;
const LONGEST_NUMBER = 16;
const REFUSALS = { zero: "board.zero", fraction: "board.not_whole", overflow: "board.too_large" };
const NO_PICK = { picked: NONE, pickedByTap: false, sign: null, typed: "", followsBracket: false };

/**
 * A position starts with its last result picked, so that steps can be chained.
 * @param {BoardState} state
 * @returns {Entry}
 */
export const newEntry = ({ working, locked }) => ({
  ...NO_PICK,
  picked: locked ? NONE : (working.moves.at(-1)?.[2] ?? NONE),
  brackets: [],
});

/**
 * Drops the punctuation after a number, and the separators of its thousands. Anything else stays, and matches no tile.
 * @param {string} typed
 */
function plainNumber(typed) {
  const text = typed.replace(/[.,;!\s]+$/, "");
  return /^\d{1,3}([.,'’]\d{3})+$/.test(text) ? text.replace(/\D/g, "") : text;
}

/**
 * The entry as it is shown under the working, as in "25 × (5 + …".
 * @param {Translate} t
 * @param {number[]} numbers
 * @param {Entry} entry
 */
export function entryText(t, numbers, { picked, sign, typed, brackets }) {
  const opened = brackets.map((half) => (half ? `${half.number} ${symbolOf(t, half.op)} (` : "(")).join("");
  if (sign) return opened + sumText(t, { left: numbers[picked], op: sign, right: typed || "…" });
  return opened + (typed || (opened && (numbers[picked] ?? "…")));
}

/**
 * What a player can do on a board. An action that returns false leaves its key to the browser.
 * @param {{state: BoardState, entry: Entry}} board
 * @param {Op[]} ops the signs that the player has
 * @param {object} owner
 * @param {Translate} owner.t
 * @param {Say} owner.say
 * @param {(working: Working, place?: number) => void} owner.onChange must give the board its new state and entry
 * @param {(reason: string) => void} owner.onRefuse
 */
export function entryActions(board, ops, { t, say, onChange, onRefuse }) {
  const numbers = () => positionAfter(board.state.tiles, board.state.working.moves).numbers;
  const set = (/** @type {Partial<Entry>} */ changes) => void Object.assign(board.entry, changes);
  const clear = () => set({ ...NO_PICK, brackets: [] });

  /**
   * Drops all but the first number, or the next one typed would finish a step that nobody meant.
   * @param {string} reason
   */
  function refuse(reason) {
    set({ ...NO_PICK, picked: board.entry.picked, brackets: [] });
    onRefuse(reason);
    return false;
  }

  /**
   * Picks a number, or ends the step with it.
   * @param {number} place
   * @returns {boolean} whether the entry can go on
   */
  function choose(place) {
    const { picked, sign, brackets } = board.entry;
    if (!sign || place === picked) {
      set({ ...NO_PICK, picked: place });
      return true;
    }
    const step = stepFrom(numbers()[picked], sign, numbers()[place]);
    const fault = whyIllegal(step);
    if (fault) return refuse(t(REFUSALS[fault], { sum: sumText(t, step) }));
    say(stepText(t, step));
    onChange(play(board.state.working, [picked, sign, place]), place);
    if (!board.state.locked) set({ brackets });
    return !board.state.locked;
  }

  /** @returns {boolean} whether the entry can go on */
  function takeTyped() {
    const { picked, sign, typed } = board.entry;
    if (!typed) return true;
    const number = plainNumber(typed);
    const isIt = (/** @type {number} */ value) => value > 0 && `${value}` === number.replace(/^0+/, "");
    const isPicked = isIt(numbers()[picked]);
    const place = isPicked && !sign ? picked : numbers().findIndex((value, i) => isIt(value) && i !== picked);
    if (place !== NONE) return choose(place);
    return refuse(t(isPicked ? "board.no_second_number" : "board.no_such_number", { number }));
  }

  /**
   * @param {Op | null} op
   * @returns {boolean} whether the entry can go on
   */
  function chooseSign(op) {
    if (!takeTyped()) return false;
    if (op && !ops.includes(op)) return refuse(t("board.other_sign", { signs: symbolList(t, ops) }));
    if (board.entry.picked === NONE) return refuse(t("board.pick_first"));
    set({ sign: op, followsBracket: false });
    return true;
  }

  /** @returns {boolean} whether the entry can go on */
  function closeBracket() {
    if (!takeTyped()) return false;
    const { picked, sign, brackets } = board.entry;
    if (!brackets.length) return true;
    if (sign || picked === NONE) return refuse(t("board.pick_first"));
    const half = brackets.pop();
    // The order makes no difference, since the larger number always goes first.
    set({ followsBracket: true, ...(half && { sign: half.op, typed: `${half.number} ` }) });
    return true;
  }

  /**
   * @param {number} count how many moves will stand
   * @param {string} message a key
   */
  function rewind(count, message) {
    const { tiles, working } = board.state;
    const { moves, undone } = working;
    if (count < 0 || count > moves.length + undone.length || count === moves.length) return clear();
    const { steps } = positionAfter(tiles, [...moves, ...undone]);
    say(t(message, { step: stepText(t, steps[Math.min(count, moves.length)]) }));
    onChange(rewindTo(working, count));
  }

  const undo = () => rewind(board.state.working.moves.length - 1, "board.undid");

  return {
    undo,
    clear,
    redo: () => rewind(board.state.working.moves.length + 1, "board.redid"),
    startOver: () => rewind(0, "board.started_over"),

    /** @param {number} place */
    tapTile(place) {
      const { picked, pickedByTap, sign } = board.entry;
      if (!sign && pickedByTap && place === picked) return set(NO_PICK);
      choose(place);
      set({ pickedByTap: !sign });
    },

    /** @param {Op} op */
    tapSign: (op) => void chooseSign(op === board.entry.sign && !board.entry.typed ? null : op),

    /** @param {Op} op */
    sign: (op) => void chooseSign(op),

    /** @param {string} digit */
    digit(digit) {
      // A number straight after a bracket multiplies it, as in (10 − 3)8.
      if (board.entry.followsBracket && !chooseSign("*")) return;
      if (board.entry.typed.endsWith(" ") && !takeTyped()) return;
      set({ typed: (board.entry.typed + digit).slice(0, LONGEST_NUMBER) });
    },

    /**
     * Any other character is part of a number that is being typed, so that 2.5 is not taken for 25.
     * @param {string} character
     */
    other(character) {
      const { typed } = board.entry;
      return /\S$/.test(typed) && set({ typed: (typed + character).slice(0, LONGEST_NUMBER) });
    },

    space() {
      const { typed, sign } = board.entry;
      return typed ? set({ typed: `${typed.trim()} ` }) : !!sign;
    },

    openBracket() {
      // A bracket after a number multiplies it, as in 8(10 − 3).
      if ((board.entry.typed || board.entry.followsBracket) && !chooseSign("*")) return;
      const { picked, sign, brackets } = board.entry;
      set({ ...NO_PICK, brackets: [...brackets, sign && { number: numbers()[picked], op: sign }] });
    },

    closeBracket: () => void closeBracket(),

    /** Takes all that has been typed, closing each bracket whose last step is whole. */
    enter() {
      const canClose = () => board.entry.brackets.length > 0 && board.entry.picked !== NONE && !board.entry.sign;
      const hadWork = !!board.entry.typed || canClose();
      while (takeTyped() && canClose()) closeBracket();
      set({ followsBracket: false });
      return hadWork;
    },

    erase() {
      const { typed, sign, brackets } = board.entry;
      if (typed) return set({ typed: typed.slice(0, -1), followsBracket: false });
      if (sign) return set({ sign: null });
      return brackets.length ? clear() : undo();
    },
  };
}
