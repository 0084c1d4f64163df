// The main things that a player does. The suite in ../browser covers the details, in Chromium.

import { readFileSync, writeFileSync } from "node:fs";
import { wayText } from "../browser/support/player.js";
import { ENGINES } from "./support/engines.js";
import { buildProbedSite, expect, test } from "./support/fixtures.js";
import { button, buttonsIn, byRole, labelled, listItems } from "./support/player.js";

const NUMBERS = buttonsIn("Numbers");
const WORKING = listItems("Your working");
const SCORE = labelled("Score");
const STATUS = byRole("status");
const target = (index) => byRole("tab", undefined, { index });

const serviceWorkerState = (driver) => driver.evaluate(() => navigator.serviceWorker.controller?.state);
const expectInstalled = (driver) => expect.poll(() => serviceWorkerState(driver)).toBe("activated");

/** After the last target, the summary has the score. */
const expectMade = (player, count) =>
  count < 4
    ? player.expectText(SCORE).toBe(`${3 * count} / 12`)
    : player.expectText(byRole("heading")).toContain("12 of 12");

function fiveLetterWordIn(letters) {
  const list = readFileSync(new URL("../../content/words/list.txt", import.meta.url), "utf8").toUpperCase();
  const count = (letter, text) => text.split(letter).length - 1;
  const fits = (word) => [...word].every((letter) => count(letter, word) <= count(letter, letters));
  return list.match(/^[A-Z]{5}\b/gm).find(fits);
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
test.beforeAll(({}, { project }) => test.skip(!ENGINES[project.name].isFound));
test.beforeEach(({ player, puzzle }) => player.expectTexts(NUMBERS).toEqual(puzzle.rack.map(String)));

test("a day by tap", async ({ player, puzzle }) => {
  for (const [index, { way }] of puzzle.targets.entries()) {
    await player.tap(target(index));
    await player.tapSteps(way);
    await expectMade(player, index + 1);
  }
});

test("a day by key", async ({ driver, player, puzzle }) => {
  for (const [index, { way }] of puzzle.targets.entries()) {
    if (index > 0) {
      await expect.poll(() => driver.evaluate(() => document.activeElement.textContent)).toBe("Next target");
      await driver.type("\n");
    }
    await player.typeSteps(way);
    await expectMade(player, index + 1);
  }
});

test("a reload keeps the score and the working", async ({ driver, player, puzzle }) => {
  const [first, second] = puzzle.targets;
  const begun = second.way.slice(0, -1);
  await player.typeSteps(first.way);
  await player.press("Next target");
  await player.typeSteps(begun);
  await player.expectTexts(WORKING).toEqual(wayText(begun));
  await driver.reload();
  await player.expectText(SCORE).toBe("3 / 12");
  await player.expectTexts(WORKING).toEqual(wayText(begun));
  await player.tapSteps(second.way.slice(-1));
  await player.expectText(SCORE).toBe("6 / 12");
});

test("an export comes back after an erase, as text and as a file", async ({ driver, host, player, puzzle }) => {
  const played = labelled("Played");
  const erase = async () => {
    await player.press("Erase all results", "Erase");
    await player.expectText(STATUS).toContain("erased");
  };
  await player.typeSteps(puzzle.targets[0].way);
  await player.expectText(SCORE).toBe("3 / 12");
  await driver.open(host.url("stats/#nc_move"));
  await player.press("Copy as text");
  await player.expectText(STATUS).toContain("Copied");

  await erase();
  const box = byRole("textbox", "Paste exported results");
  await player.tap(box);
  await driver.pressWithControl("v");
  await player.expectText(box).not.toBe("");
  const file = test.info().outputPath("results.json");
  writeFileSync(file, (await player.texts(box))[0]);
  await player.press("Import text");
  await player.expectText(played).toBe("1");

  await erase();
  await driver.chooseFile(file);
  await player.expectText(played).toBe("1");
  await driver.open(host.url());
  await player.expectText(SCORE).toBe("3 / 12");
});

test("a match round", async ({ driver, host, player }) => {
  await driver.open(host.url("match/"));
  await player.press("One player", ...Array(4).fill("Vowel"), ...Array(5).fill("Consonant"));
  await player.expectTexts(buttonsIn("Letters")).toHaveLength(9);
  const word = fiveLetterWordIn((await player.texts(buttonsIn("Letters"))).join(""));
  await player.fill("Your word", word.slice(0, -1).toLowerCase());
  await player.tap(buttonsIn("Letters", word.at(-1), { pressed: false }));
  await player.press("Submit");
  await player.expectText(SCORE).toBe("5");
  await player.press("Next round");
  await player.expectText(byRole("heading")).toContain("Choose six numbers");
});

test("the solver", async ({ driver, host, player }) => {
  await driver.open(host.url("solver/"));
  await player.fill("Tiles", "25 50 75 100 3 6");
  await player.fill("Target", "952\n");
  await player.expectText(STATUS).toContain("952, in 5 steps");
  await player.expectText(listItems("Shortest way")).toMatch(/= 952$/);
  await player.expectTexts(button("998, no way")).toHaveLength(1);
});

test("a new release reaches the next visit, and is the one kept for offline", async ({ driver, host, player }) => {
  const title = () => driver.evaluate(() => document.title);
  const cacheNames = () => driver.evaluate(() => caches.keys());
  await expectInstalled(driver);
  const [oldCache] = await cacheNames();
  await driver.type("9-7\n");
  host.sites = [buildProbedSite({ "content/site.toml": 'title = "Renamed"' })];
  await player.press("Hint");
  await player.expectText(STATUS).toContain("Try 2 × 75");

  // On a slow machine the old release may answer first, as it does on a poor connection.
  await expect(async () => {
    await driver.open(host.url());
    expect(await title()).toBe("Renamed");
  }).toPass();
  await expect.poll(async () => (await cacheNames()).filter((name) => name !== oldCache)).toHaveLength(1);
  const isSettled = () => navigator.serviceWorker.ready.then((r) => !r.installing && !r.waiting);
  await expect.poll(() => driver.evaluate(isSettled)).toBe(true);
  await expectInstalled(driver);
  host.stop();
  await driver.reload();
  expect(await title()).toBe("Renamed");
  await player.expectTexts(WORKING).toEqual(["9 − 7 = 2"]);
});

test("after one visit, the site works with the server gone", async ({ driver, host, site, player, puzzle }) => {
  await expectInstalled(driver);
  host.stop();
  await driver.reload();
  await player.press("Hint");
  await player.expectText(STATUS).toContain("Can you make");
  await player.tapSteps(puzzle.targets[0].way);
  await player.expectText(SCORE).toBe("3 / 12");
  await driver.open(host.url("puzzle/2026-12-03/"));
  await player.expectTexts(NUMBERS).toEqual(site.puzzle("2026-12-03").rack.map(String));
  await driver.open(host.url("stats/"));
  await player.expectText(labelled("Played")).toBe("1");
});

test("a puzzle is presented by tap and by key", async ({ driver, player, puzzle }) => {
  const steps = wayText(puzzle.targets[0].way);
  const shown = listItems("Shortest way");
  await player.tap(byRole("summary", "Print, present and more"));
  await player.press("Present");
  await player.expectTexts(listItems("Numbers")).toEqual(puzzle.rack.map(String));
  // The first step ignores a press that comes too soon after the board opens.
  await expect(async () => {
    await driver.type(" ");
    expect(await driver.evaluate(() => document.querySelectorAll(".reveal li").length)).toBe(1);
  }).toPass();
  await player.expectTexts(shown).toEqual(steps.slice(0, 1));
  await player.press("Next step");
  await player.expectTexts(shown).toEqual(steps);
  await player.press("Close");
  await expect.poll(() => driver.evaluate(() => document.activeElement.textContent)).toBe("Present");
});
