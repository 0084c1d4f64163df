/** @import { Translate } from "./messages.js" */

/** @type {Record<string, string>} */
const WORDS = { easy: "grade.easy", medium: "grade.medium", hard: "grade.hard", fiendish: "grade.fiendish" };

/**
 * How hard a target is, in a word.
 * @param {Translate} t
 * @param {string} grade one of those in solver/grades.js
 */
export const gradeText = (t, grade) => t(WORDS[grade]);
