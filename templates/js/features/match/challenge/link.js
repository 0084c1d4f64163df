// A match in a link's fragment: what was dealt and what was answered, and no score. docs/formats.md describes it.

import { InputError } from "../../../core/input.js";
import { CLOCKS, FORMATS, ROUNDS, SCORINGS } from "../../../core/match-formats.js";
import { checked } from "../../../store/checks.js";
import { plainWord } from "../judging.js";
import { checkTerms } from "../saved-match.js";
import { LETTER_COUNT, LONGEST_NAME, TILE_COUNT } from "../state.js";
import { seal, unseal } from "./seal.js";

/** @import { Move } from "../../../core/working.js" */
/** @import { Match, Terms } from "../state.js" */

const VERSION = 1;
const SIGNS = "+-*/";

/** @param {number[]} bytes */
const counted = (bytes) => [bytes.length, ...bytes];

/** @param {string} text */
const textBytes = (text) => counted([...new TextEncoder().encode(text)]);

/**
 * What is cut or replaced here could not have scored, and still cannot.
 * @param {string} typed
 */
const shortWord = (typed) =>
  plainWord(typed)
    .replace(/[^a-z]/gu, "?")
    .slice(0, LETTER_COUNT + 1);

/**
 * Controls could turn the text around a name back to front.
 * @param {string} name
 */
const shortName = (name) =>
  name
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")
    .slice(0, LONGEST_NAME)
    .trim();

/** @param {Move} move */
const moveByte = ([from, op, to]) => (from * TILE_COUNT + to) * SIGNS.length + SIGNS.indexOf(op);

/** @param {number} byte */
function moveIn(byte) {
  const places = Math.floor(byte / SIGNS.length);
  return [Math.floor(places / TILE_COUNT), SIGNS[byte % SIGNS.length], places % TILE_COUNT];
}

/**
 * @param {Match} match one that is over
 * @param {number[]} players whose answers go: one for a challenge, or for a reply the challenger and then the friend
 */
export function writeLink(match, players) {
  const bytes = [
    FORMATS.indexOf(match.format),
    SCORINGS.indexOf(match.scoring),
    CLOCKS.indexOf(match.seconds),
    ...match.rounds.flatMap(({ kind, letters, tiles, target }) =>
      kind === "numbers" ? [...tiles, target >> 8, target & 255] : textBytes(letters),
    ),
    ...players.flatMap((player) => [
      ...textBytes(shortName(match.players[player].name)),
      ...match.rounds.flatMap(({ kind, turns }) =>
        kind === "numbers" ? counted(turns[player].closest.map(moveByte)) : textBytes(shortWord(turns[player].word)),
      ),
    ]),
  ];
  return `#c${VERSION}${seal(bytes)}`;
}

/**
 * @param {number[]} bytes which are used up
 * @throws if they are not a whole match
 */
function termsIn(bytes) {
  const take = (count = 1) => checked(bytes, count <= bytes.length).splice(0, count);
  const takeCounted = () => take(take()[0]);
  const takeText = () => new TextDecoder().decode(Uint8Array.from(takeCounted()));

  const [format, scoring, seconds] = [FORMATS[take()[0]], SCORINGS[take()[0]], CLOCKS[take()[0]]];
  const deals = ROUNDS[format].map((kind) =>
    kind === "numbers" ? { tiles: take(TILE_COUNT), target: take()[0] * 256 + take()[0] } : { letters: takeText() },
  );
  const players = [];
  while (bytes.length) {
    const name = shortName(takeText());
    const answers = ROUNDS[format].map((kind) =>
      kind === "numbers"
        ? { word: "", closest: takeCounted().map(moveIn) }
        : { word: shortWord(takeText()), closest: [] },
    );
    players.push({ name, answers });
  }
  return checkTerms({ format, scoring, seconds, deals, players });
}

/**
 * @param {string} fragment with its "#". A full stop or a bracket that a message put after it does no harm.
 * @returns {Terms} in which every player is recorded
 * @throws {InputError}
 */
export function readLink(fragment) {
  const [, version, sealed] = /^#c(\d)([a-z\d]+)/.exec(fragment.toLowerCase()) ?? [];
  if (Number(version) > VERSION) throw new InputError("challenge.newer");
  try {
    return termsIn(unseal(checked(sealed, Number(version) === VERSION)));
  } catch {
    throw new InputError("challenge.damaged");
  }
}
