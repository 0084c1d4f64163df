import { button, h } from "../../../ui/dom.js";
import { share } from "../../../ui/share.js";
import { writeLink } from "../challenge/link.js";
import { leadingHuman, resultOf } from "../results.js";
import { currentRound, isPassAndPlay, mostPossible, totals } from "../state.js";
import { kindName, personalBestText, playerName, resultText, shareText } from "../wording.js";
import { ownNameField } from "./screen.js";
import { roundVerdict } from "./verdict.js";

/** @import { Match, Round } from "../state.js" */
/** @import { Translate } from "../../../text/messages.js" */
/** @import { Screen, Services } from "./screen.js" */

const column = (/** @type {string | Node} */ name) => h("th", { scope: "col" }, name);

/**
 * @param {string} name
 * @param {(number | undefined)[]} cells
 */
const row = (name, cells) => h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)));

/**
 * @param {Translate} t
 * @param {Match} match
 */
const scoreTable = (t, match) =>
  h(
    "table",
    { class: "score-table", "aria-label": t("match_result.table") },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        column(t("match_result.round")),
        ...match.players.map((_, player) => column(h("bdi", {}, playerName(t, match, player)))),
        column(t("match_result.possible")),
      ),
    ),
    h(
      "tbody",
      {},
      ...match.rounds.map(({ kind, outcome }) =>
        row(kindName(t, kind), [...(outcome?.answers ?? []).map(({ points }) => points), outcome?.most]),
      ),
    ),
    h("tfoot", {}, row(t("match_result.total"), [...totals(match), mostPossible(match)])),
  );

/**
 * @param {Translate} t
 * @param {Match} match
 * @param {Round} round
 * @param {string} heading
 */
function roundReport(t, match, round, heading) {
  const { drawn, answers, best } = roundVerdict(t, match, round);
  return [h("h2", { "data-kind": round.kind }, heading), drawn, answers, best];
}

/**
 * The buttons that share the match or its link, and a field for the sender's name if it is not known.
 * @param {Match} match
 * @param {Services} services
 */
function shareControls(match, services) {
  const { site, t, sayInView } = services;
  const sender = leadingHuman(match);
  const name = match.players[sender].name ? undefined : ownNameField(services);
  const withName = () => (name ? { ...match, players: match.players.with(sender, { name: name.read() }) } : match);
  const link = (/** @type {number[]} */ ...players) =>
    `${location.origin}${site.base}match/${writeLink(withName(), players)}`;
  /**
   * @param {string} label
   * @param {() => string} text
   */
  const sendButton = (label, text, kind = "") => button(label, () => share(t, text(), sayInView), kind);

  const challenger = match.players.findIndex(({ answers }) => answers);
  const invite = () => `${t("challenge.invite", { site: site.title, score: totals(match)[sender] })}\n${link(sender)}`;
  const reply = () => `${t("challenge.reply", { site: site.title })}\n${link(challenger, sender)}`;
  return {
    nameField: name?.element,
    sendButtons: [
      challenger >= 0 && sendButton(t("challenge.send_back"), reply, "filled"),
      sendButton(t("challenge.send"), invite, challenger >= 0 ? "" : "filled"),
    ],
    share: sendButton(t("game.share"), () => shareText(t, site.title, withName(), link(sender))),
  };
}

/**
 * @param {Match} match
 * @param {Services} services
 * @returns {Screen}
 */
export function resultScreen(match, services) {
  const { t, rematch } = services;
  const round = currentRound(match);
  const { kind, target, tiles } = round;
  const heading = t(kind === "numbers" ? "match_result.last_round" : "match_result.last_conundrum", {
    target,
    tiles: tiles.join(", "),
  });
  const { nameField, sendButtons, share } = shareControls(match, services);
  return {
    title: resultText(t, match),
    note: personalBestText(t, match),
    announcement: `${resultText(t, match)}. ${personalBestText(t, match)}`,
    endsTurn: true,
    hasConfetti: resultOf(match) === "won" || (isPassAndPlay(match) && new Set(totals(match)).size > 1),
    body: [
      nameField,
      h("p", { class: "pair send" }, ...sendButtons),
      h(
        "p",
        { class: "pair" },
        button(t("match_result.rematch"), () => rematch(match)),
        share,
      ),
      h("div", { class: "sheet last" }, scoreTable(t, match)),
    ],
    aside: h("div", { class: "stack" }, ...roundReport(t, match, round, heading)),
  };
}

/**
 * A friend's reply to a challenge, with every round, since the challenger has seen none of their answers.
 * @param {Match} match
 * @param {Services} services
 * @returns {Screen}
 */
export function replyScreen(match, { t, closeLink }) {
  const reports = match.rounds.flatMap((round, i) => {
    const heading = [`${i + 1}`, kindName(t, round.kind), round.target].filter(Boolean).join(" · ");
    return roundReport(t, match, round, heading);
  });
  return {
    title: resultText(t, match),
    note: t("challenge.reply_note"),
    announcement: resultText(t, match),
    body: [
      h("div", { class: "sheet" }, scoreTable(t, match)),
      h("p", { class: "pair" }, button(t("challenge.leave"), closeLink, "filled")),
      ...reports,
    ],
  };
}
