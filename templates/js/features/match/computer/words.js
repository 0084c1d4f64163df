// The computer's answers in the letters rounds and the conundrum.

import { happens, successChance } from "./probability.js";
import { SKILLS } from "./strengths.js";

/** @import { Below } from "../../../solver/random.js" */
/** @import { Dictionary } from "../dictionary.js" */
/** @import { Strength } from "./strengths.js" */

/** Each grade of rarity makes a word as hard to find as this many extra letters would. */
const LETTERS_PER_GRADE = 0.25;
/** Each grade of rarity multiplies the chance of solving a conundrum by this. */
const CONUNDRUM_FACTOR_PER_GRADE = 0.9;

/**
 * The longest word that it sees, or "" if it sees none. Each word that it knows has its own chance of being seen.
 * @param {string} letters
 * @param {Dictionary} dictionary
 * @param {Strength} strength
 * @param {Below} below
 */
export function findWord(letters, dictionary, strength, below) {
  const { rarestGrade, wordLength } = SKILLS[strength];
  const seen = dictionary
    .upToGrade(letters, rarestGrade)
    .find(({ word, grade }) => happens(successChance(word.length + grade * LETTERS_PER_GRADE, wordLength), below));
  return seen?.word ?? "";
}

/**
 * The answer, or "" if it does not see it.
 * @param {string} answer
 * @param {Dictionary} dictionary
 * @param {Strength} strength
 * @param {Below} below
 */
export function guessConundrum(answer, dictionary, strength, below) {
  const { rarestGrade, conundrumChance } = SKILLS[strength];
  const known = dictionary.upToGrade(answer, rarestGrade).find(({ word }) => word === answer);
  return known && happens(conundrumChance * CONUNDRUM_FACTOR_PER_GRADE ** known.grade, below) ? answer : "";
}
