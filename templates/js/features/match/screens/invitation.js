import { formatName } from "../../../text/match-formats.js";
import { paragraph } from "../../../text/messages.js";
import { button, h } from "../../../ui/dom.js";
import { rulesCard } from "./rules-card.js";
import { ownNameField } from "./screen.js";

/** @import { Invitation } from "../challenge/open-link.js" */
/** @import { Screen, Services } from "./screen.js" */

/**
 * The first screen of a challenge. It shows nothing of the rounds.
 * @param {Invitation} invitation
 * @param {Services} services
 * @returns {Screen}
 */
export function invitationScreen({ settings, wasSeen }, services) {
  const { t, acceptChallenge, closeLink } = services;
  const [{ name }] = settings.players;
  const { seconds } = settings;
  return {
    title: t(name ? "challenge.from" : "challenge.from_a_friend", { name }),
    note: t(seconds ? "challenge.terms" : "challenge.terms_no_clock", {
      format: formatName(t, settings.format),
      seconds,
    }),
    body: [
      h("p", { class: "sheet" }, paragraph(t("challenge.explanation"), wasSeen && t("challenge.played_before"))),
      ownNameField(services, 0),
      h(
        "p",
        { class: "pair" },
        button(t("challenge.decline"), closeLink),
        button(t("challenge.accept"), () => acceptChallenge(settings), "filled"),
      ),
    ],
    aside: rulesCard(t, settings),
  };
}
