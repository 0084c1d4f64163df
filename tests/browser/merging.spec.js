// Results from another tab, another device or another site never cost a player anything.

import { expect, test } from "./support/fixtures.js";
import { importSample, sampleText } from "./support/samples.js";
import { buildSite } from "./support/site.js";

const exported = (...days) => JSON.stringify({ format: "numberchain-results", version: 1, days });
const FLAWLESS = JSON.parse(sampleText("results-v1.json")).days.find(({ date }) => date === "2026-12-24");

/** A result on the pinned rack, early on its date. Each letter is a target: solved, given up, or "-" for untouched. */
function result(date, outcomes) {
  const targets = FLAWLESS.targets.map((attempt, i) => ({
    ...attempt,
    ...(outcomes[i] !== "s" && { moves: [], closest: [] }),
    finished: outcomes[i] === "-" ? null : { at: 1, on: date },
  }));
  return { ...FLAWLESS, date, started: date, targets };
}

const tenOtherDays = Array.from({ length: 10 }, (_, i) => result(`2026-12-1${i}`, "s---"));

/** Counts what a page writes to localStorage from now on. */
const countWrites = (page) =>
  page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.writes = 0;
    Storage.prototype.setItem = function (...args) {
      window.writes++;
      return setItem.apply(this, args);
    };
  });

test("an open day follows an import and an erase, and writes nothing", async ({
  page,
  host,
  player,
  puzzle,
  openTab,
}) => {
  await page.goto(host.url());
  await player.solve(puzzle, 0);
  await countWrites(page);
  const other = await openTab("stats/");
  await other.importText(exported(...tenOtherDays, result("2026-12-25", "-sss")));
  await expect(other.status).toContainText("10 new days, 1 updated");
  await expect(player.score).toHaveText("12 / 12");
  await other.press("Erase all results", "Erase");
  await expect(player.score).toHaveText("0 / 12");
  expect(await page.evaluate(() => window.writes)).toBe(0);
  expect(await player.stored()).toEqual({});
});

test("a tab that follows a match neither judges nor deals", async ({ page, host, contestant, openTab }) => {
  await page.goto(host.url("match/"));
  await countWrites(page);
  const other = await openTab("match/");
  await other.reachNumbersRound(150);
  await other.press("Submit", "Next round");
  await expect(contestant.title("Find the nine-letter word")).toBeVisible();
  await expect(contestant.letters).toHaveText(await other.letters.allTextContents());
  expect(await page.evaluate(() => window.writes)).toBe(0);
});

test("an earlier, worse finish lowers no score, star or streak", async ({ page, host, player, puzzle, stats }) => {
  await page.goto(host.url());
  await player.solve(puzzle, 0, 1, 2, 3);
  await page.goto(host.url("stats/"));
  const days = ["2026-12-23", "2026-12-24"].map((date) => result(date, "s---"));
  await player.importText(exported(...days));
  await expect(page.getByLabel("Current streak")).toHaveText("3");

  await player.importText(exported(result("2026-12-24", "gggg"), result("2026-12-25", "ggss")));
  await expect(player.status).toContainText("0 new days");
  expect(await stats()).toEqual({ played: 3, streak: 3, best: 3 });
  await page.goto(host.url());
  await expect(page.getByText("★ Flawless: 12 of 12")).toBeVisible();
});

test("results for another seed are kept, named as such, and count once", async ({ page, host, player }) => {
  host.sites = [buildSite({ seed: "other", first: "2026-12-01" })];
  await page.goto(host.url("puzzle/2026-12-24/"));
  await player.solve(host.sites[0].puzzle("2026-12-24"), 0);
  await importSample(page, host);
  await expect(player.status).toContainText("5 results in it came from different puzzles");
  await expect(page.getByLabel("Played", { exact: true })).toHaveText("4");
  await expect(page.getByText("4 days played on a different puzzle")).toBeVisible();

  await page.goto(host.url("archive/"));
  await expect(page.getByText("4 of 25 played · 2 perfect")).toBeVisible();
  await expect(page.getByText("≠ your result is for a different puzzle")).toBeVisible();
  await page.getByRole("link", { name: /^24 December 2026, \w+, on a different puzzle, 12 points/ }).click();
  await expect(player.score).toHaveText("3 / 12");
  await expect(page.getByRole("alert")).toContainText("You scored 12 points on a different puzzle");
});
