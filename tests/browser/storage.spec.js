import { expect, test } from "./support/fixtures.js";
import { sampleText, store } from "./support/samples.js";
import { buildSite } from "./support/site.js";

const SAVED = JSON.parse(sampleText("storage-v1.json"));
const [DAY_KEY] = Object.keys(SAVED);

test("the saved sample of version 1 opens whole", async ({ page, host, player }) => {
  await store(page, host, SAVED);
  await page.goto(host.url());
  await expect(player.score).toHaveText("5 / 12");
  await player.button("Redo").click();
  await expect(player.working).toHaveText(["75 × 4 = 300", "300 + 9 = 309"]);
  await page.goto(host.url("practice/?tiles=75,9,7,4,4,3&targets=150"));
  await expect(player.score).toHaveText("3 / 3");
});

test("the saved sample of version 2 opens whole on a junior site", async ({ page, host, player }) => {
  host.sites = [buildSite({ level: "junior", first: "2026-12-01" })];
  await store(page, host, JSON.parse(sampleText("storage-v2.json")));
  await page.goto(host.url());
  await expect(player.score).toHaveText("3 / 12");
  await expect(player.working).toHaveText(["9 × 5 = 45"]);
  await player.step(45, "-", 8);
  await expect(player.score).toHaveText("6 / 12");
});

test("two tabs on one puzzle both catch up", async ({ openTab, puzzle }) => {
  const [one, two] = [await openTab(), await openTab()];
  await one.solve(puzzle, 0);
  await expect(two.score).toHaveText("3 / 12");
  await two.solve(puzzle, 1);
  await expect(one.score).toHaveText("6 / 12");
});

test("a tab that heard nothing of another still wipes out nothing", async ({ page, openTab, host, player, puzzle }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await page.goto(host.url());
  const other = await openTab();
  await other.solve(puzzle, 1);
  await other.page.close();
  await expect(player.score).toHaveText("0 / 12");
  await player.solve(puzzle, 0);
  await page.reload();
  await expect(player.score).toHaveText("6 / 12");
});

test("two tabs on two puzzles keep both", async ({ openTab, site, puzzle, stats }) => {
  const [one, two] = [await openTab(), await openTab("puzzle/2026-12-01/")];
  await one.solve(puzzle, 0);
  await two.solve(site.puzzle("2026-12-01"), 0);
  expect((await stats()).played).toBe(2);
});

for (const [kind, text] of [
  ["corrupt", '{"version":1,"date":'],
  ["from a newer release", SAVED[DAY_KEY].replace('"version":1', '"version":2')],
]) {
  test(`a record that is ${kind} is left as it is, and play goes on`, async ({ page, host, player, puzzle }) => {
    const otherDay = [DAY_KEY, SAVED[DAY_KEY]].map((part) => part.replaceAll("12-25", "12-24"));
    await store(page, host, Object.fromEntries([[DAY_KEY, text], otherDay]));
    await page.goto(host.url());
    await expect(page.getByRole("alert")).toContainText("kept aside");
    await player.solve(puzzle, 0);
    await page.reload();
    await expect(player.score).toHaveText("3 / 12");
    expect((await player.stored())[DAY_KEY]).toBe(text);
    await page.goto(host.url("stats/"));
    await expect(page.getByLabel("Played", { exact: true })).toHaveText("2");
    await expect(page.getByText("1 stored record, damaged or from a newer release")).toBeVisible();
  });
}

for (const [kind, spoil] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${kind}, play goes on with one notice`, async ({ page, host, player, puzzle }) => {
    await page.addInitScript(spoil);
    await page.goto(host.url());
    await player.solve(puzzle, 0, 1);
    await expect(player.score).toHaveText("6 / 12");
    await expect(page.getByRole("alert")).toHaveText([/not being saved/]);
    await player.button("Export them").click();
    await expect(page.getByLabel("Text to copy")).toHaveValue(/"date":"2026-12-25"/);
  });
}

test("a new seed keeps old results in the stats, and off the new rack", async ({ page, host, player, stats }) => {
  await store(page, host, SAVED);
  host.sites = [buildSite({ seed: "other", first: "2026-12-01" })];
  await page.goto(host.url());
  await expect(player.numbers).toHaveText(host.sites[0].puzzle().rack.map(String));
  await expect(player.score).toHaveText("0 / 12");
  expect((await stats()).played).toBe(1);
});

test("persistent storage is asked for on the third day of play", async ({ page, host, site, player }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.askedToPersist = true;
    };
  });
  const asked = [];
  for (const date of ["2026-12-25", "2026-12-26", "2026-12-27"]) {
    await page.clock.setSystemTime(`${date}T09:00:00Z`);
    await page.goto(host.url());
    await player.solve(site.puzzle(date), 0, 1, 2, 3);
    await expect(page.getByText("Flawless")).toBeVisible();
    asked.push(await page.evaluate(() => !!window.askedToPersist));
  }
  expect(asked).toEqual([false, false, true]);
});

test("an installed copy that starts empty offers to bring results in", async ({ page, host, player, puzzle }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.goto(host.url());
  await page.getByRole("link", { name: "Bring your results here" }).click();
  await expect(page.getByLabel("Paste exported results")).toBeInViewport();
  await page.goto(host.url());
  await player.solve(puzzle, 0);
  await page.reload();
  await expect(player.score).toHaveText("3 / 12");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
