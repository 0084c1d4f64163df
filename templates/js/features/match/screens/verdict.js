import { positionAfter } from "../../../core/working.js";
import { paragraph, pointsText } from "../../../text/messages.js";
import { chain } from "../../../ui/chain.js";
import { button, h } from "../../../ui/dom.js";
import { declaredNumber, nearest, normalizeWord } from "../judging.js";
import { currentRound, isHuman, LETTER_COUNT, withNextRound } from "../state.js";
import { isYou, playerName, reasonText } from "../wording.js";
import { tray } from "./screen.js";

/** @import { Match, Outcome, Round } from "../state.js" */
/** @import { Translate } from "../../../text/messages.js" */
/** @import { Screen, Services } from "./screen.js" */

const TITLES = {
  letters: "match_verdict.letters_title",
  numbers: "match_verdict.numbers_title",
  conundrum: "match_verdict.conundrum_title",
};

/** @typedef {Round & {outcome: Outcome}} Judged */

/**
 * A word, with a link to what it means.
 * @param {string} word
 */
function wordLink(word) {
  const english = { lang: "en", translate: "no" };
  if (!/^[a-z]+$/.test(word)) return h("span", english, word.toUpperCase());
  const href = `https://en.wiktionary.org/wiki/${word}#English`;
  return h("a", { ...english, href, target: "_blank", rel: "noreferrer" }, word.toUpperCase());
}

/**
 * Each player's answer, with its points and the reason for them.
 * @param {Translate} t
 * @param {Match} match
 * @param {Judged} round
 */
function answerCards(t, match, round) {
  return round.turns.map(({ word, closest }, player) => {
    const { points } = round.outcome.answers[player];
    const name = playerName(t, match, player);
    const value = round.kind === "numbers" && declaredNumber(round, closest);
    const steps = value && !round.tiles.includes(value) ? positionAfter(round.tiles, closest).steps : [];
    const isOwn = match.players.length === 1 || isYou(match, player);
    return h(
      "div",
      { class: `sheet answer ${points ? "scored" : ""}`, "data-verdict": true },
      h("h3", {}, h("bdi", {}, name), " ", h("b", {}, pointsText(t, points))),
      h("p", {}, h("strong", {}, value || wordLink(normalizeWord(word))), " ", reasonText(t, round, player)),
      steps.length > 0 && chain(t, t(isOwn ? "board.working" : "match_verdict.working_of", { name }), steps),
    );
  });
}

/**
 * The best possible answers.
 * @param {Translate} t
 * @param {Judged} round
 */
function bestCard(t, round) {
  const { words, way } = round.outcome;
  if (round.kind === "numbers") {
    const value = nearest(round, way.at(-1)?.result);
    const title = t(value === round.target ? "board.shortest_way" : "board.closest_possible");
    return h(
      "div",
      { class: "sheet", "data-verdict": true },
      h("h2", {}, title),
      value !== round.target && h("p", {}, t("match_verdict.impossible", { target: round.target })),
      way.length ? chain(t, title, way, "best") : h("p", {}, t("match_verdict.tile_is_closest", { tile: value })),
    );
  }
  const isLetters = round.kind === "letters";
  const title = t(isLetters ? "match_verdict.best_words" : "match_verdict.answer");
  const items = words.map(({ word, rare }) =>
    h("li", {}, wordLink(word), " ", isLetters && h("small", {}, word.length, rare && `, ${t("match_verdict.rare")}`)),
  );
  return h(
    "div",
    { class: "sheet", "data-verdict": true },
    h("h2", {}, title),
    items.length
      ? h("ol", { class: "words", role: "list", "aria-label": title }, ...items)
      : h("p", {}, t("match_verdict.no_best_word")),
  );
}

/**
 * A judged round: what was drawn, the answers side by side, and the best possible.
 * @param {Translate} t
 * @param {Match} match
 * @param {Round} judged
 */
export function roundVerdict(t, match, judged) {
  const round = /** @type {Judged} */ (judged);
  const drawn = round.kind === "numbers" ? round.tiles : [...round.letters];
  return {
    drawn: h("div", { class: "small" }, tray(t("match_verdict.drawn"), drawn, drawn.length)),
    answers: h("div", { class: "answers" }, ...answerCards(t, match, round)),
    best: bestCard(t, round),
  };
}

/**
 * @param {Match} match
 * @param {Services} services
 * @returns {Screen}
 */
export function verdictScreen(match, { t, change }) {
  const round = /** @type {Judged} */ (currentRound(match));
  const { kind, target, turns, outcome } = round;
  const { drawn, answers, best } = roundVerdict(t, match, round);
  const next = button(t("match_verdict.next_round"), () => change(withNextRound), "filled");
  const announcements = outcome.answers.map(({ points }, player) =>
    paragraph(
      t("match_verdict.scored", { name: playerName(t, match, player), points: pointsText(t, points) }),
      reasonText(t, round, player),
    ),
  );
  return {
    title: t(TITLES[kind], { target }),
    announcement: announcements.join(" "),
    endsTurn: true,
    hasConfetti: outcome.answers.some(
      ({ points }, player) =>
        points && isHuman(match.players[player]) && normalizeWord(turns[player].word).length === LETTER_COUNT,
    ),
    // The button does not take the focus, or an Enter meant for the answer would skip the verdict.
    // But it comes before the words' links, so that one Tab reaches it.
    body: [h("p", { class: "pair next-round last" }, next), drawn, answers],
    aside: h("div", { class: "stack" }, best),
  };
}
