// Practice and worksheets under a schedule, for a second game, and with a times table.

import { expect, test } from "./support/fixtures.js";
import { buildSite, TODAY } from "./support/site.js";

const SETTINGS = `
[games.school]
label = "School"

[[games.school.schedule]]
on = ${TODAY}
title = "Sevens"
level = "junior"
table = 7
`;

test.beforeEach(({ host }) => {
  host.sites = [buildSite({ first: "2026-12-01", files: { "content/site.toml": SETTINGS } })];
});

const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

test("practice starts from today's rules, and its links keep the game and their meaning", async ({
  page,
  host,
  player,
}) => {
  await page.goto(host.url("practice/?game=school"));
  await expect(player.numbers).toHaveCount(4);
  await expect(player.numbers.filter({ hasText: /^7$/ })).not.toHaveCount(0);
  await expect(page.getByLabel("Times table")).toHaveValue("7");
  expect(queryOf(page)).toMatchObject({ game: "school", date: TODAY });
  await expect(page.locator(".brand")).toHaveAttribute("href", /\/school\/$/);
  await expect(page.locator("#nc_menu a", { hasText: "Stats" })).toHaveAttribute("href", /\/school\/stats\/$/);
  await expect(page.locator(".footer a", { hasText: "Worksheet" })).toHaveAttribute("href", /\?game=school$/);

  await page.getByLabel("Times table").selectOption("12");
  await expect(player.numbers.first()).toHaveText("12");
  expect(queryOf(page)).toMatchObject({ game: "school", table: "12" });

  await page.goto(host.url("practice/?game=school&tiles=9,8,5&targets=77"));
  await expect(page.getByLabel("Level")).toHaveValue("classic");
  await page.goto(host.url("practice/?game=school&table=13"));
  await expect(page.getByText("must be a number from 2 to 12")).toBeVisible();
  await page.locator("#nc_game").getByRole("link").click();
  await expect(player.numbers).toHaveCount(4);
});

test("a random sheet starts from today's rules, and a kept link does not", async ({ page, host }) => {
  const tiles = page.locator(".question").first().locator("li");
  await page.goto(host.url("worksheet/?game=school&count=2"));
  await expect(tiles).toHaveCount(4);
  await expect(page.locator(".page h2")).toContainText("School · 7 times table");
  expect(queryOf(page)).toMatchObject({ game: "school", date: TODAY, table: "7" });
  await page.getByLabel("Times table").selectOption("None");
  await page.reload();
  await expect(page.locator(".page h2")).not.toContainText("times table");

  await page.goto(host.url("worksheet/?game=school&count=2&seed=1"));
  await expect(tiles).toHaveCount(6);
});

test("a sheet of days has each date's rack, signs and title", async ({ page, host }) => {
  await page.goto(host.url("worksheet/?game=school&from=2026-12-24&days=2"));
  const [plain, sevens] = [0, 1].map((i) => page.locator(".question").nth(i));
  await expect(plain.locator("li")).toHaveCount(6);
  await expect(plain).not.toContainText("Only");
  await expect(sevens.locator("li")).toHaveCount(4);
  await expect(sevens.locator("h3")).toContainText(/Sevens\s*Only \+.+×$/);
  await expect(page.locator(".page header")).toContainText("÷");
});
