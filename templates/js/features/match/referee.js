// The referee deals and judges. It also plays the computer's and the challenger's turns, so screens handle only
// human players.

import { CLASSIC_PLAY } from "../../core/score.js";
import { randomBelow } from "../../solver/random.js";
import { loadHistory, saveHistory } from "../../store/match-history.js";
import { chooseStack } from "./computer/choosing.js";
import { findWord, guessConundrum } from "./computer/words.js";
import { drawFrom, pickConundrum } from "./dealing.js";
import { judgeConundrum, judgeLetters, judgeLinkConundrum, judgeNumbers, scoredAsOnTheShow } from "./judging.js";
import { currentRound, isDealt, isHuman, newMatch, stageOf, withNextRound, withRound } from "./state.js";

/** @import { Page } from "../../page/page.js" */
/** @import { Strength } from "./computer/strengths.js" */
/** @import { Dictionary } from "./dictionary.js" */
/** @import { Answer, Match, Outcome, Round, MatchSettings } from "./state.js" */

/**
 * @param {Pick<Page, "storage" | "search">} page
 * @param {() => Promise<Dictionary>} loadWordList
 */
export function createReferee({ storage, search }, loadWordList) {
  /**
   * @param {Round} round
   * @returns {Promise<() => Partial<Round>>}
   */
  async function prepareDeal(round) {
    if (round.kind !== "conundrum") return () => dealtByComputer(round);
    const { conundrums } = await loadWordList();
    return () => {
      const { seen, ...conundrum } = pickConundrum(conundrums, loadHistory(storage).seen, randomBelow);
      saveHistory(storage, { seen });
      return conundrum;
    };
  }

  /**
   * The computer is not given the turns, so it cannot see another's answer.
   * @param {Omit<Round, "turns">} round
   * @param {Strength} strength
   * @returns {Promise<Partial<Answer>>}
   */
  async function computersAnswer({ kind, letters, answer, tiles, target }, strength) {
    if (kind === "numbers") return { closest: await search("computer", tiles, target, strength) };
    const [find, from] = kind === "letters" ? [findWord, letters] : [guessConundrum, answer];
    return { word: find(from, await loadWordList(), strength, randomBelow) };
  }

  /**
   * @param {Match} match
   * @returns {Promise<Round>}
   */
  async function withAllAnswers(match) {
    const { turns, ...round } = currentRound(match);
    const answered = match.players.map(async (player, i) => {
      if (isHuman(player)) return turns[i];
      const { strength, answers } = player;
      const answer = strength ? await computersAnswer(round, strength) : answers?.[match.rounds.length - 1];
      return { ...turns[i], ...answer, state: /** @type {const} */ ("done") };
    });
    return { ...round, turns: await Promise.all(answered) };
  }

  /**
   * @param {Round} round
   * @returns {Promise<Outcome>}
   */
  async function judge(round) {
    if (round.kind === "numbers") {
      const [{ way }] = (await search("chosen", round.tiles, [round.target], CLASSIC_PLAY)).targets;
      return judgeNumbers(round, way);
    }
    if (round.answer) return judgeConundrum(round);
    return (round.kind === "letters" ? judgeLetters : judgeLinkConundrum)(round, await loadWordList());
  }

  /**
   * Loads what is needed to deal or judge the round. It gives a function, which the caller runs only if the match has
   * not moved on, since dealing a conundrum marks it as seen.
   * @param {Match} match
   * @returns {Promise<() => Partial<Round>>}
   */
  async function prepareDecision(match) {
    if (stageOf(match) === "dealing") return prepareDeal(currentRound(match));
    const round = await withAllAnswers(match);
    const outcome = await judge(round);
    return () => ({ ...round, outcome: match.scoring === "show" ? scoredAsOnTheShow(round, outcome) : outcome });
  }

  /**
   * Judges every round of a match whose answers are all recorded.
   * @param {MatchSettings} settings
   */
  async function judgeMatch(settings) {
    let match = newMatch(settings);
    for (;;) {
      match = withRound(match, (await prepareDecision(match))());
      if (stageOf(match) === "over") return match;
      match = withNextRound(match);
    }
  }

  return { prepareDecision, judgeMatch };
}

/** @param {Round} empty */
function dealtByComputer(empty) {
  let round = empty;
  while (!isDealt(round)) round = { ...round, ...drawFrom(round, chooseStack(round, randomBelow), randomBelow) };
  return round;
}
