import { execFileSync } from "node:child_process";
import { expectAccessible } from "./support/checks.js";
import { expect, setAnimationSpeed, test } from "./support/fixtures.js";
import { MatchPlayer, openOptions } from "./support/match.js";
import { visitAndInstall } from "./support/offline.js";
import { sampleText, store } from "./support/samples.js";
import { buildSite } from "./support/site.js";

test.use({ viewport: { width: 320, height: 568 }, permissions: ["clipboard-read", "clipboard-write"] });

const tally = (page) => page.getByRole("table").getByRole("cell");

/** Runs in plain Node, since Playwright would load the site's modules as CommonJS. */
function writeLink(...args) {
  const module = new URL("../../templates/js/features/match/challenge/link.js", import.meta.url);
  const script = `import("${module}").then(({ writeLink }) => process.stdout.write(writeLink(...${JSON.stringify(args)})))`;
  return execFileSync(process.execPath, ["--eval", script], { encoding: "utf8" });
}

/** A challenge of four rounds of letters and a conundrum, all from the letters of WONDERFUL. */
function challenge(words = ["flower", "wolf", "", "fluwd", "wonderful"], seconds = 0, name = "Ann") {
  const rounds = words.map((word) => ({ kind: "letters", letters: "lufrednow", turns: [{ word }] }));
  return `match/${writeLink({ format: "letters", scoring: "own", seconds, players: [{ name }], rounds }, [0])}`;
}

async function expectUnchangedByReload(page) {
  const screen = () => page.locator("#nc_match > div > :not(.caption)").allInnerTexts();
  const before = await screen();
  await page.reload();
  await expect.poll(screen).toEqual(before);
}

test("two browsers play a challenge there and back, and a reload changes nothing", async ({
  page,
  browser,
  host,
  animationSpeed,
  contestant: ann,
}) => {
  test.slow();
  await page.goto(host.url("match/"));
  await openOptions(page);
  await page.getByLabel("Scoring").selectOption("The show’s");
  await ann.press("One player");
  await ann.drawLetters("lufrednow");
  await ann.giveWord("flower");
  await ann.press("Next round");
  await ann.drawNumbers(150);
  await ann.giveSum("9*4*4+7");
  await ann.press("Next round");
  await expect(ann.word).toBeVisible();
  const conundrum = await ann.round();
  await ann.giveWord(conundrum.answer);
  await ann.press("Next round");
  await ann.drawLetters("lufrednow");
  await ann.giveWord("wolf");
  await ann.press("Next round");
  await ann.drawNumbers(150);
  await ann.giveSum("9-7*75");
  await page.getByLabel("Your name").fill("<i>Ann</i>");
  await expectUnchangedByReload(page);
  const link = await ann.linkFrom("Challenge a friend");
  expect(link.length).toBeLessThan(500);
  expect(link).not.toMatch(new RegExp(`flower|${conundrum.answer}`));
  expect(await ann.linkFrom("Share")).toBe(link);

  const elsewhere = await browser.newContext();
  const bob = new MatchPlayer(await elsewhere.newPage());
  await setAnimationSpeed(bob.page, animationSpeed);
  await bob.page.goto(link);
  await expect(bob.title("<i>Ann</i> challenges you")).toBeVisible();
  await expectAccessible(bob.page);
  await bob.page.getByLabel("Your name").fill("Bob");
  await expectUnchangedByReload(bob.page);
  await bob.press("Accept");
  await expect(bob.letters).toHaveText([..."LUFREDNOW"]);
  await expect(bob.page.locator("main")).not.toContainText(/flower/i);
  await expectUnchangedByReload(bob.page);
  await bob.giveWord("flounder");
  await expect(bob.status).toHaveText(
    "Bob: 8 points. 8 letters. <i>Ann</i>: 0 points. 6 letters. The other was better.",
  );
  await expect(bob.page.getByRole("link", { name: "FLOWER" })).toHaveAttribute(
    "href",
    "https://en.wiktionary.org/wiki/flower#English",
  );
  await expectAccessible(bob.page);

  // The link again leads to where he has got to.
  await bob.page.goto(link);
  await expectUnchangedByReload(bob.page);
  await bob.press("Next round");
  await bob.giveSum("9+4+4*7");
  await bob.press("Next round");
  await expect(bob.letters).toHaveText([...conundrum.letters.toUpperCase()]);
  await bob.giveWord("");
  await bob.press("Next round");
  await bob.giveWord("flow");
  await bob.press("Next round");
  await bob.giveSum("9-7*75");
  await expect(bob.title("<i>Ann</i> wins, 31 to 22")).toBeVisible();
  await expectAccessible(bob.page);
  const reply = await bob.linkFrom("Send the result back");
  expect(await bob.linkFrom("Share")).toBe(reply);
  await elsewhere.close();

  const own = await ann.match();
  await page.goto(reply);
  await expect(ann.title("<i>Ann</i> wins, 31 to 22")).toBeVisible();
  await expect(tally(page)).toHaveText("0 8 18 7 0 10 10 0 10 4 4 18 10 10 10 31 22 66".split(" "));
  await expectAccessible(page);
  await expectUnchangedByReload(page);
  await ann.press("Go to your own match");
  expect([page.url(), await ann.match()]).toEqual([host.url("match/"), own]);
  await page.goto(host.url("stats/"));
  for (const label of ["Matches played", "Matches won"]) await expect(page.getByText(`1 ${label}`)).toBeVisible();
});

