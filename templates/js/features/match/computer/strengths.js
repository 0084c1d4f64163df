// The settings for each strength of the computer. docs/computer.md gives the share of the points that each one takes.

/** @typedef {"beginner" | "regular" | "champion"} Strength */

/** @type {Strength[]} */
export const STRENGTHS = ["beginner", "regular", "champion"];

/**
 * @typedef {object} Skill
 * @property {number} rarestGrade the rarest words that it knows, as the word list grades them from 0 to 8
 * @property {number} wordLength it sees half of the commonest words of this length, and more of the shorter ones
 * @property {number} conundrumChance how often it solves a conundrum whose answer is one of the commonest words
 * @property {number} difficulty it finds half of the numbers that are this hard, on the scale of docs/difficulty.md
 */

/** @type {Record<Strength, Skill>} */
export const SKILLS = {
  beginner: { rarestGrade: 2, wordLength: 3.25, conundrumChance: 0.12, difficulty: 6 },
  // In numbers rounds, it does as well as the television contestants.
  regular: { rarestGrade: 4, wordLength: 5.5, conundrumChance: 0.55, difficulty: 9.4 },
  champion: { rarestGrade: 7, wordLength: 10, conundrumChance: 1, difficulty: 12.5 },
};
