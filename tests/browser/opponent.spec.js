import { expectAccessible } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { openOptions } from "./support/match.js";
import { sampleText, store } from "./support/samples.js";
import { buildSite } from "./support/site.js";

test.use({ viewport: { width: 320, height: 568 }, permissions: ["clipboard-read", "clipboard-write"] });

for (const [format, order] of [
  ["Five rounds", "LNCLN"],
  ["Numbers only", "NNNNN"],
  ["Letters only", "LLLLC"],
  ["Fifteen rounds", "LLNLLNLLNLLLLNC"],
]) {
  test(`${format} is played to its end against the computer`, async ({ page, host, contestant }) => {
    test.slow();
    await page.goto(host.url("match/"));
    await openOptions(page);
    await page.getByLabel("Format").selectOption(format);
    await page.getByLabel("Strength").selectOption("Champion");
    await expect(page.getByText(`${format} · No clock · Each their own`)).toBeVisible();
    await contestant.press("Against the computer");
    for (let round = 1; round <= order.length; round++) {
      await contestant.giveUpRound();
      // A reload changes nothing, in any kind of round.
      if (format === "Five rounds") {
        const judged = await contestant.match();
        await page.reload();
        await expect(contestant.button(round < order.length ? "Next round" : "Rematch")).toBeVisible();
        expect(await contestant.match()).toEqual(judged);
      }
      if (round < order.length) await contestant.press("Next round");
    }
    await expect(contestant.title(/^Computer wins, \d+ to \d+$/)).toBeVisible();
    const names = await page.getByRole("rowheader").allTextContents();
    expect(names.map(([initial]) => initial).join("")).toBe(`${order}T`);
    await expectAccessible(page);
  });
}

test("the computer chooses in its turn, and answers only once the player has @smoke", async ({
  page,
  host,
  contestant,
}) => {
  await page.goto(host.url("match/"));
  await contestant.press("Against the computer");
  await contestant.giveUpRound();
  await contestant.press("Next round");
  await expect(contestant.numbers).toHaveCount(6);
  const { tiles, turns } = await contestant.round();
  await expect(page.getByText(`The computer chose ${tiles.filter((tile) => tile > 10).length} large.`)).toBeVisible();
  expect(turns[1]).toMatchObject({ state: "waiting", closest: [] });
  await page.reload();
  await expect(contestant.numbers).toHaveText(tiles.map(String));
});

test("the computer's strength is shown, shared and kept for the next match", async ({ page, host, contestant }) => {
  await page.goto(host.url("match/"));
  await openOptions(page);
  await page.getByLabel("Format").selectOption("Letters only");
  await page.getByLabel("Strength").selectOption("Champion");
  await page.getByLabel("Name 2").fill("Bob");
  await contestant.press("One player", "New match", "Leave");
  await expect(page.getByLabel("Name 2")).toHaveValue("Bob");
  await contestant.press("Against the computer");
  await expect(page.locator(".scores")).toContainText("Champion");
  for (let round = 1; round <= 5; round++) {
    await contestant.giveUpRound();
    await contestant.press(round < 5 ? "Next round" : "Share");
  }
  await expect(contestant.status).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("\nPlayer 1 v Computer (Champion)\n");
});

test("a match opens on its opponents, and a new tab has the last options", async ({ page, host, openTab }) => {
  await page.goto(host.url("match/"));
  await expect(page.getByRole("main").getByRole("button")).toHaveCount(3);
  await expect(page.getByLabel("Format")).toBeHidden();
  await openOptions(page);
  await page.getByLabel("Strength").selectOption("Beginner");
  await page.getByLabel("30 seconds").check();
  await page.getByLabel("Name 2").fill("Bob");
  await expect(page.getByText("Player 1 v Bob")).toBeVisible();
  await expectAccessible(page);
  const other = await openTab("match/");
  await expect(other.page.getByText("Five rounds · 30 seconds · Each their own")).toBeVisible();
  await expect(other.button("Against the computer")).toHaveAccessibleDescription("Beginner");
});

test("one Tab from a verdict reaches Next round, past no word's link", async ({ page, host, contestant }) => {
  await page.goto(host.url("match/"));
  await contestant.press("Against the computer");
  await contestant.giveUpRound();
  await page.keyboard.press("Tab");
  await expect(contestant.button("Next round")).toBeFocused();
});

test.describe(() => {
  test.use({ animationSpeed: 0 });

  test("a wait is not shown at first, so that a short one does not flash by", async ({ page, host, contestant }) => {
    host.hangsOn = (path) => path.includes("worker");
    await page.goto(host.url("match/"));
    await openOptions(page);
    await page.getByLabel("Format").selectOption("Numbers only");
    for (const name of ["One player", ...Array(6).fill("Small"), "Submit"])
      await contestant.button(name).press("Enter");
    const waiting = contestant.title("One moment…");
    await expect(waiting).toHaveCSS("opacity", "0");
    await waiting.evaluate((title) => title.getAnimations()[0].finish());
    await expect(waiting).toHaveCSS("opacity", "1");
  });
});

