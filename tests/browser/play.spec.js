// The puzzle of 2026-12-25 is pinned: 75 9 7 4 4 3, for 150, 656, 934 and 967.

import { expect, test } from "./support/fixtures.js";
import { wayText } from "./support/player.js";

const RACK = ["75", "9", "7", "4", "4", "3"];

test.beforeEach(async ({ page, host, player }) => {
  await page.goto(host.url());
  await expect(player.numbers).toHaveText(RACK);
});

test("a step leaves one number, picked, and puts the larger first", async ({ player }) => {
  await player.step(3, "/", 75);
  await expect(player.working).toHaveText(["75 ÷ 3 = 25"]);
  await expect(player.status).toHaveText("75 ÷ 3 = 25");
  await expect(player.number(25, true)).toBeFocused();
  await expect(player.numbers).toHaveCount(5);
});

test("a tap moves the pick, drops it, or keeps a new result picked", async ({ player }) => {
  await player.number(9).click();
  await player.number(7).click();
  await expect(player.number(7, true)).toBeVisible();
  await player.number(7).click();
  await expect(player.number(7, false)).toBeVisible();
  await player.step(9, "+", 7);
  await player.number(16).click();
  await expect(player.number(16, true)).toBeVisible();
});

test("a refused step gives its reason and changes nothing", async ({ player }) => {
  await player.button("Add").click();
  await expect(player.status).toContainText("Pick a number first");
  await player.step(4, "-", 4);
  await expect(player.status).toContainText("4 − 4 is zero");
  await player.step(7, "/", 3);
  await expect(player.status).toHaveText("7 ÷ 3 is not a whole number.");
  await expect(player.numbers).toHaveText(RACK);
});

test("undo, redo and start over lose nothing, even across a reload @smoke", async ({ page, player }) => {
  await expect(player.button("Undo")).toBeDisabled();
  await player.step(75, "+", 9);
  await player.step(84, "*", 3);
  await player.button("Undo").click();
  await expect(player.working).toHaveText(["75 + 9 = 84"]);
  await player.button("Start over").click();
  await expect(player.numbers).toHaveText(RACK);
  await page.reload();
  await player.button("Redo").click();
  await player.button("Redo").click();
  await expect(player.working).toHaveText(["75 + 9 = 84", "84 × 3 = 252"]);
  await expect(player.button("Redo")).toBeDisabled();
});

test("each target keeps its own working", async ({ player }) => {
  await player.step(75, "+", 9);
  await player.tabs.nth(2).click();
  await expect(player.numbers).toHaveText(RACK);
  await player.tabs.nth(0).click();
  await expect(player.working).toHaveText(["75 + 9 = 84"]);
});

for (const [typed, away, choice, score] of [
  ["9*4*4+7", 1, "Take 2 points", 2],
  ["7+3*4*4", 10, "Take 1 point", 1],
  ["9+7+4*4+75", 5, "Take 2 points", 2],
  ["9+7*4+75", 11, "Give up", 0],
  ["9*4*4", 6, "Take 1 point", 1],
]) {
  test(`finishing ${away} away offers "${choice}"`, async ({ page, player, puzzle }) => {
    await page.keyboard.type(`${typed}\n`);
    await expect(player.finishButton).toHaveText(`Finish ${away} away`);
    await player.finish("Keep trying");
    await expect(player.shortest).toHaveCount(0);
    await player.finish(choice);
    await expect(player.score).toHaveText(`${score} / 12`);
    await expect(player.shortest).toHaveText(wayText(puzzle.targets[0].way));
  });
}

test("one away, then undone: the 2 points are still there", async ({ page, player }) => {
  await page.keyboard.type("9*4*4+7\n");
  await player.button("Start over").click();
  await player.step(75, "*", 9);
  await player.finish("Take 2 points");
  await expect(player.working).toHaveText(["9 × 4 = 36", "36 × 4 = 144", "144 + 7 = 151"]);
  await expect(player.status).toHaveText("1 away: 2 points.");
});

test("Finish first takes a step that is typed and not entered", async ({ page, player }) => {
  await page.keyboard.type("9*4*4+7");
  await player.finish("Take 2 points");
  await player.button("Next target").click();
  await page.keyboard.type("75+7\n4+4*82");
  await player.finishButton.click();
  await expect(player.score).toHaveText("5 / 12");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("today's puzzle is one tap from another page", async ({ page, host, player }) => {
  await page.goto(host.url("stats/"));
  await page.getByRole("navigation").getByRole("link", { name: "Today" }).click();
  await expect(player.numbers).toHaveText(RACK);
});

test("play again leaves the record alone", async ({ player, puzzle }) => {
  await player.finish("Give up");
  const stored = await player.stored();
  await player.button("Play again").click();
  await expect(player.shortest).toHaveCount(0);
  await player.follow(puzzle.targets[0].way);
  await expect(player.status).toHaveText("Exact. Your first score stands. That is a shortest way!");
  await expect(player.score).toHaveText("0 / 12");
  expect(await player.stored()).toEqual(stored);
});

test("typing shows as it goes, and Backspace and Escape take it back", async ({ page, player }) => {
  await page.keyboard.type("75x99");
  await expect(player.working).toHaveText(["75 × 99"]);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("-");
  await expect(player.working).toHaveText(["75 × 9 = 675", "675 − …"]);
  await page.keyboard.type("8\n");
  await expect(player.status).toHaveText("There is no 8 to use.");
  await page.keyboard.press("Escape");
  await expect(player.number(675, false)).toBeVisible();
  await page.keyboard.press("Backspace");
  await expect(player.numbers).toHaveText(RACK);
});

test("typing on after a slip makes no step, and a reload keeps the new number picked", async ({ page, player }) => {
  await page.keyboard.type("75*8+9\n");
  await expect(player.status).toHaveText("There is no 8 to use.");
  await expect(player.working).toHaveCount(0);
  await page.keyboard.type("75*4\n");
  await page.reload();
  await expect(player.number(300, true)).toBeVisible();
});
