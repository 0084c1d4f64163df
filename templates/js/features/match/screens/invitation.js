import { formatName } from "../../../text/match-formats.js";
import { paragraph } from "../../../text/messages.js";
import { button, h } from "../../../ui/dom.js";
import { rulesCard } from "./rules-card.js";
import { ownName } from "./screen.js";

/** @import { Draft } from "../../../store/storage.js" */
/** @import { Translate } from "../../../text/messages.js" */
/** @import { Terms } from "../state.js" */
/** @import { Screen } from "./screen.js" */

/**
 * What a challenge's link opens on. It shows nothing of the rounds.
 * @param {Translate} t
 * @param {Terms} sent
 * @param {{wasPlayed: boolean, draft: Draft, play: (name: string) => void, leave: () => void}} host
 * @returns {Screen}
 */
export function invitationScreen(t, sent, { wasPlayed, draft, play, leave }) {
  const [{ name }] = sent.players;
  const { seconds } = sent;
  const own = ownName(t, draft);
  return {
    title: t(name ? "challenge.from" : "challenge.from_a_friend", { name }),
    note: t(seconds ? "challenge.terms" : "challenge.terms_no_clock", { format: formatName(t, sent.format), seconds }),
    body: [
      h("p", { class: "sheet" }, paragraph(t("challenge.explanation"), wasPlayed && t("challenge.played_before"))),
      own.element,
      h(
        "p",
        { class: "pair" },
        button(t("challenge.decline"), leave),
        button(t("challenge.accept"), () => play(own.read()), "filled"),
      ),
    ],
    aside: rulesCard(t, sent),
  };
}
