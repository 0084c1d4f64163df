import { CLOCKS, FORMATS, SCORINGS } from "../../../core/match-formats.js";
import { bestKey, loadHistory } from "../../../store/match-history.js";
import { formatName } from "../../../text/match-formats.js";
import { chips, choice } from "../../../ui/choice.js";
import { fill, h } from "../../../ui/dom.js";
import { STRENGTHS } from "../computer/strengths.js";
import { human } from "../names.js";
import { loadOptions, saveOptions } from "../options.js";
import { strengthName } from "../wording.js";
import { rulesList } from "./rules-card.js";
import { nameField } from "./screen.js";

/** @import { Options } from "../options.js" */
/** @import { Player } from "../state.js" */
/** @import { Screen, Services } from "./screen.js" */

const FORMAT_NOTES = {
  five: "match_setup.order",
  numbers: "match_setup.numbers_order",
  letters: "match_setup.letters_order",
  fifteen: "match_setup.fifteen_order",
};
const SCORING_NAMES = { own: "match_setup.own_scoring", show: "match_setup.show_scoring" };

/**
 * A button that starts a match, with a line of detail under its name.
 * @param {string} label
 * @param {HTMLElement} detail
 * @param {() => void} onclick
 */
const opponentButton = (label, detail, onclick, kind = "") =>
  h("button", { class: `button ${kind}`, "aria-label": label, "aria-describedby": detail.id, onclick }, label, detail);

/**
 * The choice of opponent, with the options and the rules folded beneath.
 * @param {Services} services
 * @returns {Screen}
 */
export function setupScreen(services) {
  const { t, storage, start, setTitle } = services;
  let options = loadOptions(services);
  const [strength, names, best] = ["strength", "names", "best"].map((name) => h("small", { id: `nc_${name}_detail` }));
  const summary = h("summary");
  const rules = h("div");

  /** @param {number} player */
  const defaultName = (player) => t("match.player", { number: player + 1 });

  function render() {
    const { format, scoring, seconds } = options;
    const score = loadHistory(storage).best[bestKey(format, seconds)];
    const [first, second] = [0, 1].map((player) => human(storage, player).name || defaultName(player));
    const clock = t(seconds ? "match_setup.seconds" : "stats.no_clock", { count: seconds });
    fill(strength, strengthName(t, options.strength));
    fill(names, t("match_result.share_players", { first, second }));
    fill(best, t(score ? "match_setup.to_beat" : "match_setup.no_best", { score }));
    fill(summary, [formatName(t, format), clock, t(SCORING_NAMES[scoring])].join(" · "));
    fill(rules, rulesList(t, options));
    setTitle(t("match_setup.title"), t(FORMAT_NOTES[format]));
  }

  /** @param {Partial<Options>} change */
  function update(change) {
    options = { ...options, ...change };
    saveOptions(services, options);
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
    const items = values.map((value) => [value, nameOf(value)]);
    return choice(name, label, items, options[name], (value) => update({ [name]: value }));
  }

  function clockChoice() {
    const label = t("match_setup.clock");
    const items = CLOCKS.map((count) => [
      `${count}`,
      t(count ? "match_setup.seconds" : "match_setup.no_clock", { count }),
    ]);
    const radios = chips("clock", label, items, `${options.seconds}`, (value) => update({ seconds: Number(value) }));
    return h("div", { class: "clock-choice" }, h("b", { "aria-hidden": true }, label), radios);
  }

  /** @param {number} player */
  const playerField = (player) =>
    nameField(storage, player, t("match_setup.name", { number: player + 1 }), defaultName(player));

  /** @param {Player[]} others */
  function begin(...others) {
    const { format, scoring, seconds } = options;
    start({ format, scoring, seconds, players: [human(storage, 0), ...others], deals: [] });
  }

  const opponents = h(
    "p",
    { class: "opponents" },
    opponentButton(
      t("match_setup.computer"),
      strength,
      () => begin({ name: "", strength: options.strength }),
      "filled",
    ),
    opponentButton(t("match_setup.two_players"), names, () => begin(human(storage, 1))),
    opponentButton(t("match_setup.one_player"), best, () => begin()),
  );
  const fields = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "fields pair" },
      select("format", t("match_setup.format"), FORMATS, (format) => formatName(t, format)),
      select("scoring", t("match_setup.scoring_choice"), SCORINGS, (scoring) => t(SCORING_NAMES[scoring])),
      select("strength", t("match_setup.strength"), STRENGTHS, (level) => strengthName(t, level)),
    ),
    clockChoice(),
    h("div", { class: "fields pair", oninput: render }, playerField(0), playerField(1)),
  );
  const folds = h(
    "div",
    { class: "setup" },
    h("details", { id: "nc_options", class: "fold" }, summary, fields),
    h("details", { class: "fold" }, h("summary", {}, t("match_setup.scoring")), rules),
  );

  render();
  return { title: t("match_setup.title"), note: t(FORMAT_NOTES[options.format]), body: [opponents, folds] };
}
