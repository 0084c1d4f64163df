import { expect, test } from "./support/fixtures.js";
import { wayText } from "./support/player.js";

const heading = (page) => page.getByRole("heading", { level: 1 });

test.describe("at 23:58", () => {
  test.use({ time: "2026-12-25T23:58:00Z" });

  test("a puzzle finished after midnight keeps its date and its streak", async ({
    page,
    host,
    player,
    puzzle,
    stats,
  }) => {
    const [first, last] = puzzle.targets[0].way;
    await page.goto(host.url());
    await player.follow([first]);
    await page.clock.fastForward("05:00");
    const offer = page.getByRole("link", { name: "Play today’s puzzle" });
    await expect(offer).toBeVisible();
    await player.follow([last]);
    await expect(heading(page)).toContainText("25 Dec");
    expect(await stats()).toEqual({ played: 1, streak: 1, best: 1 });
    await offer.click();
    await expect(heading(page)).toContainText("26 Dec");
    await expect(player.score).toHaveText("0 / 12");
    await page.getByRole("link", { name: "Previous puzzle" }).click();
    await expect(player.score).toHaveText("3 / 12");
  });
});

test("a missed day ends the streak, and playing it later does not mend it", async ({
  page,
  host,
  site,
  player,
  stats,
}) => {
  const play = async (date) => {
    await page.goto(host.url(`puzzle/${date}/`));
    await player.solve(site.puzzle(date), 0);
  };
  await play("2026-12-25");
  await page.clock.setSystemTime("2026-12-26T20:00:00Z");
  expect((await stats()).streak).toBe(1);
  await page.clock.setSystemTime("2026-12-27T08:00:00Z");
  await expect(page.getByRole("link", { name: "Play today’s puzzle" })).toBeVisible();
  expect((await stats()).streak).toBe(0);
  await play("2026-12-26");
  await play("2026-12-27");
  expect(await stats()).toEqual({ played: 3, streak: 1, best: 1 });
});

test.describe("when the clocks change", () => {
  test.use({ timezoneId: "America/New_York", time: "2026-11-01T04:10:00Z" });

  test("no puzzle is skipped or repeated", async ({ page, host }) => {
    for (const [time, title] of [
      ["2026-03-08T04:59:00Z", "#942 · Sat 7 Mar 2026"],
      ["2026-03-09T03:59:00Z", "#943 · Sun 8 Mar 2026"],
      ["2026-03-09T04:01:00Z", "#944 · Mon 9 Mar 2026"],
      ["2026-11-02T04:59:00Z", "#1181 · Sun 1 Nov 2026"],
      ["2026-11-02T05:01:00Z", "#1182 · Mon 2 Nov 2026"],
    ]) {
      await page.clock.setSystemTime(time);
      await page.goto(host.url());
      await expect(heading(page)).toHaveText(title);
    }
  });

  test("the wait for the next puzzle counts the extra hour", async ({ page, host, site, player }) => {
    await page.goto(host.url());
    await player.solve(site.puzzle("2026-11-01"), 0, 1, 2, 3);
    await expect(page.getByText("Next puzzle in 24 h 50 min")).toBeVisible();
    await page.clock.fastForward("24:30:00");
    await expect(page.getByText("Next puzzle in 20 min")).toBeVisible();
  });
});

test.describe("years past the horizon", () => {
  test.use({ time: "2031-07-04T09:00:00Z" });

  test("today is the puzzle that a build would give, with a link and a place in the archive", async ({
    page,
    host,
    site,
    player,
  }) => {
    const puzzle = site.puzzle("2031-07-04");
    await page.goto(host.url());
    await expect(player.numbers).toHaveText(puzzle.rack.map(String));
    await player.solve(puzzle, 0, 1, 2, 3);
    await expect(player.shortest).toHaveText(wayText(puzzle.targets[3].way));
    await page.goto(host.url("archive/"));
    await page.getByRole("link", { name: "2031", exact: true }).click();
    await expect(page).toHaveURL(host.url("archive/?year=2031"));
    await page.getByRole("link", { name: /^4 July 2031, .*today, 12 points/ }).click();
    await expect(page).toHaveURL(host.url("?date=2031-07-04"));
    await expect(player.score).toHaveText("12 / 12");
    expect(host.requests.filter((request) => !request.isFound)).toEqual([]);
  });

  test("the last page links on, and a guessed address finds its day", async ({ page, host, site, player }) => {
    await page.goto(host.url("puzzle/2027-01-10/"));
    await page.getByRole("link", { name: "Next puzzle" }).click();
    await expect(player.numbers).toHaveText(site.puzzle("2027-01-11").rack.map(String));
    await page.goto(host.url("puzzle/2030-01-01/"));
    await expect(heading(page)).toContainText("1 Jan 2030");
    await page.goto(host.url("archive/2030/"));
    await expect(heading(page)).toHaveText("Puzzles of 2030");
  });
});
