import assert from "node:assert/strict";
import { test } from "node:test";
import { InputError } from "../../templates/js/core/input.js";
import { CLOCKS, FORMATS, ROUNDS, SCORINGS } from "../../templates/js/core/match-formats.js";
import { positionAfter } from "../../templates/js/core/working.js";
import { decode, encode } from "../../templates/js/features/match/challenge/encoding.js";
import { readLink, writeLink } from "../../templates/js/features/match/challenge/link.js";
import { drawFrom } from "../../templates/js/features/match/dealing.js";
import { isDealt } from "../../templates/js/features/match/state.js";
import { readJSON, seeded } from "./support.js";

/** A finished match with the longest names and answers that a link can hold. */
function longestMatch(format, below) {
  const rounds = ROUNDS[format].map((kind) => {
    let round = { kind: kind === "numbers" ? kind : "letters", letters: "", tiles: [], target: 0 };
    const stacks = kind === "numbers" ? ["large", "small"] : ["vowel", "consonant"];
    while (!isDealt(round)) round = { ...round, ...drawFrom(round, stacks[below(2)], below) };
    const closest = round.tiles.slice(1).map((_, i) => [i, "+*"[below(2)], i + 1]);
    const turn = { word: kind === "numbers" ? "" : `${round.letters}s`, closest };
    return { ...round, kind, turns: [turn, turn] };
  });
  const players = [{ name: "語".repeat(20) }, { name: '<b>Zoë</b> & 🎉 "B"' }];
  return { format, scoring: SCORINGS[below(2)], seconds: CLOCKS[below(3)], players, rounds };
}

test("a link gives back the terms, the deals, the names and the answers, in every format", () => {
  const below = seeded(1);
  for (let i = 0; i < 40; i++) {
    const match = longestMatch(FORMATS[i % FORMATS.length], below);
    const { format, scoring, seconds, players, rounds } = match;
    assert.deepEqual(readLink(writeLink(match, [0, 1])), {
      format,
      scoring,
      seconds,
      players: players.map(({ name }, player) => ({ name, answers: rounds.map(({ turns }) => turns[player]) })),
      deals: rounds.map(({ letters, tiles, target }) => ({ letters, tiles, target })),
    });
  }
});

test("a link for five rounds leaves 150 of 500 characters for the site's address, whatever was typed", () => {
  for (const format of ["five", "numbers", "letters"]) {
    const match = longestMatch(format, seeded(2));
    for (const { turns } of match.rounds) turns[0].word = "🎉".repeat(15);
    assert.ok(writeLink(match, [0]).length < 350, format);
  }
});

test("links of version 1 still open", () => {
  for (const { link, holds } of readJSON("samples/challenge-v1.json")) assert.deepEqual(readLink(link), holds);
});

test("a link survives capitals and a sentence's full stop, but not a cut or a changed character", () => {
  const link = writeLink(longestMatch("five", seeded(3)), [0]);
  assert.deepEqual(readLink(`${link.toUpperCase()}).`), readLink(link));
  for (let at = 1; at < link.length; at++) {
    for (const damaged of [
      link.slice(0, at),
      link.slice(0, at) + (link[at] === "0" ? "z" : "0") + link.slice(at + 1),
    ]) {
      assert.throws(() => readLink(damaged), { code: "challenge.damaged" }, damaged);
    }
  }
  assert.throws(() => readLink(`#c1${"z".repeat(1e6)}`), { code: "challenge.damaged" });
  assert.throws(() => readLink(link.replace("#c1", "#c2")), { code: "challenge.newer" });
});

test("mangled bytes with a valid checksum are refused, or else are a match that can be played", () => {
  const below = seeded(4);
  const sound = decode(writeLink(longestMatch("five", below), [0, 1]).slice(3));
  const outcomes = new Set();
  for (let i = 0; i < 2000; i++) {
    const bytes = sound.toSpliced(below(sound.length), below(3), ...Array.from({ length: below(3) }, () => below(256)));
    try {
      const { format, seconds, deals, players } = readLink(`#c1${encode(bytes)}`);
      assert.ok(CLOCKS.includes(seconds) && deals.length === ROUNDS[format].length && deals.every(isDealt));
      for (const { name, answers } of players) {
        assert.match(name, /^\P{Cc}{0,20}$/u);
        for (const [round, { word, closest }] of answers.entries()) {
          assert.match(word, /^[a-z?]{0,10}$/);
          positionAfter(deals[round].tiles, closest);
        }
      }
      outcomes.add("taken");
    } catch (error) {
      assert.ok(error instanceof InputError, error.stack);
      outcomes.add("refused");
    }
  }
  assert.equal(outcomes.size, 2);
});
