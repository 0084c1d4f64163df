import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { installRelease, visitAndInstall } from "./support/offline.js";
import { sampleText } from "./support/samples.js";
import { buildSite } from "./support/site.js";

test.use({ serviceWorkers: "allow" });

const cacheNames = (page) => page.evaluate(() => caches.keys());

test("after one visit, everything works with the server gone", async ({ page, host, site, player, puzzle }) => {
  await visitAndInstall(page, host.url("puzzle/2026-12-25/"));
  host.stop();
  expect(host.requests.length).toBeLessThan(60);
  expect(host.requests.filter((request) => !request.isFound)).toEqual([]);

  await page.goto(host.url());
  await player.button("Hint").click();
  await expect(player.status).toContainText("Can you make");
  await player.solve(puzzle, 0);
  await page.goto(host.url("archive/2024/"));
  await page.getByRole("link", { name: "29 February 2024" }).click();
  await expect(player.numbers).toHaveText(site.puzzle("2024-02-29").rack.map(String));
  await page.goto(host.url("stats/"));
  await expect(page.getByLabel("Played", { exact: true })).toHaveText("1");
  await page.goto(host.url("practice/"));
  await expect(player.numbers).toHaveCount(6);
  await page.goto(host.url("faq/"));
  await expect(page.getByRole("heading", { name: "Can I play offline?" })).toBeVisible();
  await page.clock.setSystemTime("2026-12-26T07:00:00Z");
  await page.goto(host.url());
  await expect(player.numbers).toHaveText(site.puzzle("2026-12-26").rack.map(String));
});

test("after one visit to the home page, a match works offline", async ({ page, host, contestant }) => {
  await visitAndInstall(page, host.url());
  host.stop();
  await page.goto(host.url("match/"));
  await contestant.press("One player");
  await contestant.drawLetters("lufrednow");
  await contestant.giveWord("flower");
  await expect(contestant.score).toHaveText("6");
  await page.getByRole("link", { name: "Word list licence" }).click();
  await expect(page.getByText("Kevin Atkinson")).toBeVisible();
});

test("offline, every address gets a page of the site", async ({ page, host }) => {
  await visitAndInstall(page, host.url());
  host.stop();
  for (const [address, text] of [
    ["archive/2025", "Puzzles of 2025"],
    ["archive/2030/", "Puzzles of 2030"],
    ["stats", "Keep or move your results"],
    ["no/such/page", "You are offline"],
  ]) {
    await page.goto(host.url(address));
    await expect(page.getByText(text)).toBeVisible();
  }
});

test("an owner's picture and colours work offline, whatever the picture is called", async ({ page, host }) => {
  const files = {
    "content/club.md": "![Badge](assets/badge-1700000000.svg)",
    "content/static/assets/badge-1700000000.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="37" height="9"/>',
    "content/static/custom.css": ":root { --paper: rgb(1, 2, 3) }",
  };
  host.sites = [buildSite({ files, first: "2026-12-01" })];
  await visitAndInstall(page, host.url());
  host.stop();
  await page.goto(host.url("club/"));
  await expect(page.getByAltText("Badge")).toHaveJSProperty("naturalWidth", 37);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(1, 2, 3)");
});

test("a connection that hangs gives way to the kept site", async ({ page, host, player }) => {
  await visitAndInstall(page, host.url());
  host.hangs = true;
  await page.goto(host.url());
  await expect(player.numbers).toHaveCount(6);
});

test("the browser finds the site fit to install", async ({ page, context, host }) => {
  await visitAndInstall(page, host.url());
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ id: "/chain/", start_url: "/chain/", display: "standalone" });
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a release leaves an open tab working, and reaches the next visit", async ({ page, context, host, player }) => {
  await visitAndInstall(page, host.url());
  await player.step(9, "-", 7);
  const [oldCache] = await cacheNames(page);
  // The new release has another worker, so the open tab's is gone from the server.
  const worker = `${readFileSync(new URL("../../templates/js/entries/worker.js", import.meta.url))}\nself.release = 2;`;
  const files = { "content/site.toml": 'title = "Renamed"', "templates/js/entries/worker.js": worker };
  host.sites = [buildSite({ files })];
  const later = await context.newPage();
  await later.goto(host.url());
  await expect(later).toHaveTitle("Renamed");
  await installRelease(later);
  expect(await cacheNames(later)).toHaveLength(2);
  await later.reload();

  await player.button("Hint").click();
  await expect(player.status).toContainText("Try 2 × 75");

  await later.close();
  await expect(async () => {
    await page.reload();
    await expect.poll(() => cacheNames(page), { timeout: 1000 }).not.toContain(oldCache);
  }).toPass();
  host.stop();
  await page.reload();
  await expect(page).toHaveTitle("Renamed");
  await expect(player.working).toHaveText(["9 − 7 = 2"]);
});

test("two sites on one origin leave each other alone", async ({ page, host, player, puzzle, stats }) => {
  host.sites.push(buildSite({ base: "/", first: "2026-12-01" }));
  await visitAndInstall(page, host.url());
  await player.solve(puzzle, 0);
  await visitAndInstall(page, `${host.origin}/stats/`);
  await expect(page.getByText("this page comes to life")).toBeVisible();
  await player.importText(sampleText("results-v1.json"));
  await player.button("Erase all results").click();
  await player.button("Erase").click();
  await page.reload();
  host.stop();
  expect((await stats()).played).toBe(1);
  expect((await stats(`${host.origin}/stats/`)).played).toBe(0);
});
