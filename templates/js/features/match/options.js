// The options that a match starts with. They are stored, so that the next match starts the same way.

import { FORMATS, SCORINGS } from "../../core/match-formats.js";
import { oneOf, whole } from "../../store/checks.js";
import { readChecked } from "../../store/storage.js";
import { STRENGTHS } from "./computer/strengths.js";
import { saveName } from "./names.js";
import { isHuman } from "./state.js";

/** @import { Format, Scoring } from "../../core/match-formats.js" */
/** @import { Page } from "../../page/page.js" */
/** @import { Strength } from "./computer/strengths.js" */
/** @import { Match } from "./state.js" */

/** @typedef {{format: Format, scoring: Scoring, seconds: number, strength: Strength}} Options */

const KEY = "match-options";

/**
 * @param {any} value
 * @returns {Options}
 */
const checkOptions = ({ format, scoring, seconds, strength }) => ({
  format: oneOf(format, FORMATS),
  scoring: oneOf(scoring, SCORINGS),
  seconds: whole(seconds),
  strength: oneOf(strength, STRENGTHS),
});

/**
 * The words are English, so a site in another language offers numbers first.
 * @param {Page} page
 * @returns {Options}
 */
export const loadOptions = ({ site, storage }) =>
  readChecked(storage, KEY, checkOptions) ?? {
    format: site.language.split("-")[0] === "en" ? "five" : "numbers",
    scoring: "own",
    seconds: 0,
    strength: "regular",
  };

/**
 * @param {Page} page
 * @param {Options} options
 */
export const saveOptions = ({ storage }, options) => storage.write(KEY, JSON.stringify(options));

/**
 * Makes the options and the names those of a match that has ended.
 * @param {Page} page
 * @param {Match} match
 */
export function keepOptionsOf(page, { format, scoring, seconds, players }) {
  saveOptions(page, { format, scoring, seconds, strength: players[1]?.strength ?? loadOptions(page).strength });
  for (const [player, { name }] of players.filter(isHuman).entries()) if (name) saveName(page.storage, player, name);
}
