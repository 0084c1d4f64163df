import { expect, test } from "./support/fixtures.js";
import { Player } from "./support/player.js";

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

test("a clock keeps a teacher's puzzle, and a new tab keeps the choices and the time", async ({
  page,
  context,
  host,
  player,
}) => {
  await page.clock.pauseAt("2026-12-25T10:00:00Z");
  const link = host.url("practice/?tiles=75,4,7&targets=307&level=easy");
  await page.goto(`${link}&title=Year+5`);
  await player.step(75, "*", 4);
  await page.getByLabel("Clock").selectOption("30");
  await expect(page.getByRole("timer")).toHaveText("30 s");
  await expect(player.working).toHaveText(["75 × 4 = 300"]);
  await page.clock.runFor(10_000);

  const tab = await context.newPage();
  await tab.goto(host.url("practice/"));
  await expect(tab).toHaveURL(`${link}&clock=30&title=Year+5`);
  await expect(new Player(tab).working).toHaveCount(1);
  await expect(tab.getByRole("timer")).toHaveText("20 s");
  await expect(tab.getByRole("alert")).toHaveCount(0);
});

test("a new tab keeps the choices though no move was made, and leaves an older puzzle", async ({
  page,
  host,
  player,
  openTab,
}) => {
  await page.goto(host.url("practice/?tiles=75,4,7&targets=307"));
  await player.step(75, "*", 4);
  await page.goto(host.url("practice/?level=easy&difficulty=easy&clock=60"));
  await expect(page).toHaveURL(/tiles=/);
  const other = await openTab("practice/");
  await expect(other.page).toHaveURL(/tiles=.*&clock=60&difficulty=easy&level=easy$/);
});

test("a second pupil starts a link afresh, with the whole of its clock", async ({ page, host, player }) => {
  await page.clock.pauseAt("2026-12-25T10:00:00Z");
  const link = host.url("practice/?tiles=75,4,7&targets=307,82&clock=30");
  await page.goto(link);
  await expect(player.numbers).toHaveCount(3);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.clock.runFor(10_000);
  await page.keyboard.type("75*4+7\n");
  await player.tabs.last().click();
  await page.keyboard.type("75+");

  await page.goto(host.url("faq/"));
  await page.goto(link);
  await expect(player.score).toHaveText("3 / 6");
  await page.getByRole("alert").getByRole("button", { name: "Start afresh" }).click();
  await page.clock.runFor(1000);
  await page.getByRole("dialog").getByRole("button", { name: "Start afresh" }).click();
  await expect(player.score).toHaveText("0 / 6");
  await expect(player.tabs.first()).toHaveAttribute("aria-selected", "true");
  await expect(page.getByRole("timer")).toHaveText("30 s");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a target's star stands out from its ${colorScheme} ground`, async ({ page, host, player }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(host.url("practice/?tiles=75,4&targets=300"));
    await player.step(75, "*", 4);
    // Axe does not judge the contrast of a symbol.
    const luminances = await page.locator("[role=tab] small").evaluate((star) =>
      [getComputedStyle(star).color, getComputedStyle(star.parentElement).backgroundColor].map((fillStyle) => {
        const canvas = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { fillStyle });
        canvas.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((c) => ((c / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      }),
    );
    expect(Math.max(...luminances) / Math.min(...luminances)).toBeGreaterThan(4.5);
  });
}
