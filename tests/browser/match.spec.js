import { expectAccessible, expectWithinReach } from "./support/checks.js";
import { test as base, expect } from "./support/fixtures.js";
import { MatchPlayer, openOptions } from "./support/match.js";
import { importSample, sampleText, store } from "./support/samples.js";

const test = base.extend({ player: ({ page }, use) => use(new MatchPlayer(page)) });
test.use({ viewport: { width: 320, height: 568 } });

const tally = (page) => page.getByRole("table").getByRole("cell");
const isWordList = (path) => path.includes("/words-");

test("a whole match alone, with axe on every screen", async ({ page, context, host, player }) => {
  test.slow();
  await importSample(page, host);
  await page.goto(host.url("match/"));
  await expectAccessible(page);
  await player.press("One player");
  await expectAccessible(page);
  await player.drawLetters("lufrednow");
  await expectAccessible(page);
  await expectWithinReach(page.locator("main button:visible"));
  await player.giveWord("  Wonder Ful ");
  await expect(player.score).toHaveText("18");
  await expect(page.getByRole("list", { name: "Best words" })).toContainText("WONDERFUL");
  await expectAccessible(page);

  await player.press("Next round");
  await player.drawNumbers(150);
  await expectAccessible(page);
  await expectWithinReach(page.locator("main button:visible"));
  await player.giveSum("9*4*4+7");
  await expect(player.score).toHaveText("25");
  await expect(player.shortest).toHaveCount(2);

  await player.press("Next round");
  await player.giveWord("wonderful");
  await expect(player.status).toContainText("That is not the answer");
  await expect(page.getByRole("list", { name: "The answer" })).toContainText(
    (await player.round()).answer.toUpperCase(),
  );

  await player.press("Next round");
  await player.drawLetters("lufrednow");
  await player.press("F", "L", "U", "U", "O", "Shuffle", "W", "E", "R");
  await expect(player.word).toHaveValue("FLOWER");
  await player.press("Submit", "Next round");
  await player.drawNumbers(150);
  await player.giveSum("9-7*75");

  await expect(player.title("41 of a possible 66")).toBeVisible();
  await expect(tally(page)).toHaveText("18 18 7 10 0 10 6 18 10 10 41 66".split(" "));
  await expect(player.status).toContainText("Personal best with no clock: 41");
  await expectAccessible(page);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.press("Share");
  await expect(player.status).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "41 of a possible 66\nLetters 18 (of 18)",
  );
  await player.press("Rematch");
  await expect(player.score).toHaveText("0");
});

test("two players take turns to choose, and see no answer until both are in", async ({ page, host, player }) => {
  const names = ["<b>Ann</b>", "Bob"];
  await page.goto(host.url("match/"));
  await openOptions(page);
  for (const [i, name] of names.entries()) await page.getByLabel(`Name ${i + 1}`).fill(name);
  await player.press("Two players");
  const annStarts = (await player.title(/chooses/).textContent()).startsWith(names[0]);
  const [first, second] = annStarts ? names : names.toReversed();
  const handOver = async (name) => {
    await expect(player.title(`Pass to ${name}`)).toBeFocused();
    await player.press("I’m ready");
  };

  await player.drawLetters("lufrednow");
  await player.giveWord("flower");
  await expect(page.locator("main")).not.toContainText(/flower/i);
  await expectAccessible(page);
  await handOver(second);
  await expect(player.word).toHaveValue("");
  await player.giveWord("flow");

  await player.press("Next round");
  await expect(player.title(`${second} chooses six numbers`)).toBeVisible();
  await player.drawNumbers(150);
  await player.giveSum("7+3*4*4");
  await handOver(first);
  await player.giveSum("9+7*4+75");

  await player.press("Next round");
  await handOver(first);
  await player.giveWord((await player.round()).answer);
  await handOver(second);
  await player.giveWord("");

  await player.press("Next round");
  await expect(player.title(`${second} chooses nine letters`)).toBeVisible();
  await player.drawLetters("lufrednow");
  await player.giveWord("wonder");
  await handOver(first);
  await player.giveWord("wolf");

  await player.press("Next round");
  await expect(player.title(`${first} chooses six numbers`)).toBeVisible();
  await player.drawNumbers(999);
  await player.setRound({ tiles: [100, 1, 1, 1, 1, 1], target: 104 });
  await player.press("Submit");
  await handOver(second);
  await player.giveSum("100+1+1+1+1");

  await expect(player.title(`${first} wins, 27 to 25`)).toBeVisible();
  await expect(player.status).toContainText("27 is a new personal best");
});

test("a refused word gets its true reason", async ({ page, host, player }) => {
  await page.goto(host.url("match/"));
  await player.press("One player");
  const { turns } = await player.round();
  for (const [word, reason] of [
    ["owl", "Too short"],
    ["flows", "There is no “S”"],
    ["wood", "There is only 1 “O”"],
    ["fluwd", "That is not in the dictionary"],
    ["", "No word was given"],
  ]) {
    await player.setRound({ letters: "lufrednow", turns, outcome: null });
    await player.giveWord(word);
    await expect(player.status).toContainText(`0 points. ${reason}`);
    await expect(player.score).toHaveText("0");
  }
});

test("a letter that is not there is pointed out before the word is given", async ({ page, host, player }) => {
  await page.goto(host.url("match/"));
  await player.press("One player");
  await player.drawLetters("lufrednow");
  await player.word.fill("flows");
  await expect(player.status).toHaveText("There is no “S” among the letters.");
  await player.word.press("Backspace");
  await expect(player.status).toBeEmpty();
});

