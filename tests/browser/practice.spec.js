import { expect, test } from "./support/fixtures.js";

test("each practice puzzle has a link that gives the same one", async ({ page, host, player }) => {
  await page.goto(host.url("practice/"));
  await expect(player.tabs).toHaveText([/2 steps/, /3 steps/, /4 steps/, /5 steps/]);
  const [link, tiles, targets] = [
    page.url(),
    await player.numbers.allTextContents(),
    await player.tabs.allTextContents(),
  ];
  await page.getByRole("link", { name: "New puzzle" }).click();
  await expect(player.numbers).toHaveCount(6);
  expect(page.url()).not.toBe(link);
  await page.goto(link);
  await expect(player.numbers).toHaveText(tiles);
  await expect(player.tabs).toHaveText(targets);
});

test("one's own puzzle plays, names what cannot be made, and stays out of the stats", async ({
  page,
  host,
  player,
  stats,
}) => {
  await page.goto(host.url("practice/?tiles=75,4,7&targets=307,999"));
  await player.step(75, "*", 4);
  await player.step(300, "+", 7);
  await player.button("Next target").click();
  await expect(page.getByText("This target cannot be made. The closest is 825.")).toBeVisible();
  await player.finish("Give up");
  await expect(player.score).toHaveText("3 / 6");
  await expect(page.getByRole("link", { name: "Play another" })).toBeVisible();
  expect((await stats()).played).toBe(0);
});

test("a bad link names the cause", async ({ page, host }) => {
  for (const [query, reason] of [
    ["tiles=1,2,<b>&targets=3", "“<b>” cannot be a tile"],
    ["tiles=1,0&targets=3", "“0” cannot be a tile"],
    ["tiles=1,2&targets=2.5", "“2.5” cannot be a target"],
    ["tiles=1,1000001&targets=3", "a tile is at most 1,000,000"],
    ["tiles=1,2,3,4,5,6,7&targets=99", "2 to 6 tiles, not 7"],
    ["tiles=1,2", "1 to 4 targets, not 0"],
    ["tiles=1,2&targets=2", "already a tile"],
  ]) {
    await page.goto(host.url(`practice/?${query}`));
    await expect(page.getByText(reason)).toBeVisible();
  }
});

test("a link's title is cut after 80 characters, and never inside one", async ({ page, host }) => {
  await page.goto(host.url(`practice/?tiles=9,8,5,4&targets=20&title=a${"🎉".repeat(90)}`));
  await expect(page.getByRole("heading", { name: /^a🎉/u })).toHaveText(`a${"🎉".repeat(79)}`);
});
