// A site of two games in two languages, whose main game has four tiles on Saturdays.

import { expectAccessible, expectWithinReach } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { visitAndInstall } from "./support/offline.js";
import { keysFor } from "./support/player.js";
import { buildSite } from "./support/site.js";

const SETTINGS = `
embed_in = ["*"]

[[schedule]]
weekdays = ["sat"]
level = "junior"
title = "Small Saturday"

[games.mini]
level = "easy"

[languages.fr]
labels = { mini = "Petit" }
`;
const PUZZLES = "date,tiles,targets\n2026-12-25,9 8 5,77";

let site;
test.beforeEach(({ host }) => {
  site = buildSite({ first: "2026-12-01", files: { "content/site.toml": SETTINGS, "content/puzzles.csv": PUZZLES } });
  host.sites = [site];
});

const games = (page) => page.getByRole("navigation", { name: "Games" }).getByRole("link");
const tiles = (page) => page.locator(".tiles button:visible");
const rackOf = (date, game) => site.puzzle(date, game).rack.map(String);
const typeWay = (page, { way }) => page.keyboard.type(keysFor(way));

test("each game has its own score and streak, and the end of one offers the next", async ({
  page,
  host,
  player,
  stats,
}) => {
  await page.goto(host.url());
  await expect(player.numbers).toHaveCount(3);
  await page.keyboard.type("9*8+5\n");
  await expect(games(page)).toHaveText(["Classic 3/3", "Mini"]);
  await page.getByRole("link", { name: "Play Mini" }).click();
  await expect(player.numbers).toHaveText(rackOf("2026-12-25", "mini"));
  await expect(player.score).toHaveText("0 / 12");
  expect(await stats(host.url("mini/stats/"))).toMatchObject({ played: 0, streak: 0 });

  await player.solve(site.puzzle("2026-12-25", "mini"), 0);
  await expect(games(page)).toHaveText(["Classic 3/3", "Mini 3/12"]);
  expect(await stats(host.url("mini/stats/"))).toMatchObject({ played: 1, streak: 1 });
});

test("a puzzle begun in English goes on in French, on the same page", async ({ page, host, player }) => {
  await page.goto(host.url("mini/?date=2026-12-20"));
  await expect(player.numbers).toHaveCount(5);
  await typeWay(page, site.puzzle("2026-12-20", "mini").targets[0]);
  await page.getByRole("navigation", { name: "Language" }).getByRole("link", { name: "Français" }).click();
  await expect(page).toHaveURL(host.url("fr/mini/?date=2026-12-20"));
  await expect(page.getByRole("tab").first()).toHaveAccessibleName(/3 points/);
  await expect(page.getByRole("link", { name: "Petit" })).toHaveAttribute("aria-current");
});

test("a wrong address gets its language's page, and a day past the horizon its game's", async ({ page, host }) => {
  await page.goto(host.url("fr/no/such/page"));
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.getByRole("link", { name: "Jouer le tirage du jour" })).toHaveAttribute("href", "/chain/fr/");
  await page.clock.setSystemTime("2031-07-05T09:00:00Z");
  await page.goto(host.url("fr/mini/puzzle/2031-07-04/"));
  await expect(tiles(page)).toHaveText(rackOf("2031-07-04", "mini"));
  await page.goto(host.url());
  await expect(tiles(page)).toHaveText(rackOf("2031-07-05"));
  await expect(page.getByRole("heading", { name: "Small Saturday" })).toBeVisible();
});

test("each game's embed plays that game", async ({ page, host }) => {
  await page.goto(host.url("fr/mini/embed/"));
  await expect(tiles(page)).toHaveText(rackOf("2026-12-25", "mini"));
  await expect(page.locator("#nc_full_site")).toHaveAttribute("href", "/chain/fr/mini/");
});

test("on a small phone the switchers leave every control in view", async ({ page, host, player }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(host.url("puzzle/2026-12-24/"));
  await expect(player.numbers).toHaveCount(6);
  await expectWithinReach(page.locator("#nc_game button:visible"));
  await expectAccessible(page);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a player has every game in their language, and has fetched no other", async ({ page, host }) => {
    await visitAndInstall(page, host.url("fr/"));
    host.stop();
    expect(host.requests.filter(({ path, isFound }) => !isFound || !path.startsWith("/chain/fr/"))).toEqual([]);
    await page.goto(host.url("fr/mini/puzzle/2026-12-10/"));
    await expect(tiles(page)).toHaveText(rackOf("2026-12-10", "mini"));
    await expect(page.getByRole("link", { name: "English" })).toHaveAttribute("href", "/chain/mini/puzzle/2026-12-10/");
    await page.goto(host.url("fr/archive/2026/"));
    await page.getByRole("link", { name: /^19 décembre 2026, Small Saturday/ }).click();
    await expect(tiles(page)).toHaveText(rackOf("2026-12-19"));
  });
});

test("practice names its game", async ({ page, host }) => {
  await page.goto(host.url("practice/?game=mini"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Practice · Mini");
});
