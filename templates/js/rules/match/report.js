// The words for how a match went.

import { mostPossible, totals } from "./match.js";

/** @import { Kind, Match } from "./match.js" */

/** @type {Record<Kind, string>} */
export const KIND_NAMES = { letters: "Letters", numbers: "Numbers", conundrum: "Conundrum" };

/** @param {Match} match */
export function result(match) {
  const [first, second] = totals(match);
  if (match.players.length === 1) return `${first} of a possible ${mostPossible(match)}`;
  if (first === second) return `A draw, at ${first} each`;
  return `${match.players[first > second ? 0 : 1]} wins, ${Math.max(first, second)} to ${Math.min(first, second)}`;
}

/** @param {Match} match */
const clockName = ({ seconds }) => (seconds ? `a ${seconds}-second clock` : "no clock");

/** @param {Match} match */
export function personalBest(match) {
  const best = Math.max(...totals(match));
  if (!best && !match.bestBefore) return "";
  if (best <= (match.bestBefore ?? 0)) return `Personal best with ${clockName(match)}: ${match.bestBefore ?? 0}.`;
  return `${best} is a new personal best with ${clockName(match)}!`;
}

/** @param {string} title @param {Match} match @param {string} link */
export function shareText(title, match, link) {
  const rows = match.rounds.map(({ kind, outcome }) => {
    return `${KIND_NAMES[kind]} ${outcome?.answers.map(({ points }) => points).join("–")} (of ${outcome?.most})`;
  });
  const sides = match.players.length > 1 ? [match.players.join(" v ")] : [];
  return [`${title} match, with ${clockName(match)}: ${result(match)}`, ...sides, ...rows, link].join("\n");
}
