import { expect, test } from "./support/fixtures.js";
import { buildSite } from "./support/site.js";

// One instant, two dates.
for (const [timezoneId, date] of [
  ["Pacific/Kiritimati", "2026-12-26"],
  ["Pacific/Pago_Pago", "2026-12-24"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId, time: "2026-12-25T10:30:00Z" });

    test("a perfect day, with a reload in the middle", async ({ page, host, site, player }) => {
      const puzzle = site.puzzle(date);
      const [first, ...rest] = puzzle.targets[2].way;
      await page.goto(host.url());
      await expect(page.getByRole("heading", { level: 1 })).toContainText(`#${puzzle.number}`);
      await player.solve(puzzle, 0, 1);
      await player.button("Next target").click();
      await player.follow([first]);
      await page.reload();
      await expect(player.score).toHaveText("6 / 12");
      await player.follow(rest);
      await player.solve(puzzle, 3);
      await expect(player.score).toHaveText("12 / 12");
      await page.goto(host.url(`puzzle/${date}/`));
      await expect(player.score).toHaveText("12 / 12");
    });
  });
}

test("a day links to the next only once that has opened", async ({ page, host }) => {
  await page.goto(host.url("puzzle/2026-12-24/"));
  await page.getByRole("link", { name: "Next puzzle" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("#1235 · Fri 25 Dec 2026");
  await expect(page.getByRole("link", { name: "Next puzzle" })).toBeHidden();
  await page.clock.fastForward("15:00:01");
  await expect(page.getByRole("link", { name: "Next puzzle" })).toBeVisible();
});

test("a later date says when it opens, and shows no board or answers before", async ({ page, host, player }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.sawBoard ||= !!document.querySelector(".tiles");
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(host.url("puzzle/2026-12-26/"));
  await expect(page.getByText("This puzzle opens on 26 December 2026")).toBeVisible();
  expect(await page.evaluate(() => window.sawBoard)).toBe(false);
  await expect(page.locator("#nc_answers")).toBeEmpty();
  await page.clock.fastForward("15:00:01");
  await expect(player.numbers).toHaveCount(6);
});

test("before #1, the home page says when that opens", async ({ page, host }) => {
  host.sites = [buildSite({ first: "2027-01-03" })];
  await page.goto(host.url());
  await expect(page.getByText("The first puzzle opens on 3 January 2027")).toBeVisible();
});

for (const [date, reason] of [
  ["2026-02-30", "needs a real date"],
  ["<b>", "needs a real date"],
  ["2023-08-08", "The first is on 9 August 2023"],
]) {
  test(`?date=${date} is explained`, async ({ page, host }) => {
    await page.goto(host.url(`?date=${date}`));
    await expect(page.getByText(reason)).toBeVisible();
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false, time: null });

  test("a day shows its rack and targets, with each way folded away", async ({ page, host }) => {
    await page.goto(host.url());
    await page.getByRole("link", { name: "Past puzzles" }).first().click();
    await page.getByRole("link", { name: "2026", exact: true }).click();
    await page
      .getByRole("link", { name: /^25 December 2026 150 656 934 967 75 9 7 4 4 3 (Gentle|Steady|Tough)/ })
      .click();
    await expect(page.locator(".rack li")).toHaveText(["75", "9", "7", "4", "4", "3"]);
    await expect(page.locator("summary b")).toHaveText(["150", "656", "934", "967"]);
    const lastStep = page.locator("details li").nth(1);
    await expect(lastStep).toBeHidden();
    await page.locator("summary").first().click();
    await expect(lastStep).toBeVisible();
    await expect(lastStep).toContainText("= 150");
  });
});
