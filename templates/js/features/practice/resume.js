// The menu's link to practice has no choices, and carries on from the last visit.

import { puzzleId } from "../../core/record.js";
import { choicesIn } from "../../page/practice-link.js";
import { latestQuery, loadNotes } from "../../store/practice-notes.js";
import { unfinishedPractice } from "../../store/records.js";

/** @import { PlayRecord } from "../../core/record.js" */
/** @import { Storage } from "../../store/storage.js" */

/**
 * The choices that outlast a puzzle. Its `date` does not, since a new puzzle has today's rules.
 * @param {string | undefined} query
 */
function lastingChoices(query) {
  const choices = choicesIn(new URLSearchParams(query));
  choices.delete("date");
  choices.sort();
  return choices;
}

/**
 * The latest choices, and the puzzle left unfinished, unless the player has made other choices since.
 * @param {Storage} storage
 * @returns {{query: URLSearchParams, unfinished?: PlayRecord}}
 */
export function whereLeftOff(storage) {
  const choices = lastingChoices(latestQuery(storage));
  const unfinished = unfinishedPractice(storage);
  const itsQuery = unfinished && loadNotes(storage, puzzleId(unfinished)).query;
  if (!unfinished || `${lastingChoices(itsQuery)}` !== `${choices}`) return { query: choices };
  return { query: new URLSearchParams(itsQuery), unfinished };
}
