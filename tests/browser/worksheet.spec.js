import { expect, test } from "./support/fixtures.js";
import { visitAndInstall } from "./support/offline.js";
import { printedPages } from "./support/print.js";
import { buildSite } from "./support/site.js";

/** The tiles and targets on the sheet, once it has that many puzzles. */
async function puzzlesOn(page, count) {
  await expect(page.locator(".question")).toHaveCount(count);
  return page.locator(".question").evaluateAll((questions) =>
    questions.map((question) => {
      const numbers = (selector) => [...question.querySelectorAll(selector)].map((each) => Number(each.textContent));
      return { rack: numbers("li"), targets: numbers("b") };
    }),
  );
}

const brief = ({ rack, targets }) => ({ rack, targets: targets.map(({ value }) => value) });
const queryOf = (page) => new URL(page.url()).search;

test("a run of days, past the horizon too, has the program's puzzles and answers", async ({ page, host, site }) => {
  await page.goto(host.url("worksheet/?from=2027-01-09&days=3&answers"));
  const days = ["2027-01-09", "2027-01-10", "2027-01-11"].map((date) => site.puzzle(date));
  expect(await puzzlesOn(page, 3)).toEqual(days.map(brief));
  await expect(page.locator(".question h3").first()).toHaveText(`#${days[0].number}, Sat 9 Jan 2027`);
  const symbols = { "+": "+", "-": "−", "*": "×", "/": "÷" };
  await expect(page.locator(".answer p")).toHaveText(
    days
      .flatMap(({ targets }) => targets.flatMap(({ way }) => way))
      .map(({ left, op, right, result }) => `${left} ${symbols[op]} ${right} = ${result}`),
  );
  await page.getByLabel("Answer key").uncheck();
  await puzzlesOn(page, 3);
  await expect(page.locator("main")).not.toContainText("=");
  expect(queryOf(page)).toBe("?from=2027-01-09&days=3");
});

test("with no query it is the coming week, and the address says so @smoke", async ({ page, host }) => {
  await page.goto(host.url("worksheet/"));
  await puzzlesOn(page, 5);
  expect(queryOf(page)).toBe("?from=2026-12-28&days=5");
});

