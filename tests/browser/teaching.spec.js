// The puzzle of 2026-12-25 is pinned: 75 9 7 4 4 3, for 150, 656, 934 and 967.

import { expect, test } from "./support/fixtures.js";
import { importSample, sampleText } from "./support/samples.js";

const GRADE = /^(Easy|Medium|Hard|Fiendish)$/;
const background = (locator) => locator.evaluate((element) => getComputedStyle(element).backgroundColor);

/** Counts what has a letter or a digit in it, including the little that only a screen reader gets. */
const wordCount = async (page, pattern = /[\p{L}\d]/u) =>
  (await page.locator("body").innerText()).split(/\s+/).filter((word) => pattern.test(word)).length;

test("a returning player's finished home page has 120 words or fewer", async ({ page, host, player, puzzle }) => {
  await importSample(page, host);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(host.url());
  await player.button("Start over").click();
  await player.solve(puzzle, 2, 3);
  await expect(page.getByText(/ways? in all/)).toBeVisible();
  await expect(player.button("Share")).toBeVisible();
  expect(await wordCount(page)).toBeLessThanOrEqual(120);
});

test("the guides go after the first target that is made, in practice too", async ({ page, host, player }) => {
  const guides = page.getByText(/Tap a number|Pick a number, a sign/).filter({ visible: true });
  await page.goto(host.url());
  await player.finish("Give up");
  await player.button("Next target").click();
  await expect(guides).toHaveCount(2);
  await page.goto(host.url("practice/?tiles=75,4&targets=300"));
  await player.step(75, "*", 4);
  await page.goto(host.url());
  await expect(player.numbers).toHaveCount(6);
  await expect(guides).toHaveCount(0);
  await expect(page.getByText("Your working")).toBeHidden();
  await page.getByRole("heading", { name: "How it works" }).click();
  await player.step(9, "+", 7);
  await expect(guides).toHaveText([/^Pick a number/]);
});

test("a player's own way is shown once, with its difficulty and a link to as many ways as it names", async ({
  page,
  host,
  player,
}) => {
  await page.goto(host.url());
  await player.step(7, "-", 9);
  await player.step(75, "*", 2);
  await expect(page.getByText(/shortest/i).filter({ visible: true })).toHaveText([/That is a shortest way!$/]);
  await expect(page.locator(".sheet li:visible")).toHaveText(["9 − 7 = 2", "75 × 2 = 150"]);
  await expect(page.locator("[data-grade]")).toHaveText("Easy");
  await expect(page.getByText("On TV, about 97% of targets this hard get solved.")).toBeVisible();
  const count = (await page.getByText(/ways in all/).textContent()).split(" ")[0];
  await page.getByRole("link", { name: "See them" }).click();
  await expect(page.getByRole("status")).toContainText(`${count} solutions in all`);
  await expect(page.getByRole("list", { name: "Every solution" }).getByRole("listitem").first()).toBeInViewport();
});

test("after a miss it shows where the target was last within reach", async ({ page, host, player }) => {
  await page.goto(host.url("practice/?tiles=75,4,7,2&targets=307,586"));
  await expect(player.numbers).toHaveCount(4);
  await page.keyboard.type("75*4+2\n");
  await player.finish("Take 2 points");
  await expect(
    page.getByRole("list", { name: "307 was last within reach after step 1, when you made 300:" }),
  ).toHaveText("300 + 7 = 307");
  await expect(page.getByText("On TV")).toHaveCount(0);
  await player.button("Next target").click();
  await page.keyboard.type("75+7\n");
  await player.finish("Give up");
  await expect(page.getByText("After your first step, 586 was out of reach.")).toBeVisible();
});