test("the saved match and history of version 2 open whole", async ({ page, host, contestant }) => {
  const saved = JSON.parse(sampleText("match-v2.json"));
  await store(page, host, saved);
  await page.goto(host.url("stats/"));
  await expect(page.getByText("2 Matches played", { exact: true })).toBeVisible();
  await expect(page.getByText("1 Matches won", { exact: true })).toBeVisible();
  const bests = page.getByRole("table", { name: "Best scores" }).getByRole("cell");
  await expect(bests).toHaveText(["44", "–", "–", "31"]);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Matches"]);

  await page.goto(host.url("match/"));
  await expect(contestant.button("Resume")).toBeVisible();
  expect(await contestant.stored()).toEqual(saved);
  await contestant.press("Resume");
  await expect(contestant.working).toHaveText(["75 + 3 = 78"]);
  await contestant.press("Submit", "Next round");
  await contestant.giveWord("splendour");
  await contestant.press("Next round");
  await contestant.giveWord("remote");
  await contestant.press("Next round");
  await contestant.giveSum("10+7*9+100");
  await expect(contestant.title("Zoë wins, 45 to 20")).toBeVisible();
});

test("the receiver judges both players by its own word list", async ({ page, host, contestant }) => {
  const files = { "content/words/remove.txt": "flower\nwonderful", "content/words/add.txt": "fluwd" };
  host.sites = [buildSite({ first: "2026-12-20", files })];
  await page.goto(host.url(challenge()));
  await contestant.press("Accept");
  for (let round = 1; round < 5; round++) {
    await contestant.giveWord("flower");
    await contestant.press("Next round");
  }
  await contestant.giveWord("wonderful");
  await expect(tally(page)).toHaveText("0 0 18 0 4 18 0 0 18 0 5 18 0 0 10 0 9 82".split(" "));
});

test("a challenge asks before it replaces a match in play", async ({ page, host, contestant }) => {
  await store(page, host, JSON.parse(sampleText("match-v1.json")));
  const before = await contestant.stored();
  await page.goto(host.url(challenge()));
  await contestant.press("Accept", "Keep playing");
  await expect(contestant.button("Resume")).toBeVisible();
  expect(await contestant.stored()).toEqual(before);

  // The link now arrives in a tab whose clock is running.
  await contestant.press("Resume");
  await page.goto(host.url(challenge(undefined, 30)));
  await expect(contestant.title("Ann challenges you")).toBeVisible();
  await page.clock.runFor(60_000);
  expect((await contestant.round()).turns[1].state).toBe("playing");
  await contestant.press("Accept", "Leave");
  await expect(contestant.letters).toHaveCount(9);
  await expect(contestant.clock).toHaveText(/^(30|2\d) s$/);
});

test("Back from the question about leaving closes it, and Forward returns to the challenge", async ({
  page,
  host,
  contestant,
}) => {
  await page.goto(host.url("match/"));
  await contestant.press("One player");
  await page.goto(host.url(challenge()));
  await contestant.press("Accept");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await contestant.press("Vowel");
  await page.goForward();
  await expect(contestant.title("Ann challenges you")).toBeVisible();
});

test("accepting in a second tab joins the challenge where the first has got to", async ({ openTab }) => {
  const [one, two] = [await openTab(challenge()), await openTab(challenge())];
  await one.press("Accept");
  await one.giveWord("wolf");
  await expect(one.button("Next round")).toBeVisible();
  await two.press("Accept");
  await expect(two.button("Next round")).toBeVisible();
  await expect(two.score).toHaveText("4");
});