test("the clock's last warning leaves a missing letter's on show", async ({ page, host, player }) => {
  await page.clock.pauseAt("2026-12-25T10:00:00Z");
  await page.goto(host.url("match/"));
  await openOptions(page);
  await page.getByLabel("30 seconds").check();
  await player.press("One player");
  await player.drawLetters("lufrednow");
  await player.press("Resume");
  await player.word.fill("flows");
  await page.clock.runFor(26_000);
  await expect(player.status).toHaveText("There is no “S” among the letters. 5 seconds left.");
  await expect(player.status).toHaveClass("refused");
});

for (const ending of ["Submit", "the clock"]) {
  test(`a last step that is typed and not entered counts when ${ending} ends the round`, async ({
    page,
    host,
    player,
  }) => {
    await page.goto(host.url("match/"));
    await openOptions(page);
    await page.getByLabel("60 seconds").check();
    await player.press("One player");
    await player.drawLetters();
    await player.press("Submit", "Submit", "Next round");
    await player.drawNumbers(150);
    await player.press("Resume");
    await page.keyboard.type("9-7*75");
    await (ending === "Submit" ? player.press("Submit") : page.clock.runFor(61_000));
    await expect(player.score).toHaveText("10");
  });
}

test("Next round is in view under two long answers", async ({ page, host, player }) => {
  await page.goto(host.url("match/"));
  await player.press("Two players");
  await player.drawLetters();
  await player.press("Submit", "Submit", "I’m ready", "Submit", "Submit", "Next round");
  await player.drawNumbers(967);
  await player.giveSum("75/3*4+7*9+4");
  await player.press("I’m ready");
  await player.giveSum("75/3*4+7*9+4");
  await expect(player.button("Next round")).toBeInViewport({ ratio: 1 });
});

test("by keyboard, the stacks close when they must, and a reload keeps the letters", async ({ page, host, player }) => {
  await page.goto(host.url("match/"));
  await player.button("One player").press("Enter");
  for (let i = 0; i < 5; i++) await page.keyboard.press("Enter");
  await expect(player.button("Vowel")).toBeDisabled();
  for (let i = 0; i < 5; i++) await page.keyboard.press("Enter");
  await page.keyboard.type("ab");
  const letters = await player.letters.allTextContents();
  expect(letters.join("")).toMatch(/^[AEIOU]{5}[^AEIOU]{4}$/);
  await page.reload();
  await expect(player.letters).toHaveText(letters);
  await player.word.press("Enter");
  await player.word.press("Enter");
  await expect(page.getByText("AB", { exact: true })).toBeVisible();
  // A stray Enter does not skip the verdict.
  await page.keyboard.press("Enter");
  await player.button("Next round").press("Enter");
  await player.press("Large", "Large", "Large", "Large");
  await expect(player.button("Large")).toBeDisabled();
});

test("the clock pauses under cover, gives no time back, and scores what was entered", async ({
  page,
  host,
  player,
}) => {
  await store(page, host, JSON.parse(sampleText("match-v1.json")));
  await page.clock.pauseAt("2026-12-25T10:00:00Z");
  await page.goto(host.url("match/"));
  await expect(player.numbers).toHaveCount(0);
  await player.press("Resume");
  await expect(player.working).toHaveText(["75 + 7 = 82"]);
  await page.clock.runFor(3000);
  await expect(player.clock).toHaveText("15 s");

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.clock.runFor(60_000);
  await expect(player.numbers).toHaveCount(0);
  await page.reload();
  await expect(player.clock).toHaveText("15 s");
  await player.press("Resume");
  await page.keyboard.type("4+4*82\n");
  await page.clock.runFor(15_200);
  await player.press("I’m ready");
  await page.clock.runFor(30_200);
  await expect(player.status).toContainText("Ann: 0 points. 581 away. Bob: 10 points. Exact!");
});

test("a conundrum has one guess, whatever is reloaded", async ({ page, host, player }) => {
  await page.goto(host.url("match/"));
  await player.press("One player");
  await player.setRound({ letters: "lufrednow" });
  await player.press("Submit", "Submit", "Next round");
  await player.drawNumbers(999);
  await player.setRound({ tiles: [1, 1, 2, 2, 3, 3] });
  await player.press("Submit");
  await expect(page.getByRole("list", { name: "Closest possible" })).toContainText("= 81");
  await player.press("Next round");
  await player.giveWord("wrong");
  await page.reload();
  await expect(player.button("Next round")).toBeVisible();
  await expect(player.word).toHaveCount(0);
  expect(Object.values(await player.stored()).join()).toContain(`"seen":["${(await player.round()).answer}"]`);
});

test("if the word list fails to load, no word is refused for it", async ({ page, host, player }) => {
  host.refuses = isWordList;
  await page.goto(host.url("match/"));
  await expect(page.getByRole("alert")).toContainText("The word list did not load");
  await player.press("Dismiss", "One player");
  await player.drawLetters("lufrednow");
  await player.giveWord("flower");
  await expect(player.title("The word list did not load")).toBeVisible();
  host.refuses = null;
  await player.press("Retry");
  await expect(player.score).toHaveText("6");
});

test("a damaged match is left as it is, and a new one can start", async ({ page, host, player }) => {
  await store(page, host, { "numberchain:/chain/:match": '{"version":1,"players":["A"],"rounds":[]}' });
  await page.goto(host.url("match/"));
  await player.press("One player", "Vowel", "New match", "Leave");
  await expect(player.button("Two players")).toBeVisible();
  const matches = Object.entries(await player.stored()).filter(([key]) => /:match~*$/.test(key));
  expect(matches.map(([, text]) => text)).toEqual(['{"version":1,"players":["A"],"rounds":[]}']);
});
