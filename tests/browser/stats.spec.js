import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { importSample, sampleText } from "./support/samples.js";
import { scratchFolder, writeFiles } from "./support/site.js";

const SAMPLE = sampleText("results-v1.json");

test.beforeEach(({ page, host }) => importSample(page, host));

test("the stats of the saved export", async ({ page }) => {
  const figures = { Played: "4", "Perfect days": "2", Average: "7.3", "Current streak": "3", "Best streak": "3" };
  for (const [label, value] of Object.entries(figures))
    await expect(page.getByLabel(label, { exact: true })).toHaveText(value);
  await expect(page.getByText("12 points: 2 days")).toBeAttached();
  const exactInRow = ({ cells }) => (cells[1].textContent * Number.parseInt(cells[2].textContent, 10)) / 100;
  const exactInAll = async () => {
    const rows = await page.locator("#nc_grades tr").all();
    const counts = await Promise.all(rows.map((row) => row.evaluate(exactInRow)));
    return Math.round(counts.reduce((sum, count) => sum + count, 0));
  };
  await expect.poll(exactInAll).toBe(9);
});

test("export and import are folded, unless a link asks for them or there is nothing else", async ({
  page,
  host,
  player,
}) => {
  const box = page.getByLabel("Paste exported results");
  await page.goto(host.url("stats/"));
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Days by points", "By difficulty", "Matches"]);
  await expect(box).toBeHidden();
  await page.goto(host.url("faq/"));
  await page.goto(host.url("stats/#nc_move"));
  await expect(box).toBeInViewport();
  await player.button("Erase all results").click();
  await player.button("Erase").click();
  await expect(page.getByText("Keep or move your results")).toBeFocused();
  await page.goto(host.url("stats/"));
  await expect(page.getByRole("main").getByRole("button")).toHaveText(["Import text", "Import file"]);
  await expect(page.getByRole("heading", { level: 2 })).toHaveCount(0);
});

test("an export as a file or as text comes back whole after an erase", async ({ page, context, player }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const before = await player.stored();
  const [download] = await Promise.all([page.waitForEvent("download"), player.button("Export file").click()]);
  await player.button("Copy as text").click();
  await expect(player.status).toContainText("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(readFileSync(await download.path(), "utf8")).toBe(copied);

  await player.button("Erase all results").click();
  await player.button("Keep them").click();
  expect(await player.stored()).toEqual(before);
  await player.button("Erase all results").click();
  await player.button("Erase").click();
  await expect(page.getByLabel("Played", { exact: true })).toBeHidden();
  expect(await player.stored()).toEqual({});

  await player.importText(copied);
  await expect(player.status).toContainText("Imported: 5 new days, 0 updated, 0 already here.");
  expect(await player.stored()).toEqual(before);
});

test("an import merges, and is safe to repeat in any wrapping", async ({ page, host, player, puzzle }) => {
  await page.goto(host.url());
  await player.solve(puzzle, 3);
  await page.goto(host.url("stats/"));
  const before = await player.stored();
  const mailed = SAMPLE.replace(/.{70}/g, "$&\r\n").replace(/"(\w+)":/g, "“$1”:");
  await player.importText(`Here you are:\n${mailed}\nSent from my phone`);
  await expect(player.status).toContainText("5 already here");
  await player.importText("");
  const buffer = Buffer.from(`\uFEFF${SAMPLE}`, "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "results.txt", mimeType: "text/plain", buffer });
  await expect(player.status).toContainText("5 already here");
  expect(await player.stored()).toEqual(before);
});

test("what an export could not read is taken if it now can be, and else counted", async ({ player }) => {
  const results = JSON.parse(SAMPLE);
  const unreadable = [JSON.stringify(results.days[3]).replaceAll("2026-12", "2026-11"), "{"];
  await player.importText(JSON.stringify({ ...results, unreadable }));
  await expect(player.status).toContainText(/1 new day.*1 record in it could not be read/);
});

test("a wrong import says why, and changes nothing", async ({ page, player }) => {
  const before = await player.stored();
  const otherDays = SAMPLE.replaceAll("2026-12", "2026-11");
  for (const [text, reason] of [
    ["hello", "not an export"],
    ["null", "not an export"],
    [otherDays.slice(0, 900), "cut short"],
    [otherDays.replace('"version":1', '"version":99'), "newer release"],
    [otherDays.replace('"hints":1', '"hints":"<b>"'), "Result 5 in it is damaged"],
  ]) {
    await player.importText(text);
    await expect(player.status).toContainText(reason);
    await expect(page.getByLabel("Paste exported results")).toHaveValue(text);
  }
  const folder = scratchFolder();
  writeFiles(folder, { "big.json": " ".repeat(20 * 2 ** 20 + 1) });
  await page.locator("input[type=file]").setInputFiles(`${folder}/big.json`);
  await expect(player.status).toContainText("limit of 20 MB");
  expect(await player.stored()).toEqual(before);
});

test("the calendar shows how each day went @smoke", async ({ page, host }) => {
  await page.goto(host.url("archive/"));
  await expect(page.getByText("4 of 1,235 played · 2 perfect")).toBeVisible();
  for (const [name, text] of [
    ["20 December 2026, on a different puzzle, begun", "20…"],
    ["21 December 2026, on a different puzzle, 0 points", "210 pts"],
    ["22 December 2026", "22"],
    ["23 December 2026, on a different puzzle, 12 points, perfect", "2312✓"],
    ["24 December 2026, on a different puzzle, 12 points, perfect, shortest throughout", "2412★"],
    ["25 December 2026, today, 5 points so far", "255 pts"],
  ]) {
    const withGrade = new RegExp(`^${name.replace("2026", "2026, (Gentle|Steady|Tough)")}$`);
    await expect(page.getByRole("link", { name: withGrade })).toHaveText(text);
  }
  await expect(page.getByRole("link", { name: "26 December 2026" })).toHaveCount(0);
  await page.getByRole("link", { name: "Next unplayed" }).click();
  await expect(page).toHaveURL(host.url("puzzle/2026-12-22/"));
  await page.goBack();
  await page.getByRole("link", { name: "Random day" }).click();
  await expect(page.getByLabel("Score")).toHaveText("0 / 12");
});
