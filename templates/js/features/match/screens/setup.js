import { CLOCKS, FORMATS, SCORINGS } from "../../../core/match-formats.js";
import { bestKey, loadHistory } from "../../../store/match-history.js";
import { formatName } from "../../../text/match-formats.js";
import { choice } from "../../../ui/choice.js";
import { button, fill, h } from "../../../ui/dom.js";
import { STRENGTHS } from "../computer/strengths.js";
import { human, saveName } from "../names.js";
import { isHuman } from "../state.js";
import { strengthName } from "../wording.js";
import { rulesCard } from "./rules-card.js";
import { nameField } from "./screen.js";

/** @import { Site } from "../../../page/page.js" */
/** @import { Storage } from "../../../store/storage.js" */
/** @import { Strength } from "../computer/strengths.js" */
/** @import { Format, Scoring } from "../../../core/match-formats.js" */
/** @import { Match, Player } from "../state.js" */
/** @import { Screen, Services } from "./screen.js" */

/** @typedef {{format: Format, scoring: Scoring, seconds: number, strength: Strength}} Form */

const FORMAT_NOTES = {
  five: "match_setup.order",
  numbers: "match_setup.numbers_order",
  letters: "match_setup.letters_order",
  fifteen: "match_setup.fifteen_order",
};
const SCORING_NAMES = { own: "match_setup.own_scoring", show: "match_setup.show_scoring" };

/**
 * The words are English, so a site in another language offers numbers first.
 * @param {Site} site
 * @returns {Format}
 */
export const defaultFormat = ({ language }) => (language.split("-")[0] === "en" ? "five" : "numbers");

/**
 * Fills in the form as it was for a match that has ended.
 * @param {Storage} storage
 * @param {Match} match
 */
export function prefillSetup(storage, { format, scoring, seconds, players }) {
  const draft = storage.draft("setup");
  draft.save("setup", { format, scoring, seconds, strength: players[1]?.strength ?? draft.load("setup")?.strength });
  for (const [player, { name }] of players.filter(isHuman).entries()) if (name) saveName(storage, player, name);
}

/**
 * @param {Services} services
 * @returns {Screen}
 */
export function setupScreen({ site, t, storage, start, setTitle }) {
  const draft = storage.draft("setup");
  /** @type {Form} */
  let form = { format: defaultFormat(site), scoring: "own", seconds: 0, strength: "regular" };
  form = { ...form, ...draft.load("setup") };
  const best = h("p", { class: "best-score" });
  const aside = h("div");

  function render() {
    const score = loadHistory(storage).best[bestKey(form.format, form.seconds)];
    fill(best, t(score ? "match_setup.to_beat" : "match_setup.no_best", { score }));
    fill(aside, rulesCard(t, form));
    setTitle(formatName(t, form.format), t(FORMAT_NOTES[form.format]));
  }

  /** @param {Partial<Form>} change */
  function update(change) {
    form = { ...form, ...change };
    draft.save("setup", form);
    render();
  }

  /**
   * @template {string} Value
   * @param {"format" | "scoring" | "strength"} name
   * @param {string} label
   * @param {readonly Value[]} values
   * @param {(value: Value) => string} nameOf
   */
  function select(name, label, values, nameOf) {
    const options = values.map((value) => [value, nameOf(value)]);
    return choice(name, label, options, form[name], (value) => update({ [name]: value }));
  }

  /** @param {number} seconds */
  function clockOption(seconds) {
    const oninput = () => update({ seconds });
    const radio = h("input", { type: "radio", name: "clock", checked: seconds === form.seconds, oninput });
    return h("label", {}, radio, t(seconds ? "match_setup.seconds" : "match_setup.no_clock", { count: seconds }));
  }

  /** @param {number} player */
  function playerField(player) {
    const number = player + 1;
    return nameField(storage, player, t("match_setup.name", { number }), t("match.player", { number }));
  }

  /** @param {Player[]} players */
  const begin = (...players) =>
    start({ format: form.format, scoring: form.scoring, seconds: form.seconds, players, deals: [] });

  render();
  return {
    title: formatName(t, form.format),
    note: t(FORMAT_NOTES[form.format]),
    body: [
      h(
        "div",
        { class: "fields pair" },
        select("format", t("match_setup.format"), FORMATS, (format) => formatName(t, format)),
        select("scoring", t("match_setup.scoring_choice"), SCORINGS, (scoring) => t(SCORING_NAMES[scoring])),
      ),
      h("fieldset", { class: "ticks" }, h("legend", {}, t("match_setup.clock")), ...CLOCKS.map(clockOption), best),
      h("div", { class: "fields pair" }, playerField(0), playerField(1)),
      h(
        "p",
        { class: "pair" },
        button(t("match_setup.one_player"), () => begin(human(storage, 0)), "filled"),
        button(t("match_setup.two_players"), () => begin(human(storage, 0), human(storage, 1)), "filled"),
      ),
      h(
        "div",
        { class: "fields pair versus" },
        select("strength", t("match_setup.strength"), STRENGTHS, (strength) => strengthName(t, strength)),
        button(
          t("match_setup.computer"),
          () => begin(human(storage, 0), { name: "", strength: form.strength }),
          "filled",
        ),
      ),
    ],
    aside,
  };
}
