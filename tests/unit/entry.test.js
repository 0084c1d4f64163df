import assert from "node:assert/strict";
import { test } from "node:test";
import { positionAfter } from "../../templates/js/core/working.js";
import { entryActions, entryText, newEntry } from "../../templates/js/player/entry.js";
import { OPS } from "../../templates/js/solver/signs.js";
import { stepText } from "../../templates/js/text/steps.js";
import { t } from "./support.js";

const TILES = [1000, 25, 10, 8, 5, 3];

/** Gives the steps that some keys play, then any refusal, and then what is left pending. */
function afterTyping(keys) {
  const lines = [];
  const board = {};
  function show(working) {
    board.state = { tiles: TILES, target: 1, working, locked: false };
    board.entry = newEntry(board.state);
  }
  show({ moves: [], undone: [] });
  const actions = entryActions(board, OPS, { t, say() {}, onChange: show, onRefuse: (reason) => lines.push(reason) });
  for (const key of keys) {
    const named = { "(": "openBracket", ")": "closeBracket", "=": "enter", " ": "space", "<": "erase" }[key];
    actions[named ?? (OPS.includes(key) ? "sign" : /\d/.test(key) ? "digit" : "other")](key);
  }
  const { numbers, steps } = positionAfter(TILES, board.state.working.moves);
  return [...steps.map((step) => stepText(t, step)), ...lines, entryText(t, numbers, board.entry)]
    .filter(Boolean)
    .map((line) => line.replaceAll("\u00a0", " "));
}

for (const [keys, ...lines] of [
  ["25*(5+", "25 × (5 + …"],
  ["25*(5+=", "25 × (5 + …"],
  ["25*((", "25 × ((…"],
  ["25*(5+3=", "5 + 3 = 8", "8 × 25 = 200"],
  ["25*(10*(5-3=", "5 − 3 = 2", "2 × 10 = 20", "20 × 25 = 500"],
  ["25*(5+)=", "Pick a number first, then a sign."],
  ["25*()=", "Pick a number first, then a sign."],
  ["25*(<10+3=", "10 + 3 = 13"],
  ["5+3*<-10=", "5 + 3 = 8", "10 − 8 = 2"],
  ["8(10-3)=", "10 − 3 = 7", "7 × 8 = 56"],
  ["(10-3)8=", "10 − 3 = 7", "7 × 8 = 56"],
  ["(10-3)(25+5)=", "10 − 3 = 7", "25 + 5 = 30", "30 × 7 = 210"],
  ["(10-3)=25+5=", "10 − 3 = 7", "25 + 5 = 30"],
  ["2.5*10=", "There is no 2.5 to use."],
  ["2,5*10=", "There is no 2,5 to use."],
  ["10*2^5=", "There is no 2^5 to use."],
  ["1,000-8=", "1000 − 8 = 992"],
  ["5*8=40. 40+3, 43*10;=", "5 × 8 = 40", "40 + 3 = 43", "43 × 10 = 430"],
]) {
  test(`typing ${keys}`, () => assert.deepEqual(afterTyping(keys), lines));
}