test("the day ends with its targets, score and streak once each, in few words", async ({
  page,
  host,
  player,
  puzzle,
}) => {
  await page.goto(host.url());
  await player.button("Hint").click();
  await expect(player.status).toContainText("Can you make");
  await player.solve(puzzle, 0, 1);
  await player.button("Next target").click();
  await player.finish("Give up");
  await player.button("Next target").click();
  await page.keyboard.type("75/3*4+7*9\n");
  await player.finish("Take 2 points");

  const card = page.locator(".summary");
  await expect(player.tabs).toHaveText(["150●●●", "656●●● ★", "934○○○", "967●●○"]);
  await expect(card).toContainText(/8 of 12.*Next puzzle in/);
  await expect(page.getByText(/ways? in all/)).toBeVisible();
  const text = await page.locator("body").innerText();
  for (const once of [/656/g, /8 (of|\/) 12(?!\.)/g, /streak/g]) expect(text.match(once)).toHaveLength(1);
  // A miss has its review too, whose sums are left out of the count.
  expect(await wordCount(page, /\p{L}/u)).toBeLessThanOrEqual(120);
  await expect(card.getByRole("button")).toHaveText(["Share"]);
  await expect(player.button("Share")).toBeFocused();
  const colours = await Promise.all([1, 2, 3].map((index) => background(player.tabs.nth(index))));
  expect(new Set(colours).size).toBe(3);
});

test("practice takes a number of large tiles and a difficulty, and keeps them for the next", async ({
  page,
  host,
  player,
}) => {
  await page.goto(host.url("practice/"));
  await page.getByLabel("Large tiles").selectOption("4");
  await expect(page).toHaveURL(/tiles=100,75,50,25,.*&large=4$/);
  await page.getByLabel("Difficulty").selectOption("Easy");
  await expect(page).toHaveURL(/tiles=100,75,50,25,.*&difficulty=easy$/);
  await player.finish("Give up");
  await expect(page.locator("[data-grade]")).toHaveText("Easy");
  await expect(page.getByRole("link", { name: "New puzzle" })).toHaveAttribute("href", /\?large=4&difficulty=easy$/);
  await page.getByLabel("Level").selectOption("Junior");
  await expect(player.numbers).toHaveCount(4);
  await expect(page.getByLabel("Large tiles")).toHaveCount(0);
  await expect(page.getByLabel("Difficulty").getByRole("option")).toHaveText(["Any", "Easy", "Medium"]);
});

test("practice's clock is for each target, gives no time back, and scores what was typed", async ({
  page,
  host,
  player,
}) => {
  await page.clock.pauseAt("2026-12-25T10:00:00Z");
  await page.goto(host.url("practice/?tiles=75,4,7&targets=307,82&clock=30"));
  const clock = page.getByRole("timer");
  await expect(clock).toHaveText("30 s");
  await page.clock.runFor(10_000);
  await page.reload();
  await expect(clock).toHaveText("20 s");
  await page.keyboard.type("75*4");
  await page.clock.runFor(25_000);
  await expect(player.score).toHaveText("1 / 6");
  await expect(player.status).toHaveText("Time’s up: 1 point.");
  await page.goto(host.url("practice/"));
  await expect(clock).toHaveText("30 s");
  await page.clock.runFor(1000);
  await expect(clock).toHaveText("29 s");
});

test("practice's clock leaves a refusal on show when it warns of the time", async ({ page, host, player }) => {
  await page.clock.pauseAt("2026-12-25T10:00:00Z");
  await page.goto(host.url("practice/?tiles=75,4,7&targets=307&clock=30"));
  await expect(player.numbers).toHaveCount(3);
  await page.keyboard.type("75/4\n");
  await page.clock.runFor(26_000);
  await expect(player.status).toHaveText(/^75\s÷\s4 .* 5 seconds left\.$/);
  await expect(player.status).toHaveClass("refused");
});

test("stats sort the finished targets by difficulty", async ({ page, host }) => {
  await importSample(page, host);
  const finished = async () =>
    (await page.locator("#nc_grades td:first-of-type").allTextContents()).reduce((sum, n) => sum + Number(n), 0);
  const { days } = JSON.parse(sampleText("results-v1.json"));
  await expect.poll(finished).toBe(days.flatMap(({ targets }) => targets.filter((target) => target.finished)).length);
  await expect(page.getByRole("rowheader").first()).toHaveText(GRADE);
  await expect(page.getByRole("row", { name: "Easy" }).getByRole("cell").first()).not.toHaveText("0");
});
