// A reload changes nothing, and half-played work is not left behind.

import { expect, test } from "./support/fixtures.js";
import { openOptions } from "./support/match.js";

test("a match keeps its setup form", async ({ page, host }) => {
  await page.goto(host.url("match/"));
  await openOptions(page);
  await page.getByLabel("Name 2").fill("Bob");
  await page.getByLabel("60 seconds").check();
  await page.reload();
  await expect(page.getByLabel("Name 2")).toHaveValue("Bob");
  await expect(page.getByLabel("60 seconds")).toBeChecked();
});

test("a match keeps the shuffled order, the tiles used and the warning", async ({ page, host, contestant }) => {
  await page.goto(host.url("match/"));
  await contestant.press("One player");
  await contestant.drawLetters("aabcdefgh");
  await contestant.letters.nth(1).click();
  await contestant.press("Shuffle", "Shuffle");
  await contestant.word.press("End");
  await contestant.word.press("z");
  const tray = () => contestant.letters.evaluateAll((tiles) => tiles.map((t) => t.textContent + t.ariaPressed));
  const before = await tray();
  await page.reload();
  await expect(contestant.status).toHaveText("There is no “Z” among the letters.");
  expect(await tray()).toEqual(before);
});

test("a match keeps a picked tile and a typed step, under the clock too", async ({ page, host, contestant }) => {
  await page.goto(host.url("match/"));
  await openOptions(page);
  await page.getByLabel("60 seconds").check();
  await contestant.reachNumbersRound(675);
  await contestant.press("Resume", "75");
  await page.reload();
  await contestant.press("Resume");
  await expect(contestant.number(75, true)).toBeVisible();
  await page.keyboard.type("*9");
  await page.reload();
  await contestant.press("Resume");
  await expect(contestant.working).toHaveText(["75 × 9"]);
  await contestant.press("Submit");
  await expect(contestant.score).toHaveText("10");
});

test("the clock stops behind the question about leaving", async ({ page, host, contestant }) => {
  await page.clock.pauseAt("2026-12-25T10:00:00Z");
  await page.goto(host.url("match/"));
  await openOptions(page);
  await page.getByLabel("30 seconds").check();
  await contestant.press("One player");
  await contestant.drawLetters();
  await contestant.press("New match");
  await page.clock.runFor(60_000);
  await expect(contestant.letters).toHaveCount(0);
  await contestant.press("Keep playing");
  await expect(contestant.letters).toHaveCount(9);
  await page.clock.runFor(5000);
  await expect(contestant.clock).toHaveText("25 s");
  await contestant.press("New match", "Leave");
  await expect(page.getByLabel("30 seconds")).toBeChecked();
});

test("a day keeps its open target, a typed step and a second go", async ({ page, host, player }) => {
  await page.goto(host.url());
  await player.tabs.nth(2).click();
  await page.keyboard.type("75*4");
  await page.reload();
  await expect(player.tabs.nth(2)).toHaveAttribute("aria-selected", "true");
  await expect(player.working).toHaveText(["75 × 4"]);
  await player.finish("Give up");
  await player.button("Play again").click();
  await player.step(9, "+", 7);
  await page.reload();
  await expect(player.working).toHaveText(["9 + 7 = 16"]);
});

test("after midnight the home page says that yesterday can still count", async ({
  page,
  host,
  player,
  puzzle,
  stats,
}) => {
  const [first, last] = puzzle.targets[0].way;
  await page.goto(host.url());
  await player.follow([first]);
  await page.clock.setSystemTime("2026-12-26T00:03:00Z");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("can still count in your streak");
  await page.getByRole("link", { name: "Finish it" }).click();
  await player.follow([last]);
  expect((await stats()).streak).toBe(1);
});

test("the menu's Practice returns to a half-played puzzle, and New puzzle leaves it", async ({
  page,
  host,
  player,
}) => {
  await page.goto(host.url("practice/?tiles=75,4,7&targets=307"));
  await player.step(75, "*", 4);
  await player.button("Menu").click();
  await page.getByRole("link", { name: "Practice" }).click();
  await expect(player.working).toHaveText(["75 × 4 = 300"]);
  await page.getByRole("link", { name: "New puzzle" }).click();
  await expect(player.numbers).toHaveCount(6);
});
