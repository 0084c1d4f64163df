// A file that hangs, and never fails, must not leave a page blank or waiting for ever.

import { expect, test } from "./support/fixtures.js";
import { visitAndInstall } from "./support/offline.js";
import { buildSite } from "./support/site.js";

const isWorker = (path) => path.includes("worker");
const isWorkerRequest = (request) => isWorker(request.url());
const isDayPage = (path) => path.includes("/puzzle/");
const A_LONG_WAIT = 20_000;

/** Keeps some files from arriving, and gives the function that lets them through. */
async function holdBack(page, isHeld) {
  let letThrough;
  const isFree = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(
    (url) => isHeld(url.pathname),
    (route) => isFree.then(() => route.continue()),
  );
  return letThrough;
}

test.beforeEach(({ host }) => {
  host.hangsOn = isWorker;
});

for (const address of ["?date=2026-12-01", "practice/"]) {
  test(`/${address} says that it is loading, and then that it failed`, async ({ page, host, player }) => {
    host.hangsOn = (path) => isWorker(path) || isDayPage(path);
    await page.goto(host.url(address));
    await expect(page.getByText("Loading the puzzle")).toBeVisible();
    await page.clock.runFor(A_LONG_WAIT);
    await expect(page.getByText("This puzzle did not load")).toBeVisible();
    host.hangsOn = null;
    await player.button("Try again").click();
    await expect(player.numbers).toHaveCount(6);
  });
}

test("the home page takes a slow day's page while the worker hangs", async ({ page, host, player }) => {
  const letThrough = await holdBack(page, isDayPage);
  await page.goto(host.url());
  await page.clock.runFor(3000);
  letThrough();
  await expect(player.numbers).toHaveCount(6);
});

test("Hint gives up, and can be tried again", async ({ page, host, player }) => {
  await page.goto(host.url());
  await player.step(75, "*", 9);
  const isAsking = page.waitForRequest(isWorkerRequest);
  await player.button("Hint").click();
  await isAsking;
  await expect(player.status).toHaveText("Looking for a hint…");
  await page.clock.runFor(A_LONG_WAIT);
  await expect(player.status).toContainText("did not load");
  host.hangsOn = null;
  await player.button("Hint").click();
  await expect(player.status).toContainText("Undo 1 step");
});

test("a numbers round offers to try again", async ({ page, host, contestant }) => {
  await page.goto(host.url("match/"));
  await contestant.reachNumbersRound(150);
  await contestant.giveSum("9-7*75");
  await page.clock.runFor(A_LONG_WAIT);
  host.hangsOn = null;
  await contestant.press("Retry");
  await expect(contestant.score).toHaveText("10");
});

test("a hint that is slow to load lapses when the target changes", async ({ page, host, player }) => {
  host.hangsOn = null;
  const letThrough = await holdBack(page, isWorker);
  await page.goto(host.url());
  await player.step(75, "*", 9);
  await player.button("Hint").click();
  await player.tabs.last().click();
  letThrough();
  // The worker answers in order, so the hint has come back once this target's rating has.
  await player.finish("Give up");
  await expect(page.getByText(/\d+ ways?/)).toBeVisible();
  expect(JSON.stringify(await player.stored())).not.toContain("told");
});

test("once a day's page has opened, no move, verdict, summary or notice needs the network", async ({
  page,
  context,
  host,
  player,
  puzzle,
}) => {
  await page.goto(host.url("puzzle/2026-12-25/"));
  await context.setOffline(true);
  await page.keyboard.type("f");
  await player.button("Keep trying").click();
  await player.solve(puzzle, 0, 1, 2, 3);
  await expect(player.status).toContainText("All finished");
  await expect(page.getByText("Flawless")).toBeVisible();
  await page.clock.fastForward("24:00:00");
  await expect(page.getByRole("link", { name: "Play today’s puzzle" })).toBeVisible();
});

test.describe("a returning player, whose cached site lacks the owner's new puzzle,", () => {
  test.use({ serviceWorkers: "allow" });
  const OWN_RACK = ["9", "8", "5"];
  let letThrough;

  test.beforeEach(async ({ page, host, player }) => {
    host.hangsOn = null;
    await visitAndInstall(page, host.url("faq/"));
    const files = { "content/puzzles.csv": "date,tiles,targets,title\n2026-12-25,9 8 5,77,Class 4" };
    host.sites = [buildSite({ first: "2026-12-01", files })];
    host.refuses = (path) => !isDayPage(path);
    letThrough = await holdBack(page, isDayPage);
    await page.goto(host.url());
    await expect(player.numbers).toHaveCount(6);
  });

  test("gets it when the day's page arrives, and at once after a reload", async ({ page, host, player }) => {
    letThrough();
    await expect(player.numbers).toHaveText(OWN_RACK);
    await expect(page.getByRole("heading", { name: "Class 4" })).toBeVisible();
    await page.keyboard.type("9*8+5\n");
    await expect(player.score).toHaveText("3 / 3");
    expect(Object.keys(await player.stored())).toHaveLength(1);
    host.hangsOn = isDayPage;
    await page.reload();
    await expect(player.score).toHaveText("3 / 3");
  });

  test("is offered it after a move", async ({ player }) => {
    await player.step(75, "*", 9);
    letThrough();
    await expect(player.button("Play the new one")).toBeVisible();
    await expect(player.working).toHaveText(["75 × 9 = 675"]);
    await player.button("Play the new one").click();
    await expect(player.numbers).toHaveText(OWN_RACK);
  });
});
