import { gradeText } from "../text/grades.js";
import { h } from "./dom.js";

/** @import { Translate } from "../text/messages.js" */

/**
 * How hard a target or a day is. css/grade.css gives it one to four marks, so that colour is not the only sign.
 * @param {Translate} t
 * @param {string} grade
 */
export const gradeBadge = (t, grade) => h("span", { class: "grade", "data-grade": grade }, gradeText(t, grade));
