// What a player needs next is on the screen, whatever its size or the size of its text.

import { pathToFileURL } from "node:url";
import { expectNothingCutOff, expectWithinReach } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { openOptions } from "./support/match.js";
import { importSample, sampleText, store } from "./support/samples.js";
import { buildSite } from "./support/site.js";

const WHOLLY = { ratio: 0.95 };

test.describe("on a short phone", () => {
  test.use({ viewport: { width: 375, height: 553 } });

  test("an exact finish shows the shortest way", async ({ page, host, player, puzzle }) => {
    await page.goto(host.url());
    await player.solve(puzzle, 3);
    await expect(player.shortest.last()).toBeInViewport(WHOLLY);
    await expect(player.status).toBeInViewport(WHOLLY);
  });

  test("settling the last target leaves the result and Copied in view", async ({
    page,
    context,
    host,
    player,
    puzzle,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(host.url());
    await player.solve(puzzle, 0, 1, 2);
    await player.button("Next target").click();
    await page.keyboard.type("75/3*4+7*9-4\nf");
    await player.button("Take 2 points").press("Enter");
    await player.button("Share").press("Enter");
    for (const text of ["Done: 11 of 12 points", "Copied"]) await expect(page.getByText(text)).toBeInViewport(WHOLLY);
  });
});

test("at 390 × 760 five steps are in view, and no tile moves as they come", async ({ page, host, player }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await page.goto(host.url());
  const before = await player.number(3).boundingBox();
  await page.keyboard.type("75+9+7+4+4+3\n");
  await expect(player.working.nth(4)).toBeInViewport({ ratio: 1 });
  expect(await player.number(102).evaluate((tile) => tile.parentElement.getBoundingClientRect().y)).toBe(before.y);
});

test("at 740 × 340 every control is on the screen", async ({ page, host, player }) => {
  await page.setViewportSize({ width: 740, height: 340 });
  await page.goto(host.url());
  await expect(player.numbers).toHaveCount(6);
  await expectWithinReach(page.locator(".game button:visible"));
});

test("at 740 × 340 each turn of a match is on the screen, with its clock", async ({ page, host, contestant }) => {
  const expectInView = async () => {
    for (const control of await page.locator("#nc_match :is(button, input, .clock):visible").all()) {
      await expect(control).toBeInViewport(WHOLLY);
    }
  };
  await page.setViewportSize({ width: 740, height: 340 });
  await page.clock.pauseAt("2026-12-25T10:00:00Z");
  await page.goto(host.url("match/"));
  await openOptions(page);
  await page.getByLabel("60 seconds").check();
  await contestant.press("Two players");
  await expectInView();
  await contestant.drawLetters();
  await expectInView();
  await contestant.press("Submit", "Submit", "I’m ready", "Submit", "Submit");
  await contestant.press("Next round", "Large", ...Array(5).fill("Small"));
  await expect(contestant.numbers).toHaveCount(6);
  await expectInView();
});

test("at 667 × 320 a verdict shows both answers, clear of Next round", async ({ page, host, contestant }) => {
  await page.setViewportSize({ width: 667, height: 320 });
  await page.goto(host.url("match/"));
  await contestant.press("Against the computer");
  await contestant.giveUpRound();
  const next = await contestant.button("Next round").boundingBox();
  await expect(page.locator(".answer strong")).toHaveCount(2);
  for (const answer of await page.locator(".answer strong").all()) {
    await expect(answer).toBeInViewport(WHOLLY);
    expect((await answer.boundingBox()).y).toBeGreaterThan(next.y + next.height);
  }
});

/** The words in some elements that are broken across lines. */
const brokenWords = (elements) =>
  elements.evaluateAll((all) =>
    all.flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
        const range = document.createRange();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1 ? word : [];
      }),
    ),
  );

test("with text at twice its size, a match's names and warnings can be read", async ({
  page,
  context,
  host,
  contestant,
}) => {
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.goto(host.url("match/"));
  await openOptions(page);
  await page.getByLabel("60 seconds").check();
  await page.getByLabel("Name 1").fill("Josephine");
  await contestant.press("Against the computer");
  await contestant.drawLetters();
  await expect(page.locator(".scores bdi")).toHaveCount(2);
  expect(await brokenWords(page.locator(".scores bdi"))).toEqual([]);
  await contestant.button("Submit").evaluate((submit) => submit.scrollIntoView());
  await contestant.press("Submit");
  await expect(contestant.status).toBeInViewport(WHOLLY);
  await contestant.press("Submit");
  await expect(contestant.button("Next round")).toBeInViewport(WHOLLY);
  await expectNothingCutOff(page);
});

test("a result's nine-letter words stay whole at any width", async ({ page, host }) => {
  const [, { link }] = JSON.parse(sampleText("challenge-v1.json"));
  await page.goto(host.url(`match/${link}`));
  const words = page.locator(".answer a");
  await expect(words).toContainText(["WONDERFUL"]);
  for (const width of [320, 500, 740, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    expect(await brokenWords(words)).toEqual([]);
  }
});

for (const language of ["de", "fr"]) {
  test(`in ${language} at 320 pixels, the headings of the best scores stay whole`, async ({ page, host }) => {
    host.sites = [buildSite({ language, first: "2026-12-01" })];
    await page.setViewportSize({ width: 320, height: 568 });
    const best = { "five:0": 40, "numbers:30": 40, "letters:60": 40, "fifteen:0": 100 };
    const history = JSON.stringify({ version: 2, best, results: {}, seen: [] });
    await store(page, host, { "numberchain:/chain/:match-history": history });
    await page.goto(host.url("stats/"));
    const headings = page.locator(".matches th");
    await expect(headings).toHaveCount(8);
    expect(await brokenWords(headings)).toEqual([]);
    await expectNothingCutOff(page);
  });
}

test("with text at twice its size, nothing overlaps or is cut off", async ({ page, context, host, player, site }) => {
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await importSample(page, host);
  await expectNothingCutOff(page);
  await page.goto(host.url("solver/?tiles=75,4,7,9,3,2&target=340"));
  await expect(page.getByText("Choose one to solve it")).toBeVisible();
  await expectNothingCutOff(page);
  await page.goto(host.url("practice/"));
  await expect(player.numbers).toHaveCount(6);
  await expectNothingCutOff(page);
  await page.goto(host.url("puzzle/2026-12-02/"));
  await player.solve(site.puzzle("2026-12-02"), 0, 1, 2, 3);
  await expect(page.getByText("Flawless")).toBeVisible();
  await expectNothingCutOff(page);
});

test("a browser that translates leaves letters and words alone", async ({ page, host, contestant }) => {
  await page.goto(host.url("match/"));
  await contestant.press("One player");
  await contestant.drawLetters("lufrednow");
  await expect(contestant.letters.first()).toHaveJSProperty("translate", false);
  await contestant.giveWord("flower");
  for (const text of ["W", "FLOWER", "WONDERFUL"]) {
    await expect(page.getByText(text, { exact: true })).toHaveJSProperty("translate", false);
  }
});

test("a page opened from disk says why it does not work", async ({ page, host, site }) => {
  const advice = page.getByText("numberchain serve");
  await page.goto(pathToFileURL(`${site.folder}/index.html`).href);
  await expect(advice).toBeInViewport();
  await page.goto(host.url());
  await expect(advice).toBeHidden();
});
