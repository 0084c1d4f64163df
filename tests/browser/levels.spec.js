import { expectAccessible, expectWithinReach } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { installRelease, visitAndInstall } from "./support/offline.js";
import { wayText } from "./support/player.js";
import { buildSite } from "./support/site.js";

const FIRST = "2026-12-01";
const signs = (page) => page.locator(".signs button");

test.describe("a junior site", () => {
  // Its puzzle for 2026-12-25 is pinned: 9 8 5 4, for 20, 29, 37 and 51.
  test.beforeEach(({ host }) => {
    host.sites = [buildSite({ level: "junior", first: FIRST })];
  });

  test("plays by its own signs and distances", async ({ page, host, player }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(host.url());
    await expect(player.numbers).toHaveText(["9", "8", "5", "4"]);
    await expect(signs(page)).toHaveText(["+", "−", "×"]);
    await expectWithinReach(page.locator(".game button:visible"));
    await page.keyboard.type("8/4\n");
    await expect(player.status).toHaveText("This puzzle uses only + − ×.");
    await expect(player.working).toHaveCount(0);

    await page.keyboard.type("9+8\n");
    await player.finishButton.click();
    await expect(page.getByRole("dialog")).toContainText("3 away. Within 2 scores a point.");
    await player.button("Keep trying").click();
    await page.keyboard.type("+5\n");
    await player.finish("Take 1 point");
    await expect(player.score).toHaveText("1 / 12");
    await expectAccessible(page);
  });

  test("gives no hint that divides", async ({ page, host, player }) => {
    await page.goto(host.url("practice/?tiles=8,4,1&targets=2"));
    await expect(page.getByText("This target cannot be made.")).toBeVisible();
    await page.goto(host.url("practice/?tiles=8,4,2&targets=2000,16"));
    await player.tabs.last().click();
    await page.keyboard.type("8*4\nh");
    await expect(player.status).toContainText("No way from here");
  });

  test("keeps its results when the owner changes level", async ({ page, host, player, stats }) => {
    await page.goto(host.url());
    await player.step(9, "+", 8);
    await player.step(17, "+", 5);
    await player.finish("Take 1 point");
    host.sites = [buildSite({ level: "easy", first: FIRST })];
    await page.reload();
    await expect(player.numbers).toHaveCount(5);
    await expect(page.getByRole("alert")).toContainText("You scored 1 point on a different puzzle");
    expect(await stats()).toEqual({ played: 1, streak: 1, best: 1 });
  });
});

test("an owner's rules shape the board, the stats, the calendar and the shared text", async ({
  page,
  context,
  host,
  player,
}) => {
  const settings =
    '[rules]\ntiles = 3\nlarge_count = [0, 0]\ntarget_range = [11, 90]\nsteps = [1, 2]\nops = "+x"\nnear = [1, 2]';
  host.sites = [buildSite({ first: FIRST, files: { "content/site.toml": settings } })];
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(host.url());
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", "3 numbers, 2 targets, every day.");
  await expect(signs(page)).toHaveText(["+", "×"]);
  await player.solve(host.sites[0].puzzle(), 0, 1);
  await player.button("Share").click();
  await expect(player.status).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/: 6 \/ 6 · \w+\n🟩+ ⭐\n🟩+ ⭐\nhttp/u);
  await page.goto(host.url("stats/"));
  await expect(page.locator(".chart li")).toHaveCount(7);
  await page.goto(host.url("archive/"));
  await expect(page.getByRole("link", { name: /^25 December 2026.*throughout$/ })).toHaveText("256★");
  await page.goto(host.url("practice/"));
  await expect(page.getByLabel("Level").getByRole("option", { selected: true })).toHaveText("This site’s");
});

