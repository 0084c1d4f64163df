// A file that hangs, and never fails, must not leave a page blank or waiting for ever.

import { expect, test } from "./support/fixtures.js";

const isWorker = (path) => path.includes("worker");
const isWorkerRequest = (request) => isWorker(request.url());
const isDayPage = (path) => path.includes("/puzzle/");
const isLateScript = (path) => /extras-\w+\.js/.test(path);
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

test("Finish still asks its question when the steps before it are answered late", async ({ page, host, player }) => {
  const letThrough = await holdBack(page, isLateScript);
  await page.goto(host.url());
  await expect(player.numbers).toHaveCount(6);
  await page.keyboard.type("75+9+7+4+4f");
  letThrough();
  await player.button("Give up").click({ timeout: 10_000 });
  await expect(player.button("Play again")).toBeVisible();
});

test("what waits for a late script is answered in the order that it was asked", async ({ page, host, player }) => {
  host.hangsOn = null;
  const letThrough = await holdBack(page, isLateScript);
  await page.clock.pauseAt("2026-12-25T10:00:00Z");
  await page.goto(host.url("practice/?tiles=75,4,7,3,2,1&targets=307&clock=30"));
  await expect(player.numbers).toHaveCount(6);
  await page.clock.runFor(29_000);
  await page.keyboard.type("75*4-1-2-3\n");
  await page.clock.runFor(2000);
  letThrough();
  await expect(player.status).toHaveText("Time’s up: 1 point.");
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
  const letThrough = await holdBack(page, isLateScript);
  await page.goto(host.url());
  await player.button("Hint").click();
  await player.tabs.last().click();
  letThrough();
  await player.finish("Keep trying");
  expect(await player.stored()).toEqual({});
});

test("a day finished with no connection is scored, and gets its summary once there is one", async ({
  page,
  context,
  host,
  player,
  puzzle,
}) => {
  await page.goto(host.url("puzzle/2026-12-25/"));
  await context.setOffline(true);
  await player.typeDay(puzzle);
  await expect(player.score).toHaveText("12 / 12");
  await expect(player.status).toContainText("did not load");
  await context.setOffline(false);
  await expect(page.getByText("Flawless")).toBeVisible();
  await expect(player.status).not.toContainText("did not load");
});

test.describe("a notice whose script did not load is shown once it does", () => {
  test("a new day, after sleeping through midnight with the script on its way", async ({ page, host, player }) => {
    await page.clock.pauseAt("2026-12-25T23:58:00Z");
    host.hangsOn = isLateScript;
    await page.goto(host.url());
    const isAsking = page.waitForRequest((request) => isLateScript(request.url()));
    await player.step(75, "*", 9);
    await isAsking;
    await page.clock.fastForward("05:00");
    host.hangsOn = null;
    await page.clock.resume();
    await expect(page.getByRole("link", { name: "Play today’s puzzle" })).toBeVisible();
  });

  test("a new day, after waking with no connection", async ({ page, context, host }) => {
    await page.clock.pauseAt("2026-12-25T23:58:00Z");
    await page.goto(host.url("puzzle/2026-12-25/"));
    await context.setOffline(true);
    const hasFailed = page.waitForEvent("requestfailed", (request) => isLateScript(request.url()));
    await page.clock.fastForward("05:00");
    await hasFailed;
    await context.setOffline(false);
    await expect(page.getByRole("link", { name: "Play today’s puzzle" })).toBeVisible();
  });

  test("why a day is closed", async ({ page, host }) => {
    host.refuses = isLateScript;
    const isRefused = page.waitForResponse((response) => isLateScript(response.url()));
    await page.goto(host.url("puzzle/2026-12-26/"));
    await isRefused;
    host.refuses = null;
    await expect(page.getByText("This puzzle opens on 26 December 2026")).toBeVisible();
  });
});
