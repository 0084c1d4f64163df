// The tiles, the signs and the working, as shared by every numbers game on the site.
// The board owns only the step that is being entered; its moves belong to whoever shows them.

import { positionAfter } from "../core/working.js";
import { OPS } from "../solver/signs.js";
import { signName, symbolOf } from "../text/steps.js";
import { chain, chainLinks } from "../ui/chain.js";
import { fill, h, set, showNumber, tool } from "../ui/dom.js";
import { glow, pop, shake } from "../ui/motion.js";
import { entryActions, entryText, newEntry } from "./entry.js";

/** @import { Working } from "../core/working.js" */
/** @import { Draft } from "../store/storage.js" */
/** @import { Translate } from "../text/messages.js" */
/** @import { Say } from "../ui/caption.js" */
/** @import { BoardState } from "./entry.js" */
/** @import { KeyIntents } from "./keys.js" */

/** @type {BoardState} */
const EMPTY = { tiles: [], target: 0, working: { moves: [], undone: [] }, locked: true };

/**
 * @param {number} size how many tiles there are
 * @param {string} allowed the signs that the player has
 * @param {object} owner
 * @param {Translate} owner.t
 * @param {Say} owner.say
 * @param {Draft} owner.draft keeps the entry through a reload
 * @param {(working: Working) => void} owner.onChange must call `show` with the new working
 */
export function createBoard(size, allowed, { t, say, draft, onChange }) {
  const ops = OPS.filter((op) => allowed.includes(op));
  const board = { state: EMPTY, entry: newEntry(EMPTY), wasRefused: false, refusals: 0 };

  const actions = entryActions(board, ops, {
    t,
    say,
    onChange(working, place) {
      onChange(working);
      if (place === undefined) return;
      (board.state.locked ? glow : pop)(tiles[place]);
      if (!board.state.locked) tiles[place].focus({ preventScroll: true });
    },
    onRefuse(reason) {
      board.wasRefused = true;
      board.refusals++;
      say(reason, "refused");
      shake(tiles[board.entry.picked] ?? grid);
    },
  });

  /** @type {KeyIntents["run"]} */
  function run(name, input) {
    if (board.state.locked) return false;
    // A hint must outlast the taps that follow it, but a refusal need not.
    if (board.wasRefused && name === "tapTile") say("");
    board.wasRefused &&= name !== "tapTile";
    const wasTaken = /** @type {(input: unknown) => unknown} */ (actions[name])(input) !== false;
    render();
    return wasTaken;
  }

  const tiles = Array.from({ length: size }, (_, place) => h("button", { onclick: () => run("tapTile", place) }));
  const grid = h(
    "div",
    { class: "tiles", role: "group", "aria-label": t("board.tiles"), translate: "no", "data-quick": true },
    ...tiles.map((tile) => h("div", {}, tile)),
  );
  const signs = ops.map((op) =>
    h("button", { "aria-label": signName(t, op), onclick: () => run("tapSign", op) }, symbolOf(t, op)),
  );
  const tools = [
    tool(t("board.undo"), "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3", () => run("undo")),
    tool(t("board.redo"), "m15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3", () => run("redo")),
    tool(t("board.start_over"), "M4 4v5h5M4.5 9A8 8 0 1 1 4 13", () => run("startOver")),
  ];
  for (const button of tools) button.dataset.quick = "";
  const list = chain(t, t("board.working"), []);

  function render() {
    const { state, entry } = board;
    const { target, locked, working } = state;
    const { numbers, steps } = positionAfter(state.tiles, working.moves);
    const hadFocus = tiles.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    tiles.forEach((tile, place) => {
      const value = numbers[place];
      const isMade = working.moves.some((move) => move[2] === place);
      tile.className = locked && value === target ? "hit" : isMade ? "made" : "";
      showNumber(tile, value);
      set(tile, { hidden: !value, disabled: locked, "aria-pressed": place === entry.picked });
    });
    if (numbers[hadFocus] === 0) tiles[numbers.findIndex(Boolean)].focus({ preventScroll: true });
    signs.forEach((button, i) => {
      set(button, { disabled: locked, "aria-pressed": ops[i] === entry.sign });
    });
    tools.forEach((button, i) => {
      set(button, { hidden: locked, "aria-disabled": !(i === 1 ? working.undone : working.moves).length });
    });
    const pending = entryText(t, numbers, entry);
    fill(list, ...chainLinks(t, steps), pending && h("li", { class: "open" }, pending));
    draft.save(JSON.stringify(state), entry);
  }

  return {
    pad: h("div", { class: "pad" }, grid, h("div", { class: "signs", "data-quick": true }, ...signs)),
    tools,
    list,

    /** @param {BoardState} state */
    show(state) {
      const name = JSON.stringify(state);
      if (name !== JSON.stringify(board.state)) board.entry = { ...newEntry(state), ...draft.load(name) };
      board.state = state;
      render();
    },

    /** @param {number[]} places those of the tiles that a hint points to */
    highlight(places) {
      for (const [place, tile] of tiles.entries()) tile.toggleAttribute("data-hinted", places.includes(place));
    },

    focus: () => tiles.find((tile) => !tile.hidden)?.focus({ preventScroll: true }),

    /** Takes what has been typed, as Enter would. */
    enter: () => run("enter"),

    /** @type {KeyIntents} */
    keyIntents: { run, isLocked: () => board.state.locked, refusals: () => board.refusals },
  };
}