test("on a phone the last round's answers come before the table of points", async ({ page, host, contestant }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await page.goto(host.url(challenge()));
  await page.getByLabel("Your name").fill("Bob");
  await contestant.press("Accept");
  for (let round = 1; round < 5; round++) {
    await contestant.giveWord("wolf");
    await contestant.press("Next round");
  }
  await contestant.giveWord("underflow");
  await expect(page.locator(".answer").getByRole("link", { name: "WONDERFUL" })).toBeInViewport();
  await expect(contestant.button("Send the result back")).toBeInViewport();
});

test("a damaged link gets a plain message, and the match in play is left alone", async ({ page, host, contestant }) => {
  await store(page, host, JSON.parse(sampleText("match-v1.json")));
  const before = await contestant.stored();
  for (const address of [challenge().slice(0, -9), "match/#%E0<b>"]) {
    await page.goto(host.url(address));
    await expect(page.locator("main")).toContainText("It is cut short or damaged");
    await contestant.press("Go to your own match");
    await expect(contestant.button("Resume")).toBeVisible();
  }
  expect(await contestant.stored()).toEqual(before);
});

test("rounds that were played before do not count again", async ({ page, host, contestant }) => {
  for (const word of ["wolf", "wonderful"]) {
    await page.goto(host.url(challenge()));
    await contestant.press("Accept");
    for (let round = 1; round <= 5; round++) {
      await contestant.giveWord(word);
      await contestant.press(round < 5 ? "Next round" : "New match");
    }
    await contestant.press("Leave");
  }
  await expect(page.getByText("Best to beat: 16")).toBeVisible();
  await page.goto(host.url("stats/"));
  await expect(page.getByText("1 Matches played", { exact: true })).toBeVisible();
  await expect(page.getByText("0 Matches won", { exact: true })).toBeVisible();
});

test("a result asks before it is left unsent, and the name goes on to the next match", async ({
  page,
  host,
  contestant,
}) => {
  await page.goto(host.url(challenge()));
  await contestant.press("Accept");
  for (let round = 1; round <= 5; round++) {
    await contestant.giveWord("wonderful");
    if (round < 5) await contestant.press("Next round");
  }
  await page.getByLabel("Your name").fill("Bob");
  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
  });
  await contestant.press("Send the result back");
  for (const name of ["New match", "Play alone"]) {
    await contestant.press(name);
    await expect(page.getByRole("dialog", { name: "Leave without sending the result?" })).toBeVisible();
    await contestant.press("Go back");
  }
  await page.reload();
  await contestant.linkFrom("Send the result back");
  await page.reload();
  await contestant.press("Play alone");
  await expect(page.locator(".scores bdi")).toHaveText(["Bob"]);
});

test("a name that was given on one screen is on the others, in any tab", async ({ page, host, openTab }) => {
  await page.goto(host.url("match/"));
  await openOptions(page);
  await page.getByLabel("Name 1").fill("Bob");
  const other = await openTab(challenge());
  await expect(other.page.getByLabel("Your name")).toHaveValue("Bob");
  await other.page.getByLabel("Your name").fill("Robert");
  await other.press("Not now");
  await expect(other.page.getByLabel("Name 1")).toHaveValue("Robert");
});

test("a challenge that was left opens afresh, and says that it will not count", async ({ page, host, contestant }) => {
  await page.goto(host.url(challenge()));
  await contestant.press("Accept");
  await contestant.giveWord("");
  await expect(contestant.button("Next round")).toBeVisible();
  await contestant.press("New match", "Leave");
  await page.goto(host.url(challenge()));
  await expect(page.getByText("You have seen these rounds before")).toBeVisible();
  await contestant.press("Accept");
  await expect(contestant.status).toHaveText("Make your longest word");
});

test("typing goes on in the word box after a reload", async ({ page, host, contestant }) => {
  await page.goto(host.url(challenge()));
  await contestant.press("Accept");
  await page.keyboard.type("flo");
  await page.reload();
  await expect(contestant.word).toBeFocused();
  await page.keyboard.type("wer");
  await expect(contestant.word).toHaveValue("flower");
});

test("long names leave Submit in view on a sideways phone", async ({ page, host, contestant }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto(host.url(challenge(undefined, 30, "W".repeat(20))));
  await page.getByLabel("Your name").fill("Grandmother Winifred");
  await contestant.press("Accept");
  await expect(contestant.button("Submit")).toBeInViewport({ ratio: 1 });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a challenge opens with no network", async ({ page, host, contestant }) => {
    await visitAndInstall(page, host.url());
    host.stop();
    await page.goto(host.url(challenge()));
    await contestant.press("Accept");
    await contestant.giveWord("wolf");
    await expect(contestant.status).toContainText("Ann: 6 points");
  });
});
