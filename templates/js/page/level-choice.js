// Choosing a level, in an address and on the page.

import { InputError } from "../core/input.js";
import { LEVELS, levelName } from "../core/levels.js";
import { choice } from "../ui/choice.js";

/** @import { Rules } from "../core/levels.js" */
/** @import { Translate } from "../text/messages.js" */

/** @typedef {{name: string, rules: Rules}} Level the name is "" for the site's own rules, which an address need not name */

/** @type {Record<string, string>} */
const LABELS = { junior: "level.junior", easy: "level.easy", classic: "level.classic", hard: "level.hard" };

/**
 * The site's own rules, and then every level.
 * @param {Rules} siteRules
 * @returns {Level[]}
 */
export const levelsOf = (siteRules) => [
  { name: "", rules: siteRules },
  ...Object.entries(LEVELS).map(([name, rules]) => ({ name, rules })),
];

/**
 * @param {URLSearchParams} query
 * @param {Rules} siteRules
 * @throws {InputError}
 */
export function readLevel(query, siteRules) {
  const asked = (query.get("level") ?? "").trim().toLowerCase();
  const level = levelsOf(siteRules).find(({ name }) => name === asked);
  if (!level)
    throw new InputError("level.unknown", { text: asked.slice(0, 20), levels: Object.keys(LEVELS).join(", ") });
  return level;
}

/**
 * A labelled list of the levels. The site's own rules are in it only if they are not one of those.
 * @param {Translate} t
 * @param {Rules} siteRules
 * @param {string} chosen a level's name
 * @param {(name: string) => void} onChoose
 */
export function levelChoice(t, siteRules, chosen, onChoose) {
  const names = [...(levelName(siteRules) ? [] : [""]), ...Object.keys(LEVELS)];
  const options = names.map((name) => [name, t(LABELS[name] ?? "level.own")]);
  return choice("level", t("level.label"), options, chosen || levelName(siteRules), onChoose);
}
