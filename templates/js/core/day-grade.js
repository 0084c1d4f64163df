// How hard a day is for its game. gen/internal/site/grade.go finds the scales, and grades a day in the same way.

import { costOfWay } from "../solver/ranking.js";

/** @import { Target } from "./record.js" */

/** @typedef {{from: string, limits: number[]}} Scale the costs at which steady and tough begin, from a date on */

export const DAY_GRADES = ["gentle", "steady", "tough"];

/**
 * @param {Scale[]} scales in order of date
 * @param {string} date
 * @param {Target[]} targets
 */
export function dayGrade(scales, date, targets) {
  const { limits } = scales.findLast(({ from }) => from <= date) ?? scales[0];
  const meanCost = Math.floor(targets.reduce((sum, { way }) => sum + costOfWay(way), 0) / targets.length);
  return DAY_GRADES[limits.filter((limit) => meanCost >= limit).length];
}
