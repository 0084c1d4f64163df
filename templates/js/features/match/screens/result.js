import { button, h } from "../../../ui/dom.js";
import { share } from "../../../ui/share.js";
import { writeLink } from "../challenge/link.js";
import { human } from "../names.js";
import { leadingHuman, resultOf } from "../results.js";
import { challenger, currentRound, hasUnsentResult, isPassAndPlay, mostPossible, totals } from "../state.js";
import { inviteText, kindName, personalBestText, playerName, resultText, shareText } from "../wording.js";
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
  const { site, t, storage, sayInView, change } = services;
  const sender = leadingHuman(match);
  const isNamed = !!match.players[sender].name;
  const isReply = challenger(match) >= 0;
  const withName = () => (isNamed ? match : { ...match, players: match.players.with(sender, human(storage, sender)) });
  const link = (/** @type {number[]} */ ...players) =>
    `${location.origin}${site.home}match/${writeLink(withName(), players)}`;

  /**
   * The result of a challenge links to both players' answers. Any other result links to a challenge.
   * @param {(link: string) => string} text
   */
  async function sendResult(text) {
    const wasSent = await share(t, text(isReply ? link(challenger(match), sender) : link(sender)), sayInView);
    if (wasSent && isReply) change((latest) => (hasUnsentResult(latest) ? { ...latest, sent: true } : latest));
  }

  const invite = () => share(t, `${inviteText(t, site.title, match)}\n${link(sender)}`, sayInView);
  const reply = () => sendResult((address) => `${t("challenge.reply", { site: site.title })}\n${address}`);
  return {
    nameField: !isNamed && ownNameField(services, sender),
    sendButtons: [
      isReply && button(t("challenge.send_back"), reply, "filled"),
      button(t("challenge.send"), invite, isReply ? "" : "filled"),
    ],
    share: button(t("game.share"), () => sendResult((address) => shareText(t, site.title, withName(), address))),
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
        button(t(challenger(match) < 0 ? "match_result.rematch" : "challenge.play_alone"), () => rematch(match)),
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
