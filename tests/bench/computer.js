// Plays seeded matches at each strength of the computer, and prints the share of the possible points that it takes.
// Run it as `node tests/bench/computer.js [MATCHES]`. docs/computer.md has the results.
import { fileURLToPath } from "node:url";
import { ROUNDS } from "../../templates/js/core/match-formats.js";
import { chooseStack } from "../../templates/js/features/match/computer/choosing.js";
import { findWorking } from "../../templates/js/features/match/computer/numbers.js";
import { STRENGTHS } from "../../templates/js/features/match/computer/strengths.js";
import { findWord, guessConundrum } from "../../templates/js/features/match/computer/words.js";
import { drawFrom } from "../../templates/js/features/match/dealing.js";
import { parseDictionary } from "../../templates/js/features/match/dictionary.js";
import { judgeConundrum, judgeLetters, judgeNumbers } from "../../templates/js/features/match/judging.js";
import { shortestWay } from "../../templates/js/solver/rack/search.js";
import { randomFor } from "../../templates/js/solver/random.js";
import { builtWordList } from "../browser/support/word-list.js";

const KINDS = ROUNDS.five;

/** A round as the computer chooses it. The tests deal theirs this way too. */
export function dealRound(kind, dictionary, below) {
  let round = { kind, letters: "", answer: "", tiles: [], target: 0 };
  if (kind === "conundrum") {
    const { scramble, answer } = dictionary.conundrums[below(dictionary.conundrums.length)];
    return { ...round, letters: scramble, answer };
  }
  while (round.letters.length < 9 && !round.target) {
    round = { ...round, ...drawFrom(round, chooseStack(round, below), below) };
  }
  return round;
}

/** The match's own verdict on the computer's answer. */
function judge(round, dictionary, strength, below) {
  const { kind, letters, answer, tiles, target } = round;
  const answered = (turn) => ({ ...round, turns: [{ word: "", closest: [], ...turn }] });
  if (kind === "letters") {
    return judgeLetters(answered({ word: findWord(letters, dictionary, strength, below) }), dictionary);
  }
  if (kind === "conundrum") {
    return judgeConundrum(answered({ word: guessConundrum(answer, dictionary, strength, below) }));
  }
  const closest = findWorking(tiles, target, strength, below);
  return judgeNumbers(answered({ closest }), shortestWay(tiles, target).way);
}

/** The points that the computer takes in a round, and the most that could be taken. */
export function playRound(round, dictionary, strength, below) {
  const { answers, most } = judge(round, dictionary, strength, below);
  return { kind: round.kind, points: answers[0].points, most };
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const percent = (share) => Number((100 * share).toFixed(1));
export const shareOf = (results) => sum(results.map(({ points }) => points)) / sum(results.map(({ most }) => most));

function report(count) {
  const dictionary = parseDictionary(builtWordList());
  const dealing = randomFor("computer", "dealing").below;
  const matches = Array.from({ length: count }, () => KINDS.map((kind) => dealRound(kind, dictionary, dealing)));
  const table = {};
  for (const strength of STRENGTHS) {
    const { below } = randomFor("computer", strength);
    const played = matches.map((rounds) => rounds.map((round) => playRound(round, dictionary, strength, below)));
    const shares = played.map(shareOf).sort((a, b) => a - b);
    const shareIn = (kind) => percent(shareOf(played.flat().filter((result) => result.kind === kind)));
    table[strength] = {
      "match %": percent(sum(shares) / count),
      "worst tenth below": percent(shares[Math.floor(0.1 * count)]),
      "best tenth above": percent(shares[Math.floor(0.9 * count)]),
      ...Object.fromEntries(KINDS.map((kind) => [`${kind} %`, shareIn(kind)])),
    };
  }
  console.table(table);
}

const [, entry, count = 1000] = process.argv;
if (entry === fileURLToPath(import.meta.url)) report(Number(count));
