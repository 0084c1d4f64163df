// Names, verdicts and results, as text in the site's language.

import { formatName } from "../../text/match-formats.js";
import { paragraph } from "../../text/messages.js";
import { countVowels } from "./dealing.js";
import { distanceOf, missingLetter, normalizeWord, wordError } from "./judging.js";
import { leadingHuman } from "./results.js";
import {
  challenger,
  chooser,
  currentRound,
  isHuman,
  isPassAndPlay,
  LETTER_COUNT,
  mostPossible,
  totals,
} from "./state.js";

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
function defaultName(t, players, player) {
  if (players[player].strength) return t("match.computer");
  if (players[player].answers)
    return t(player === challenger({ players }) ? "challenge.challenger" : "challenge.friend");
  return t(players.filter(isHuman).length > 1 ? "match.player" : "match.you", { number: player + 1 });
}

/**
 * Two who share a name are told apart by a number.
 * @param {Translate} t
 * @param {{players: Player[]}} match
 * @param {number} player
 */
export function playerName(t, { players }, player) {
  const names = players.map(({ name }, i) => name || defaultName(t, players, i));
  const areAlike = names.length > 1 && names[0].localeCompare(names[1], undefined, { sensitivity: "accent" }) === 0;
  return areAlike ? t("match.namesake", { name: names[player], number: player + 1 }) : names[player];
}

/**
 * Whether a player is called "you". That needs its own messages, since "you" does not fit where a name does.
 * @param {Match} match
 * @param {number} player
 */
export const isYou = (match, player) =>
  isHuman(match.players[player]) && !match.players[player].name && !isPassAndPlay(match);

/**
 * Says what the computer chose, in a round that it dealt.
 * @param {Translate} t
 * @param {Match} match
 */
export function computersChoiceText(t, match) {
  const { kind, letters, tiles } = currentRound(match);
  if (kind === "conundrum" || !match.players[chooser(match)].strength) return "";
  return kind === "letters"
    ? t("match_turn.computer_chose_vowels", { count: countVowels(letters) })
    : t("match_turn.computer_chose_large", { count: tiles.filter((tile) => tile > 10).length });
}

/**
 * Says which letter a word lacks, or gives "" if it can be spelt.
 * @param {Translate} t
 * @param {string} word
 * @param {string} letters
 */
export function missingLetterText(t, word, letters) {
  const missing = missingLetter(word, letters);
  if (!missing) return "";
  const { letter, count } = missing;
  return t(count ? "match_turn.too_few_letters" : "match_turn.no_such_letter", { letter: letter.toUpperCase(), count });
}

/**
 * Why an answer in a judged round got its points.
 * @param {Translate} t
 * @param {Round} round
 * @param {number} player
 */
export function reasonText(t, round, player) {
  const { points, beaten } = round.outcome?.answers[player] ?? {};
  return paragraph(answerText(t, round, player, !!(points || beaten)), beaten && t("match_verdict.beaten"));
}

/**
 * @param {Translate} t
 * @param {Round} round
 * @param {number} player
 * @param {boolean} isValid
 */
function answerText(t, round, player, isValid) {
  const turn = round.turns[player];
  const word = normalizeWord(turn.word);
  if (round.kind === "numbers") {
    const distance = distanceOf(round, turn.closest);
    return t(distance ? "match_verdict.away" : "match_verdict.exact", { distance });
  }
  if (round.kind === "conundrum") {
    return t(isValid ? "match_verdict.solved" : word ? "match_verdict.wrong_guess" : "match_verdict.no_guess");
  }
  if (isValid)
    return t(word.length === LETTER_COUNT ? "match_verdict.all_letters" : "match_verdict.word", { count: word.length });
  const error = wordError(word, round.letters);
  if (error === "missing") return missingLetterText(t, word, round.letters);
  // A word with no other error scored nothing because the dictionary lacked it.
  return t(
    error ? { empty: "match_verdict.no_word", short: "match_verdict.too_short" }[error] : "match_verdict.unknown_word",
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
  const [score, before] = [totals(match)[leadingHuman(match)], match.bestBefore ?? 0];
  if (score > before)
    return t(seconds ? "match_result.new_best" : "match_result.new_best_no_clock", { score, seconds });
  return before ? t(seconds ? "match_result.best" : "match_result.best_no_clock", { score: before, seconds }) : "";
}

/**
 * Under the show's scoring an answer's points depend on the opponent, so there is no score to beat.
 * @param {Translate} t
 * @param {string} site its title
 * @param {Match} match
 */
export const inviteText = (t, site, match) =>
  match.scoring === "show"
    ? t("challenge.invite_no_score", { site })
    : t("challenge.invite", { site, score: totals(match)[leadingHuman(match)] });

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
