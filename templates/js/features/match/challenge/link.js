// A match in a link's fragment: what was dealt and what was answered, and no score. docs/formats.md describes it.

import { InputError } from "../../../core/input.js";
import { CLOCKS, FORMATS, ROUNDS, SCORINGS } from "../../../core/match-formats.js";
import { checked } from "../../../store/checks.js";
import { normalizeWord } from "../judging.js";
import { checkSettings } from "../saved-match.js";
import { LETTER_COUNT, MAX_NAME_LENGTH, TILE_COUNT } from "../state.js";
import { decode, encode } from "./encoding.js";

/** @import { Move } from "../../../core/working.js" */
/** @import { Match, MatchSettings } from "../state.js" */

const VERSION = 1;
const SIGNS = "+-*/";

/** @param {number[]} bytes */
const withLength = (bytes) => [bytes.length, ...bytes];

/** @param {string} text */
const encodeText = (text) => withLength([...new TextEncoder().encode(text)]);

/**
 * What is cut or replaced here could not have scored, and still cannot.
 * @param {string} typed
 */
const sanitizeWord = (typed) =>
  normalizeWord(typed)
    .replace(/[^a-z]/gu, "?")
    .slice(0, LETTER_COUNT + 1);

/**
 * Control characters could reverse the direction of the text around a name.
 * @param {string} name
 */
const sanitizeName = (name) =>
  name
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")
    .slice(0, MAX_NAME_LENGTH)
    .trim();

/** @param {Move} move */
const encodeMove = ([from, op, to]) => (from * TILE_COUNT + to) * SIGNS.length + SIGNS.indexOf(op);

/** @param {number} byte */
function decodeMove(byte) {
  const places = Math.floor(byte / SIGNS.length);
  return [Math.floor(places / TILE_COUNT), SIGNS[byte % SIGNS.length], places % TILE_COUNT];
}

/**
 * A player's answers, as the same bytes for whoever sends them and whoever receives them.
 * @param {Match} match
 * @param {number} player
 */
export const encodeAnswers = ({ rounds }, player) =>
  rounds.flatMap(({ kind, turns }) =>
    kind === "numbers"
      ? withLength(turns[player].closest.map(encodeMove))
      : encodeText(sanitizeWord(turns[player].word)),
  );

/**
 * @param {Match} match one that is over
 * @param {number[]} players whose answers are included: one for a challenge, or for a reply the challenger and then the friend
 */
export function writeLink(match, players) {
  const bytes = [
    FORMATS.indexOf(match.format),
    SCORINGS.indexOf(match.scoring),
    CLOCKS.indexOf(match.seconds),
    ...match.rounds.flatMap(({ kind, letters, tiles, target }) =>
      kind === "numbers" ? [...tiles, target >> 8, target & 255] : encodeText(letters),
    ),
    ...players.flatMap((player) => [
      ...encodeText(sanitizeName(match.players[player].name)),
      ...encodeAnswers(match, player),
    ]),
  ];
  return `#c${VERSION}${encode(bytes)}`;
}

/**
 * @param {number[]} bytes which this consumes
 * @throws if they are not a complete match
 */
function decodeSettings(bytes) {
  const take = (count = 1) => checked(bytes, count <= bytes.length).splice(0, count);
  const takeWithLength = () => take(take()[0]);
  const takeText = () => new TextDecoder().decode(Uint8Array.from(takeWithLength()));

  const [format, scoring, seconds] = [FORMATS[take()[0]], SCORINGS[take()[0]], CLOCKS[take()[0]]];
  const deals = ROUNDS[format].map((kind) =>
    kind === "numbers" ? { tiles: take(TILE_COUNT), target: take()[0] * 256 + take()[0] } : { letters: takeText() },
  );
  const players = [];
  while (bytes.length) {
    const name = sanitizeName(takeText());
    const answers = ROUNDS[format].map((kind) =>
      kind === "numbers"
        ? { word: "", closest: takeWithLength().map(decodeMove) }
        : { word: sanitizeWord(takeText()), closest: [] },
    );
    players.push({ name, answers });
  }
  return checkSettings({ format, scoring, seconds, deals, players });
}

/**
 * @param {string} fragment with its "#". A full stop or a bracket that a message put after it does no harm.
 * @returns {MatchSettings} in which every player has recorded answers
 * @throws {InputError}
 */
export function readLink(fragment) {
  const [, version, encoded] = /^#c(\d)([a-z\d]+)/.exec(fragment.toLowerCase()) ?? [];
  if (Number(version) > VERSION) throw new InputError("challenge.newer");
  try {
    return decodeSettings(decode(checked(encoded, Number(version) === VERSION)));
  } catch {
    throw new InputError("challenge.damaged");
  }
}
