import { addDays } from "../../core/dates.js";
import { puzzleId } from "../../core/record.js";
import { rulesOn } from "../../core/schedule.js";
import { isPlayed, rulesOf } from "../../core/score.js";
import { isForAnotherPuzzle } from "../../core/series.js";
import { recordsByDate, statsOf, tally } from "../../core/stats.js";
import { watchDate } from "../../page/clock.js";
import { GRADES, gradeOf } from "../../solver/grades.js";
import { storedDays } from "../../store/records.js";
import { paragraph, pointsText } from "../../text/messages.js";
import { fill, find, h } from "../../ui/dom.js";
import { gradeBadge } from "../../ui/grade.js";
import { drawMatches } from "./matches.js";
import { createTransferForm } from "./transfer-form.js";

/** @import { Series } from "../../core/series.js" */
/** @import { Finish } from "../../core/stats.js" */
/** @import { Grade } from "../../solver/grades.js" */
/** @import { Page } from "../../page/page.js" */
/** @typedef {ReturnType<typeof statsOf>} Stats */

/** Rating takes a moment for each target, and the latest say most about how the player does now. */
const MAX_RATED = 100;
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/**
 * @param {string} label
 * @param {string | number} value
 */
const figure = (label, value) =>
  h("p", {}, h("b", { role: "group", "aria-label": label }, value), h("span", { "aria-hidden": true }, label));

/**
 * @param {Page} page
 * @param {Stats} stats
 */
const figures = ({ site, t }, { played, perfect, average, streak }) => [
  figure(t("stats.played"), played),
  figure(t("stats.perfect_days"), perfect),
  figure(t("stats.average"), average.toLocaleString(site.language, ONE_DECIMAL)),
  figure(t("stats.current_streak"), streak.current),
  figure(t("stats.best_streak"), streak.best),
];

/** @param {number} share from 0 to 1 */
function bar(share) {
  const element = h("i");
  element.style.setProperty("--share", `${share}`);
  return element;
}

/**
 * @param {Page} page
 * @param {Stats} stats
 */
function scoreColumns({ t }, { daysByScore }) {
  const tallest = Math.max(1, ...daysByScore);
  return daysByScore.map((days, points) =>
    h(
      "li",
      {},
      h("span", { class: "unseen" }, t("stats.days_with_points", { points: pointsText(t, points), count: days })),
      h("div", { "aria-hidden": true }, h("small", {}, days || ""), bar(days / tallest), h("b", {}, points)),
    ),
  );
}

/**
 * @param {Page} page
 * @param {Grade} grade
 * @param {Finish[]} finishes
 */
function gradeRow({ site, t }, grade, finishes) {
  const { finished, exact, starred } = tally(finishes);
  const rate = (/** @type {number} */ share) =>
    h("td", {}, share.toLocaleString(site.language, { style: "percent" }), bar(share));
  const heading = h("th", { scope: "row" }, gradeBadge(t, grade));
  return h("tr", {}, heading, h("td", {}, finished), rate(exact / finished), rate(starred / finished));
}

/**
 * Gives a function that fills the table by difficulty. The worker rates each target, so this table fills in after the rest.
 * @param {Page} page
 */
function createGradeTable(page) {
  /** @type {Map<string, Grade | undefined>} */
  const grades = new Map();
  let latestUpdateId = 0;

  /** @param {Finish} finish */
  async function gradeFor({ record, attempt }) {
    const key = `${puzzleId(record)} ${attempt.value}`;
    if (!grades.has(key)) {
      const { difficulty } = await page.search("rate", record.rack, attempt.value, rulesOf(record).ops);
      grades.set(key, difficulty === null ? undefined : gradeOf(difficulty));
    }
    return grades.get(key);
  }

  /** @param {Finish[][]} byGrade */
  const show = (byGrade) =>
    fill(find("#nc_grades"), ...GRADES.map((grade, i) => byGrade[i].length > 0 && gradeRow(page, grade, byGrade[i])));

  return async (/** @type {Finish[]} */ finishes) => {
    const updateId = ++latestUpdateId;
    /** @type {Finish[][]} */
    const byGrade = GRADES.map(() => []);
    show(byGrade);
    fill(find("#nc_rated"), finishes.length > MAX_RATED && page.t("stats.rated", { count: MAX_RATED }));
    try {
      for (const finish of finishes.slice(0, MAX_RATED)) {
        const grade = await gradeFor(finish);
        if (updateId !== latestUpdateId) return;
        if (grade) byGrade[GRADES.indexOf(grade)].push(finish);
        show(byGrade);
      }
    } catch {
      fill(find("#nc_rated"), page.t("loading.part_failed"));
    }
  };
}

/**
 * @param {Page} page
 * @param {Series} series
 */
export function showStats(page, series) {
  const { t, storage, now } = page;
  const drawGrades = createGradeTable(page);
  const drawTransferForm = createTransferForm(page, series, draw);

  function draw() {
    const { records, unreadable } = storedDays(storage);
    const weekSteps = Array.from({ length: 7 }, (_, i) => rulesOn(series, addDays(now().on, i)).steps);
    const stats = statsOf(records, now().on, weekSteps);
    const others = [...recordsByDate(records).values()].filter(
      (day) => isPlayed(day) && isForAnotherPuzzle(day, series),
    );
    fill(find("#nc_figures"), ...figures(page, stats));
    fill(find("#nc_chart"), ...scoreColumns(page, stats));
    drawGrades(stats.finishes);
    const hasMatches = !page.site.hidden.includes("match") && drawMatches(page);
    find("#nc_days").hidden = !stats.played;
    find("#nc_matches").hidden = !hasMatches;
    find("#nc_empty").hidden = stats.played > 0 || hasMatches;
    drawTransferForm(!stats.played && !hasMatches);
    fill(
      find("#nc_unreadable"),
      paragraph(
        others.length && t("stats.others", { count: others.length }),
        unreadable.length && t("stats.unreadable", { count: unreadable.length }),
      ),
    );
  }

  watchDate(draw);
  storage.watch(draw);
}