test("a site in another language opens on numbers only, and fetches no words for it", async ({
  page,
  host,
  contestant,
}) => {
  host.sites = [buildSite({ language: "fr", first: "2026-12-01" })];
  await page.goto(host.url("match/"));
  await expect(page.getByText(/^Chiffres seuls · /)).toBeVisible();
  await contestant.press("Contre l’ordinateur", "Grande", ...Array(5).fill("Petite"), "Valider");
  await expect(contestant.button("Manche suivante")).toBeVisible();
  expect(host.requests.filter(({ path }) => path.includes("words-"))).toEqual([]);
});

test("the word list's notices stay out of a numbers round", async ({ page, host, contestant }) => {
  await page.goto(host.url("match/"));
  await expect(page.getByText("SCOWL")).toBeVisible();
  await contestant.reachNumbersRound(150);
  host.refuses = (path) => path.includes("words-");
  await page.reload();
  await contestant.giveSum("9-7*75");
  await expect(contestant.score).toHaveText("10");
  await expect(page.getByText("SCOWL")).toBeHidden();
  await expect(page.getByText("The word list did not load")).toBeHidden();
});

test("an empty or short word is taken only after a warning, which a reload keeps", async ({
  page,
  host,
  contestant,
}) => {
  await page.goto(host.url("match/"));
  await contestant.press("One player");
  await contestant.drawLetters("lufrednow");
  await contestant.press("Submit");
  await expect(contestant.status).toContainText("There is no word yet");
  await contestant.word.fill("owl");
  await expect(contestant.status).toBeEmpty();
  await contestant.press("Submit");
  await page.reload();
  await expect(contestant.status).toContainText("Too short: it needs 4 letters");
  await contestant.press("Submit");
  await expect(contestant.status).toContainText("0 points");
});

test("long names stay whole on the scoreboard", async ({ page, host, contestant }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(host.url("match/"));
  await openOptions(page);
  await page.getByLabel("Name 1").fill("Grandmother Winifred");
  await page.getByLabel("Name 2").fill("Grandfather Wilfreds");
  await page.getByLabel("60 seconds").check();
  await contestant.press("Two players");
  await contestant.drawLetters();
  const errors = (names) =>
    names.map((name) => {
      const firstWord = new Range();
      firstWord.setStart(name.firstChild, 0);
      firstWord.setEnd(name.firstChild, name.textContent.indexOf(" "));
      return { isCut: name.scrollWidth > name.clientWidth, isBroken: firstWord.getClientRects().length > 1 };
    });
  const whole = { isCut: false, isBroken: false };
  expect(await page.locator(".scores bdi").evaluateAll(errors)).toEqual([whole, whole]);
  await expect(contestant.button("Submit")).toBeInViewport({ ratio: 1 });
});

test("an old best is the one to beat, and matches travel in an export without counting twice", async ({
  page,
  host,
  contestant,
}) => {
  const key = "numberchain:/chain/:match-history";
  await store(page, host, { [key]: JSON.parse(sampleText("match-v1.json"))[key] });
  await page.goto(host.url("match/"));
  await expect(page.getByText("Best to beat: 41")).toBeVisible();
  await openOptions(page);
  await page.getByLabel("Format").selectOption("Numbers only");
  await expect(page.getByText("No best score yet")).toBeVisible();
  await contestant.press("One player");
  for (let round = 1; round <= 5; round++) {
    await contestant.drawNumbers(150);
    await contestant.giveSum("9-7*75");
    await contestant.press(round < 5 ? "Next round" : "New match");
  }
  await expect(page.getByText("Best to beat: 50")).toBeVisible();

  await page.goto(host.url("stats/#nc_move"));
  await contestant.press("Copy as text");
  const exported = await page.evaluate(() => navigator.clipboard.readText());
  await contestant.press("Erase all results", "Erase");
  await expect(page.getByText("Matches played")).toBeHidden();
  await contestant.importText(exported);
  await expect(contestant.status).toContainText("1 new match.");
  await contestant.importText(exported);
  await expect(contestant.status).not.toContainText("match");
  await expect(page.getByText("1 Matches played", { exact: true })).toBeVisible();
  const bests = page.getByRole("table", { name: "Best scores" }).getByRole("cell");
  await expect(bests).toHaveText(["41", "50"]);
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`the last seconds and the verdict ${moves ? "move" : "keep still under reduced motion"}`, async ({
    page,
    host,
    contestant,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      window.moved = [];
      Element.prototype.animate = function (...args) {
        window.moved.push(this.className);
        return animate.apply(this, args);
      };
    });
    await page.goto(host.url("match/"));
    await openOptions(page);
    await page.getByLabel("30 seconds").check();
    await contestant.press("One player");
    await contestant.drawLetters();
    await page.clock.runFor(25_100);
    await expect(contestant.clock).toHaveCSS("animation-name", moves ? "heartbeat" : "none");
    await page.clock.runFor(5000);
    await expect(contestant.button("Next round")).toBeVisible();
    expect(await page.evaluate(() => window.moved.some((name) => name.includes("answer")))).toBe(moves);
  });
}
