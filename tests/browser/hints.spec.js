// The puzzle of 2026-12-25 is pinned: 75 9 7 4 4 3, for 150, 656, 934 and 967.

import { expect, test } from "./support/fixtures.js";

const marked = (page) => page.locator("[data-hinted]");

test.beforeEach(async ({ page, host, player }) => {
  await page.goto(host.url());
  await expect(player.numbers).toHaveCount(6);
});

test("first the idea, then the step with its tiles marked, and each stays until it is used", async ({
  page,
  player,
}) => {
  await player.button("Hint").click();
  await expect(player.status).toHaveText("150 is 2 × 75. Can you make 2?");
  await expect(marked(page)).toHaveCount(0);
  await player.step(7, "/", 3);
  await player.number(4).first().click();
  await player.tabs.nth(1).click();
  await expect(player.status).toBeEmpty();
  await player.tabs.nth(0).click();
  await expect(player.status).toHaveText("150 is 2 × 75. Can you make 2?");

  await player.button("Hint").click();
  await page.reload();
  await expect(player.status).toHaveText("Try 9 − 7.");
  await expect(marked(page)).toHaveText(["9", "7"]);
  await player.step(9, "-", 7);
  await expect(player.status).toHaveText("9 − 7 = 2");
  await expect(marked(page)).toHaveCount(0);
});

test("a hint counts only when it tells something new, in any tab", async ({ player, openTab }) => {
  const counts = [];
  const ask = async (who, text) => {
    await who.button("Hint").click();
    await expect(who.status).toContainText(text);
    counts.push(await who.hintsTaken());
  };
  await ask(player, "Can you make 2?");
  const other = await openTab();
  await ask(other, "Can you make 2?");
  await ask(other, "Try 9 − 7");
  await ask(other, "Try 9 − 7");
  await other.step(9, "-", 7);
  await ask(other, "Try 2 × 75");
  expect(counts).toEqual([1, 1, 2, 2, 2]);
});

test("from a dead end it says how far to undo, and lasts through the undoing", async ({ page, host, player }) => {
  await page.keyboard.type("75*9*7\n");
  await expect(player.working).toHaveCount(2);
  expect(host.requests.filter(({ path }) => path.includes("worker"))).toEqual([]);
  for (const text of [
    "No way from here. Undo 2 steps.",
    "Undo 2 steps. 150 is 2 × 75. Can you make 2?",
    "Undo 2 steps, then try 9 − 7.",
  ]) {
    await player.button("Hint").click();
    await expect(player.status).toHaveText(text);
  }
  await player.button("Undo").click();
  await expect(player.status).toContainText("Undo 1 step, then try 9 − 7.");
  await player.button("Undo").click();
  await expect(player.status).toContainText("Try 9 − 7.");
});

test("a hint starts from the player's own steps, and moves no tile", async ({ page, player }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.step(4, "+", 4);
  const before = await player.number(75).boundingBox();
  await player.button("Hint").click();
  await expect(player.status).toContainText("Can you make");
  expect(await player.number(75).boundingBox()).toEqual(before);
  await expect(player.shortest).toHaveCount(0);
});

test("a hint that cannot load says so, counts for nothing, and can be tried again", async ({ host, player }) => {
  host.refuses = (path) => path.includes("worker");
  await player.step(75, "*", 9);
  await player.button("Hint").click();
  await expect(player.status).toContainText("did not load");
  expect(await player.hintsTaken()).toBe(0);
  host.refuses = null;
  await player.button("Hint").click();
  await expect(player.status).toContainText("Undo 1 step");
  expect(await player.hintsTaken()).toBe(1);
});

test("the idea stays while the player tries their own way, and the next hint keeps to it", async ({ page, player }) => {
  await player.button("Hint").click();
  await expect(player.status).toContainText("Can you make 2?");
  await player.step(9, "-", 4);
  await expect(player.status).toContainText("150 is 2 × 75. Can you make 2?");
  await player.button("Hint").click();
  await expect(player.status).toHaveText("Try 5 − 3.");

  await player.step(75, "/", 4);
  await expect(player.status).toContainText("not a whole number");
  await page.clock.runFor(3000);
  await expect(player.status).toHaveText("Try 5 − 3.");
});
