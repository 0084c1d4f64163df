// The words for how a round and a match went.

import { formatName } from "../../text/match-formats.js";
import { paragraph } from "../../text/messages.js";
import { distanceOf, faultInWord, plainWord, shortage } from "./judging.js";
import { leadingPerson } from "./results.js";
import { chooser, currentRound, isPerson, isShared, LETTER_COUNT, mostPossible, totals } from "./state.js";

/** @import { Translate } from "../../text/messages.js" */
/** @import { Strength } from "./computer/strengths.js" */
/** @import { Kind } from "../../core/match-formats.js" */
/** @import { Match, Player, Round } from "./state.js" */

/**
 * @param {Translate} t
 * @param {Kind} kind
 */
export const kindName = (t, kind) =>
  t({ letters: "match.letters", numbers: "match.numbers", conundrum: "match.conundrum" }[kind]);

/**
 * @param {Translate} t
 * @param {Strength} strength
 */
export const strengthName = (t, strength) =>
  t({ beginner: "match_setup.beginner", regular: "match_setup.regular", champion: "match_setup.champion" }[strength]);

/**
 * What a player who gave no name is called.
 * @param {Translate} t
 * @param {Player[]} players
 * @param {number} player
 */
function standIn(t, players, player) {
  if (players[player].strength) return t("match.computer");
  const firstRecorded = players.findIndex(({ answers }) => answers);
  if (players[player].answers) return t(player === firstRecorded ? "challenge.challenger" : "challenge.friend");
  return t(players.filter(isPerson).length > 1 ? "match.player" : "match.you", { number: player + 1 });
}

/**
 * Two who share a name are told apart by a number.
 * @param {Translate} t
 * @param {{players: Player[]}} match
 * @param {number} player
 */
export function playerName(t, { players }, player) {
  const names = players.map(({ name }, i) => name || standIn(t, players, i));
  const areAlike = names.length > 1 && names[0].localeCompare(names[1], undefined, { sensitivity: "accent" }) === 0;
  return areAlike ? t("match.namesake", { name: names[player], number: player + 1 }) : names[player];
}

/**
 * Whether a player is spoken to as "you", which most sentences cannot take in place of a name.
 * @param {Match} match
 * @param {number} player
 */
export const isYou = (match, player) =>
  isPerson(match.players[player]) && !match.players[player].name && !isShared(match);

/**
 * Says what the computer chose, in a round that it dealt.
 * @param {Translate} t
 * @param {Match} match
 */
export function computersChoiceText(t, match) {
  const { kind, letters, tiles } = currentRound(match);
  if (kind === "conundrum" || !match.players[chooser(match)].strength) return "";
  return kind === "letters"
    ? t("match_turn.computer_chose_vowels", { count: letters.match(/[aeiou]/g)?.length })
    : t("match_turn.computer_chose_large", { count: tiles.filter((tile) => tile > 10).length });
}

/**
 * Says which letter a word lacks, or gives "" if it can be spelt.
 * @param {Translate} t
 * @param {string} word
 * @param {string} letters
 */
export function shortageText(t, word, letters) {
  const lack = shortage(word, letters);
  if (!lack) return "";
  const blanks = { letter: lack.letter.toUpperCase(), count: lack.count };
  return t(lack.count ? "match_turn.too_few_letters" : "match_turn.no_such_letter", blanks);
}

/**
 * Why an answer in a judged round got its points.
 * @param {Translate} t
 * @param {Round} round
 * @param {number} player
 */
export function reasonText(t, round, player) {
  const { points, beaten } = round.outcome?.answers[player] ?? {};
  return paragraph(meritText(t, round, player, !!(points || beaten)), beaten && t("match_verdict.beaten"));
}

/**
 * @param {Translate} t
 * @param {Round} round
 * @param {number} player
 * @param {boolean} isGood
 */
function meritText(t, round, player, isGood) {
  const turn = round.turns[player];
  const word = plainWord(turn.word);
  if (round.kind === "numbers") {
    const distance = distanceOf(round, turn.closest);
    return t(distance ? "match_verdict.away" : "match_verdict.exact", { distance });
  }
  if (round.kind === "conundrum") {
    return t(isGood ? "match_verdict.solved" : word ? "match_verdict.wrong_guess" : "match_verdict.no_guess");
  }
  if (isGood)
    return t(word.length === LETTER_COUNT ? "match_verdict.all_letters" : "match_verdict.word", { count: word.length });
  const fault = faultInWord(word, round.letters);
  if (fault === "shortage") return shortageText(t, word, round.letters);
  // A word with no other fault scored nothing because the dictionary lacked it.
  return t(
    fault ? { empty: "match_verdict.no_word", short: "match_verdict.too_short" }[fault] : "match_verdict.unknown_word",
  );
}

/**
 * @param {Translate} t
 * @param {Match} match
 */
export function resultText(t, match) {
  const scores = totals(match);
  const score = Math.max(...scores);
  if (scores.length === 1) return t("match_result.alone", { score, most: mostPossible(match) });
  const other = Math.min(...scores);
  if (score === other) return t("match_result.draw", { score });
  const winner = scores.indexOf(score);
  const name = playerName(t, match, winner);
  return t(isYou(match, winner) ? "match_result.you_win" : "match_result.win", { name, score, other });
}

/**
 * @param {Translate} t
 * @param {Match} match
 */
export function personalBestText(t, match) {
  const { seconds } = match;
  if (!match.counts) return t("challenge.played_before");
  const [score, before] = [totals(match)[leadingPerson(match)], match.bestBefore ?? 0];
  if (score > before)
    return t(seconds ? "match_result.new_best" : "match_result.new_best_no_clock", { score, seconds });
  return before ? t(seconds ? "match_result.best" : "match_result.best_no_clock", { score: before, seconds }) : "";
}

/**
 * @param {Translate} t
 * @param {string} site its title
 * @param {Match} played
 * @param {string} link
 */
export function shareText(t, site, played, link) {
  // Whoever reads this is not "you".
  const players = played.players.map((player, i) =>
    isYou(played, i) ? { name: t("match.player", { number: i + 1 }) } : player,
  );
  const match = { ...played, players };
  const { seconds } = match;
  const [first, second] = match.players.map(({ strength }, player) => {
    const name = playerName(t, match, player);
    return strength ? t("match_result.share_computer", { name, strength: strengthName(t, strength) }) : name;
  });
  const rows = match.rounds.map(({ kind, outcome }) =>
    t("match_result.share_round", {
      round: kindName(t, kind),
      scores: outcome?.answers.map(({ points }) => points).join("–"),
      most: outcome?.most,
    }),
  );
  return [
    t(seconds ? "match_result.share" : "match_result.share_no_clock", { site, seconds, result: resultText(t, match) }),
    ...(match.format === "five" ? [] : [formatName(t, match.format)]),
    ...(second ? [t("match_result.share_players", { first, second })] : []),
    ...rows,
    link,
  ].join("\n");
}
