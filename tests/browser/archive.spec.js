import { expectAccessible, expectNothingCutOff } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { wayText } from "./support/player.js";
import { importSample } from "./support/samples.js";
import { buildSite } from "./support/site.js";

const dayLinks = (page) => page.locator(".months").getByRole("link");
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).click();

test("a tough unplayed day is three taps from the home page @smoke", async ({ page, host, site, player }) => {
  await importSample(page, host);
  await page.goto(host.url());
  await page.getByRole("link", { name: "Past puzzles" }).click();
  await choose(page, "Tough");
  await expect(page).toHaveURL(host.url("archive/?show=tough"));
  await page.getByRole("link", { name: "Next unplayed" }).click();
  await expect(player.score).toHaveText("0 / 12");
  expect(site.puzzle(page.url().match(/\d{4}-\d\d-\d\d/)[0]).grade).toBe("tough");
});

test("it opens on one month, shows nothing of a day to come, and Back returns to the same place", async ({
  page,
  host,
  site,
}) => {
  await page.goto(host.url("archive/"));
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["December 2026"]);
  await expect(dayLinks(page)).toHaveCount(25);
  await expect(dayLinks(page).first()).toHaveAccessibleName(
    new RegExp(`^1 December 2026, ${site.puzzle("2026-12-01").grade}`, "i"),
  );

  await choose(page, "List");
  await page.getByRole("button", { name: "Earlier" }).click();
  const { rack, targets } = site.puzzle("2026-11-03");
  const row = page.getByRole("link", { name: /^3 November 2026/ });
  await expect(row).toContainText(`${targets.map(({ value }) => value).join(" ")} ${rack.join(" ")}`);
  await expectAccessible(page);
  await row.click();
  await page.goBack();
  await expect(page).toHaveURL(host.url("archive/?month=2026-11&view=list"));
  await expect(row).toBeInViewport();
});

test("an arrow that is off does nothing", async ({ page, host }) => {
  host.sites = [buildSite({ first: "2026-11-20" })];
  await page.setViewportSize({ width: 1200, height: 800 });
  await page.goto(host.url("archive/"));
  await page.getByRole("button", { name: "Earlier" }).press("Enter");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["November 2026", "December 2026"]);
  await expect(page).toHaveURL(host.url("archive/"));
});

test("the filters by result choose the days shown, and where the shortcuts lead", async ({ page, host }) => {
  await importSample(page, host);
  await page.goto(host.url("archive/?show=unfinished"));
  await expect(dayLinks(page).first()).toHaveAccessibleName(/^20 December 2026.*begun/);
  const unfinished = await dayLinks(page).evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  for (const name of ["Next unplayed", "Random day"]) {
    await expect
      .poll(async () => unfinished.includes(await page.getByRole("link", { name }).getAttribute("href")))
      .toBe(true);
  }
  await choose(page, "Unplayed");
  await expect(page.getByRole("link", { name: /^24 December/ })).toHaveCount(0);
});

test("the home page has the streak, the last seven days and yesterday's answers", async ({
  page,
  host,
  player,
  puzzle,
}) => {
  await importSample(page, host);
  await page.goto(host.url());
  const week = page.getByRole("navigation", { name: "Last seven days" }).getByRole("link");
  await expect(week).toHaveCount(7);
  await expect(page.getByRole("region", { name: "Answers" })).toHaveCount(0);
  await expect(week.last()).toHaveAccessibleName("25 December 2026, today, 5 points so far");
  await player.solve(puzzle, 3);
  await expect(week.last()).toHaveAccessibleName(/^25 December 2026, today, 8 points/);
  await expect(page.locator(".week")).toContainText(/\d-day streak/);
  await page.getByRole("link", { name: "Yesterday’s answers" }).click();
  await expect(page).toHaveTitle(/24 December 2026: puzzle and answers/);
  await expect(page.getByRole("heading", { name: "Answers" })).toBeInViewport();
});

for (const address of ["puzzle/2026-12-25/", "?date=2026-12-25"]) {
  test(`on /${address} an answer in play is not in the page, and opening it asks first`, async ({
    page,
    host,
    player,
    puzzle,
  }) => {
    await page.goto(host.url(address));
    const answers = page.getByRole("region", { name: "Answers" });
    await answers.getByText("656").click();
    await player.button("Keep trying").click();
    await expect(answers).not.toContainText("=");
    await answers.getByText("656").click();
    await expect(page.getByRole("dialog")).toContainText("Its answer opens once it is finished.");
    await player.button("Give up").click();
    await expect(answers.getByRole("list", { name: "Answer to 656" }).getByRole("listitem")).toHaveText(
      wayText(puzzle.targets[1].way),
    );
    await expect(player.tabs.nth(1)).toHaveAccessibleName("656, finished, 0 points");
    await expect(answers.locator("ol")).toHaveCount(1);
  });
}

test("a day to come shows no rack or answer", async ({ page, host }) => {
  await page.goto(host.url("puzzle/2026-12-26/"));
  await expect(page.getByText("This puzzle opens on")).toBeVisible();
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(0);
});

for (const standard of [16, 32]) {
  test(`at 320 pixels with ${standard}-pixel text, nothing in the list overlaps`, async ({ page, context, host }) => {
    await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard } });
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(host.url("archive/?view=list"));
    await expect(page.locator(".rows .grade")).toHaveCount(25);
    await expectNothingCutOff(page);
  });
}