test("weekends can be left out, and a link is sent without the answers", async ({ page, context, host }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(host.url("worksheet/?from=2027-01-08&days=3&answers"));
  await page.getByLabel("Leave out weekends").check();
  const headings = [/Fri 8 Jan/, /Mon 11 Jan/, /Tue 12 Jan/];
  await expect(page.locator(".question h3")).toHaveText(headings);
  await page.getByRole("button", { name: "Send link" }).click();
  await expect(page.getByRole("status")).toHaveText(/^Copied.* The link leaves out the answer key\.$/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(host.url("worksheet/?from=2027-01-08&days=3&weekends=no"));
  await page.goto(link);
  await expect(page.locator(".question h3")).toHaveText(headings);
  await page.getByLabel("Leave out weekends").uncheck();
  await expect(page.locator(".question h3")).toHaveText([/Fri/, /Sat/, /Sun/]);
  expect(queryOf(page)).toBe("?from=2027-01-08&days=3");
});

test("a random sheet gets a seed, and its link gives it again on any site", async ({ page, host }) => {
  await page.goto(host.url("worksheet/"));
  await page.getByLabel("Level").selectOption("Junior");
  const ten = await puzzlesOn(page, 10);
  expect(queryOf(page)).toMatch(/^\?level=junior&count=10&seed=\d{6}$/);
  await expect(page.locator("main")).not.toContainText("÷");

  host.sites = [buildSite({ level: "hard", seed: "another", first: "2026-12-01" })];
  await page.reload();
  expect(await puzzlesOn(page, 10)).toEqual(ten);
  await page.getByLabel("How many").fill("12");
  expect((await puzzlesOn(page, 12)).slice(0, 10)).toEqual(ten);
  await page.getByRole("button", { name: "New puzzles" }).click();
  expect((await puzzlesOn(page, 12)).slice(0, 10)).not.toEqual(ten);
});

test("a seed's puzzles never change", async ({ page, host }) => {
  await page.goto(host.url("worksheet/?level=junior&count=2&seed=a"));
  expect(await puzzlesOn(page, 2)).toEqual([
    { rack: [6, 5, 4, 2], targets: [11, 29, 50, 58] },
    { rack: [8, 7, 5, 3], targets: [12, 36, 50, 60] },
  ]);
});

test("an own puzzle shows its title as text, offline too", async ({ browser, host }) => {
  const files = { "content/puzzles.csv": "2027-03-14,3 1 4 1 5 9,31 314,<b>Pi</b> day" };
  host.sites = [buildSite({ files, first: "2026-12-01" })];
  const page = await browser.newPage({ serviceWorkers: "allow" });
  await visitAndInstall(page, host.url("faq/"));
  host.stop();
  await page.goto(host.url("worksheet/?from=2027-03-13&days=2&answers"));
  expect((await puzzlesOn(page, 2))[1]).toEqual({ rack: [3, 1, 4, 1, 5, 9], targets: [31, 314] });
  await expect(page.getByRole("heading", { name: "14 Mar 2027 · <b>Pi</b> day" })).toHaveCount(2);
  await page.close();
});

test("a day leads to the sheet from that day, and practice to its puzzle's", async ({ page, host, player }) => {
  const link = page.getByRole("main").getByRole("link", { name: "Worksheet", exact: true });
  await page.goto(host.url("puzzle/2026-12-20/"));
  await player.unfoldUses();
  await link.click();
  await puzzlesOn(page, 5);
  expect(queryOf(page)).toBe("?from=2026-12-20&days=5");

  await page.goto(host.url("practice/?tiles=8,2&targets=4,16&level=junior"));
  await player.unfoldUses();
  await link.click();
  await page.getByLabel("Answer key").check();
  await expect(page.locator(".answer p")).toHaveText(["No way. A tile is closest.", "8 × 2 = 16"]);
  await page.getByLabel("Daily puzzles").check();
  await puzzlesOn(page, 5);
  await page.getByLabel("The puzzle in this link").check();
  expect(await puzzlesOn(page, 1)).toEqual([{ rack: [8, 2], targets: [4, 16] }]);
});

test("a mistake is named, and leaves nothing to print", async ({ page, host }) => {
  for (const [query, message] of [
    ["from=2027-02-30", "must be a real date"],
    ["from=2001-01-01", "no puzzle before 9 August 2023"],
    ["from=9999-12-30", "no puzzle after 31 December 9999"],
    ["days=51", "days must be a whole number from 1 to 50"],
    ["count=2.5", "puzzles must be a whole number from 1 to 50"],
    ["level=tricky", "“tricky” is not a level"],
    ["tiles=4&targets=9", "2 to 6 tiles, not 1"],
    ["count=0", "puzzles must be"],
  ]) {
    await page.goto(host.url(`worksheet/?${query}`));
    await expect(page.getByRole("status")).toContainText(message);
    await expect(page.getByRole("button", { name: "Print" })).toBeDisabled();
  }
  await page.getByLabel("How many").fill("2");
  await puzzlesOn(page, 2);
  await page.getByLabel("How many").fill("x");
  await puzzlesOn(page, 0);
});

test("a sheet that does not load can be tried again, and Print waits for it", async ({ page, host }) => {
  host.refuses = (path) => path.includes("worker");
  await page.goto(host.url("worksheet/?count=50"));
  await expect(page.getByRole("status")).toContainText("did not load");
  host.refuses = undefined;
  await page.evaluate(() => {
    window.print = () => (window.printed = document.querySelectorAll(".question").length);
    document.querySelector("[role=status] button").click();
    document.querySelector("#nc_print").click();
  });
  await expect.poll(() => page.evaluate(() => window.printed)).toBe(50);
});

test("each page of the sheet is one of A4 or Letter, and the key starts another", async ({ page, host, player }) => {
  // German has the longest instructions.
  host.sites = [buildSite({ language: "de", first: "2026-12-01" })];
  for (const [level, count, pages] of [
    ["junior", 1, 1],
    ["junior", 8, 2],
    ["classic", 1, 1],
    ["classic", 7, 3],
  ]) {
    await page.goto(host.url(`worksheet/?level=${level}&count=${count}&seed=a&answers`));
    await puzzlesOn(page, count);
    for (const format of ["A4", "Letter"]) expect(await printedPages(page, format)).toBe(pages + 1);
  }
  await page.goto(host.url("puzzle/2026-12-20/"));
  expect(await printedPages(page, "Letter")).toBe(1);
  await page.evaluate(() => Object.assign(window, { print: () => (window.printed = true) }) && undefined);
  await player.unfoldUses();
  await page.getByRole("button", { name: "Drucken" }).click();
  await page.waitForFunction(() => window.printed);
  await expect(page.locator(".printout")).toContainText("Name:");
  expect(await printedPages(page, "Letter")).toBe(1);
});
