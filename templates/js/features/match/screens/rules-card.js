import { ROUNDS } from "../../../core/match-formats.js";
import { h } from "../../../ui/dom.js";
import { kindName } from "../wording.js";

/** @import { Translate } from "../../../text/messages.js" */
/** @import { Format, Scoring } from "../../../core/match-formats.js" */

const RULES = {
  letters: "match_setup.letters_rule",
  numbers: "match_setup.numbers_rule",
  conundrum: "match_setup.conundrum_rule",
};

/**
 * How to score in each kind of round that a format has.
 * @param {Translate} t
 * @param {{format: Format, scoring: Scoring}} settings
 */
export const rulesList = (t, { format, scoring }) =>
  h(
    "ul",
    { class: "rules" },
    ...[...new Set(ROUNDS[format])].map((kind) =>
      h("li", { "data-kind": kind }, h("b", {}, `${kindName(t, kind)}.`), " ", t(RULES[kind])),
    ),
    scoring === "show" && h("li", {}, t("match_setup.show_rule")),
  );

/**
 * @param {Translate} t
 * @param {{format: Format, scoring: Scoring}} settings
 */
export const rulesCard = (t, settings) =>
  h("div", { class: "sheet" }, h("h2", {}, t("match_setup.scoring")), rulesList(t, settings));
