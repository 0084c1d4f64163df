/** @import { Translate } from "./messages.js" */

/** @type {Record<string, string>} */
const WORDS = {
  easy: "grade.easy",
  medium: "grade.medium",
  hard: "grade.hard",
  fiendish: "grade.fiendish",
  gentle: "grade.gentle",
  steady: "grade.steady",
  tough: "grade.tough",
};

/**
 * How hard a target or a day is, in a word.
 * @param {Translate} t
 * @param {string} grade one of those in solver/grades.js or core/day-grade.js
 */
export const gradeText = (t, grade) => t(WORDS[grade]);