test("practice offers every level, which stays in the address @smoke", async ({ page, host, player }) => {
  await page.goto(host.url("practice/"));
  const level = page.getByLabel("Level");
  await expect(level.getByRole("option")).toHaveText(["Junior", "Easy", "Classic", "Hard"]);
  await expect(level).toHaveValue("classic");
  await level.selectOption("Easy");
  await expect(player.numbers).toHaveCount(5);
  await expect(page).toHaveURL(/tiles=.*&level=easy$/);
  await page.getByRole("link", { name: "New puzzle" }).click();
  await expect(player.tabs).toHaveText([/1 step/, /2 steps/, /3 steps/, /4 steps/]);

  await page.goto(host.url("practice/?tiles=8,4&targets=33&level=junior"));
  await player.step(8, "*", 4);
  await page.goto(host.url("practice/"));
  await expect(page).toHaveURL(host.url("practice/?tiles=8,4&targets=33&level=junior"));
  await page.goto(host.url("practice/?tiles=8,4&targets=33"));
  await expect(player.numbers).toHaveText(["8", "4"]);

  await page.goto(host.url("practice/?level=expert"));
  await expect(page.getByText("“expert” is not a level. Choose from junior, easy, classic, hard.")).toBeVisible();
});

test.describe("an owner's own puzzles", () => {
  test.use({ serviceWorkers: "allow" });
  const TITLE = "<b>Pi</b> & day";
  const csv = `date,tiles,targets,title\n2026-12-25,3 1 4 1 5 9,31 314,${TITLE}\n2026-12-26,2 3,6,Tomorrow\n2031-07-04,10 7,70,Far off\n`;
  const withOwn = () => buildSite({ first: FIRST, files: { "content/puzzles.csv": csv } });

  test("show on their page, on the home page and in the archive", async ({ page, host, player }) => {
    host.sites = [withOwn()];
    const puzzle = host.sites[0].puzzle();
    for (const [index, address] of ["puzzle/2026-12-25/", ""].entries()) {
      await visitAndInstall(page, host.url(address));
      await expect(page.getByRole("heading", { name: TITLE })).toBeVisible();
      await player.solve(puzzle, index);
      await expect(player.shortest).toHaveText(wayText(puzzle.targets[index].way));
    }
    await expect(player.score).toHaveText("6 / 6");
    await page.goto(host.url("archive/"));
    await expect(page.getByRole("list").getByRole("link")).toHaveText([`25 ${TITLE}`]);
    await expect(page.getByText("different puzzle")).toHaveCount(0);
    await expectAccessible(page);
  });

  test("reach a returning player, online, offline and past the horizon", async ({
    page,
    host,
    player,
    puzzle,
    stats,
  }) => {
    await visitAndInstall(page, host.url());
    await player.solve(puzzle, 0);
    const [oldCache] = await page.evaluate(() => caches.keys());
    host.sites = [withOwn()];
    await page.reload();
    await expect(page.getByRole("heading", { name: TITLE })).toBeVisible();
    await player.solve(host.sites[0].puzzle(), 0);
    expect((await stats()).played).toBe(1);

    await installRelease(page);
    await expect(async () => {
      await page.reload();
      await expect.poll(() => page.evaluate(() => caches.keys()), { timeout: 2000 }).not.toContain(oldCache);
    }).toPass();
    host.stop();
    for (const [date, tiles] of [
      ["2026-12-26", ["2", "3"]],
      ["2031-07-04", ["10", "7"]],
    ]) {
      await page.clock.setSystemTime(`${date}T09:00:00Z`);
      await page.reload();
      await expect(player.numbers).toHaveText(tiles);
    }
  });
});

test("the links under a board lead on with its puzzle, and a link's title is shown", async ({ page, host, player }) => {
  await page.goto(host.url("puzzle/2026-12-24/"));
  await player.unfoldUses();
  await page.getByRole("main").getByRole("link", { name: "Worksheet" }).click();
  await expect(page).toHaveURL(/worksheet\/\?from=2026-12-24/);
  await page.goto(host.url("practice/?tiles=7,8&targets=56&title=<i>Amy"));
  await expect(player.numbers).toHaveCount(2);
  await expect(page.getByRole("heading", { name: "<i>Amy" })).toBeVisible();
  await player.unfoldUses();
  await page.getByRole("main").getByRole("link", { name: "Make a puzzle" }).click();
  await expect(page.getByLabel("Tiles", { exact: true })).toHaveValue("7 8");
  await expect(page.getByLabel("Title")).toHaveValue("<i>Amy");
});
