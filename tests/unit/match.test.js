import assert from "node:assert/strict";
import { test } from "node:test";
import { pickConundrum, withDraw } from "../../templates/js/features/match/dealing.js";
import { judgeNumbers, scoredAsOnTheShow } from "../../templates/js/features/match/judging.js";
import { loadMatch } from "../../templates/js/features/match/saved-match.js";
import { currentRound, newMatch, stageOf, withNextRound, withRound } from "../../templates/js/features/match/state.js";
import { playerName, reasonText, resultText } from "../../templates/js/features/match/wording.js";
import { readJSON, seeded, t } from "./support.js";

const start = (...names) =>
  newMatch({ format: "five", scoring: "own", seconds: 0, players: names.map((name) => ({ name })), deals: [] });

function drawAll(from, stacks, below) {
  let match = from;
  while (stageOf(match) === "choosing") match = withDraw(match, stacks[below(stacks.length)], below);
  return currentRound(match);
}

test("however they are chosen, there are 3 to 5 vowels, and the tiles come from the 24", () => {
  const below = seeded(5);
  const vowelCounts = new Set();
  for (let i = 0; i < 300; i++) {
    vowelCounts.add(drawAll(start("A"), ["vowel", "consonant"], below).letters.match(/[aeiou]/g).length);
    const { tiles, target } = drawAll(withNextRound(start("A")), ["large", "small"], below);
    assert.ok(target >= 100 && target <= 999 && tiles.length === 6);
    for (const tile of tiles) assert.ok(tiles.filter((other) => other === tile).length <= (tile > 10 ? 1 : 2));
  }
  assert.deepEqual([...vowelCounts].sort(), [3, 4, 5]);
});

test("no conundrum comes again until all have been seen", () => {
  const conundrums = [..."abcde"].map((answer) => ({ scramble: answer, answer }));
  const below = seeded(9);
  let seen = [];
  const answers = Array.from({ length: 10 }, () => {
    const picked = pickConundrum(conundrums, seen, below);
    seen = picked.seen;
    return picked.answer;
  });
  assert.deepEqual([new Set(answers.slice(0, 5)).size, new Set(answers.slice(5)).size], [5, 5]);
});

test("the numbers bands end at 0, 5 and 10, and a tile counts", () => {
  const points = (target) => judgeNumbers({ tiles: [100], target, turns: [{ closest: [] }] }, []).answers[0].points;
  assert.deepEqual([100, 101, 105, 106, 110, 111].map(points), [10, 7, 7, 5, 5, 0]);
});

test("equal scores are a draw", () => {
  const outcome = { answers: [{ points: 7 }, { points: 7 }], most: 10 };
  assert.equal(resultText(t, withRound(start("A", "B"), { outcome })), "A draw, at 7 each");
});

test("a match of version 1 keeps its scores and reasons, and sheds its English", () => {
  const saved = JSON.parse(readJSON("samples/match-v1.json")["numberchain:/chain/:match"]);
  const load = (value) => loadMatch({ read: () => JSON.stringify(value) });
  const match = load(saved);
  const [round] = match.rounds;
  assert.deepEqual(match.players, [{ name: "Ann" }, { name: "Bob" }]);
  assert.deepEqual(
    round.outcome.answers.map((answer, player) => ({ ...answer, reason: reasonText(t, round, player) })),
    saved.rounds[0].outcome.answers,
  );
  assert.deepEqual(match.rounds[1], saved.rounds[1]);
  assert.doesNotMatch(JSON.stringify(match), /reason/);

  const nameless = load({ ...saved, players: ["Ann", "Player 2"] });
  assert.deepEqual([nameless.players[1], playerName(t, nameless, 1)], [{ name: "" }, "Player 2"]);
});

test("on the show only the better answer scores, though both are in one band, and equal ones both do", () => {
  const scored = (...closest) => {
    const round = { kind: "numbers", tiles: [100, 2, 4], target: 105, turns: closest.map((closest) => ({ closest })) };
    return scoredAsOnTheShow(round, judgeNumbers(round, [])).answers;
  };
  const [far, near] = [[[0, "+", 1]], [[0, "+", 2]]];
  assert.deepEqual(scored(far, near), [{ points: 0, beaten: true }, { points: 7 }]);
  assert.deepEqual(scored(near, near), [{ points: 7 }, { points: 7 }]);
  assert.deepEqual(scored(far), [{ points: 7 }]);

  const words = (...points) =>
    scoredAsOnTheShow({ kind: "letters" }, { answers: points.map((points) => ({ points })) });
  assert.deepEqual(words(6, 5).answers, [{ points: 6 }, { points: 0, beaten: true }]);
  assert.deepEqual(words(0, 4).answers, [{ points: 0 }, { points: 4 }]);
});

test("no two players are shown under one name", () => {
  const names = (...players) => players.map((_, i) => playerName(t, { players }, i));
  assert.deepEqual(names({ name: "Ann" }, { name: "ann" }), ["Ann (1)", "ann (2)"]);
  assert.deepEqual(names({ name: "Player 2" }, { name: "" }), ["Player 2 (1)", "Player 2 (2)"]);
  assert.deepEqual(names({ name: "Computer" }, { name: "", strength: "regular" }), ["Computer (1)", "Computer (2)"]);
  assert.deepEqual(names({ name: "" }, { name: "", answers: [] }), ["You", "Challenger"]);
});
