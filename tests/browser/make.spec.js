import { expect, test } from "./support/fixtures.js";
import { buildSite } from "./support/site.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const cell = (page, value) =>
  page.getByRole("group", { name: "Map" }).getByRole("button", { name: new RegExp(`^${value},`) });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("main").getByRole("link", { name, exact: true });
const box = (page, name) => page.getByRole("textbox", { name });
const line = (page) => box(page, "puzzles.csv");
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("tiles and up to four targets make a puzzle to play, send and print @smoke", async ({ page, host, player }) => {
  await page.goto(host.url("make/"));
  await expect(link(page, "Play this")).toBeDisabled();
  await page.getByLabel("Level").selectOption("Junior");
  await expect(button(page, "25")).toHaveCount(0);
  for (const tile of "9854") await button(page, tile).click();
  await expect(page.getByRole("heading", { name: "11 to 60" })).toBeVisible();
  for (const target of [37, 20, 29, 51, 12]) await cell(page, target).click();
  await expect(page.getByRole("status")).toContainText("4 targets is the most");
  await cell(page, 51).click();
  await button(page, "29, 2 steps. Remove it").click();
  await box(page, "Title").fill("Week <1> & 2");

  await page.reload();
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["20", "37"]);
  await button(page, "Send link").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await clipboard(page)).toBe(
    host.url("practice/?tiles=9,8,5,4&targets=20,37&level=junior&title=Week+%3C1%3E+%26+2"),
  );
  await link(page, "Worksheet").click();
  await expect(page.getByRole("heading", { name: "Week <1> & 2" })).toBeVisible();
  await page.goBack();
  await link(page, "Play this").click();
  await expect(player.tabs).toHaveCount(2);
  await expect(button(page, "Divide")).toHaveCount(0);
  await player.unfoldUses();
  await link(page, "Make a puzzle").click();
  await expect(box(page, "Tiles")).toHaveValue("9 8 5 4");
  await expect(page.getByLabel("Level")).toHaveValue("junior");
});

test("the program reads the line back, whatever its title", async ({ page, host }) => {
  const titles = ['Pi, the "best" day', "=1+1", "a; b | c", "#1 « été » 🎉", ""];
  const lines = [];
  await page.goto(host.url("make/?tiles=3,1,4,1,5,9&targets=31,314"));
  for (const [i, title] of titles.entries()) {
    await box(page, "Title").fill(title);
    await page.getByLabel("Date").fill(`2027-03-1${i}`);
    await button(page, "Copy line").click();
    await expect(page.getByText("Copied")).toBeVisible();
    lines.push(await clipboard(page));
  }
  const files = { "content/puzzles.csv": ["date,tiles,targets,title", ...lines].join("\n") };
  const site = buildSite({ files, first: "2026-12-01" });
  for (const [i, title] of titles.entries()) {
    const day = site.puzzle(`2027-03-1${i}`);
    expect([day.rack, day.targets.map(({ value }) => value), day.title ?? ""]).toEqual([
      [3, 1, 4, 1, 5, 9],
      [31, 314],
      title,
    ]);
  }
  host.sites = [site];
  await page.reload();
  await expect(page.getByText("That date has a line already")).toBeVisible();
});

test("there is no line that the build would refuse", async ({ page, host }) => {
  host.sites = [buildSite({ level: "junior", first: "2026-12-01" })];
  for (const [query, message] of [
    ["tiles=8,2&targets=4&level=classic", "4 cannot be made with + − ×"],
    ["tiles=8,2&targets=16&date=2026-11-30", "Choose a date from 1 December 2026 on"],
    ["tiles=8,2&targets=8", "already a tile"],
    ["tiles=8,x&targets=16", "“x” cannot be a tile"],
    ["tiles=1,2,3,4,5,6,7&targets=16", "2 to 6 tiles, not 7"],
    ["tiles=8,2&targets=3,4,5,6,7", "1 to 4 targets, not 5"],
  ]) {
    await page.goto(host.url(`make/?${query}`));
    await expect(page.getByText(message).first()).toBeVisible();
    await expect(line(page)).toHaveValue("");
    await expect(button(page, "Copy line")).toBeDisabled();
  }
  await box(page, "Targets").fill("16 16 10");
  await expect(line(page)).toHaveValue("2026-12-26,8 2,16 10,");
});

test("the map has the site's signs, and shows a wide range a thousand at a time", async ({ page, host }) => {
  const files = { "content/site.toml": '[rules]\nops = "+-*"\ntarget_range = [101, 9999]\nceiling = 10000' };
  host.sites = [buildSite({ files, first: "2026-12-20" })];
  await page.goto(host.url("make/?tiles=100,75,3"));
  await cell(page, 175).click();
  await page.getByLabel("Numbers shown").selectOption("2000 to 2999");
  // With division, 100 × 75 ÷ 3 would make this.
  await expect(cell(page, 2500)).toHaveAccessibleName("2500, no way");
  await page.getByLabel("Numbers shown").selectOption("7000 to 7999");
  await cell(page, 7503).click();
  await expect(box(page, "Targets")).toHaveValue("175 7503");
  await page.keyboard.press("ArrowLeft");
  await expect(cell(page, 7502)).toBeFocused();
});

test("a search that does not load can be tried again", async ({ page, host }) => {
  host.refuses = (path) => path.includes("worker");
  await page.goto(host.url("make/?tiles=75,4,7&targets=307"));
  await expect(page.getByRole("status")).toContainText("did not load");
  host.refuses = undefined;
  await button(page, "Try again").click();
  await expect(cell(page, 307)).toHaveAttribute("aria-pressed", "true");
  await expect(line(page)).toHaveValue(/,75 4 7,307,$/);
});

test("the solver offers to play what the board can, and sends its link", async ({ page, host }) => {
  for (const [rules, level] of [
    ["", ""],
    ["&ops=%2B-*", "&level=junior"],
    ["&ops=*", null],
    ["&fractions", null],
    ["&use-all", null],
  ]) {
    await page.goto(host.url(`solver/?tiles=75,4,7&target=307${rules}`));
    await expect(button(page, "Send link")).toBeVisible();
    const addresses = await link(page, "Play this").evaluateAll((links) => links.map(({ href }) => href));
    expect(addresses).toEqual(level === null ? [] : [host.url(`practice/?tiles=75,7,4&targets=307${level}`)]);
  }
  await button(page, "Send link").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await clipboard(page)).toBe(page.url());
  await page.goto(host.url("solver/?tiles=75,4,7"));
  await link(page, "Make a puzzle").click();
  await expect(box(page, "Tiles")).toHaveValue("75 7 4");
});

test("the line says when its day has other rules than the level", async ({ page, host }) => {
  await page.goto(host.url("make/?tiles=8,2&targets=16&level=junior"));
  await expect(page.getByRole("status")).toContainText("Its signs are + − ×.");
  await expect(page.getByText("the site’s scoring and signs, + − × ÷,")).toBeVisible();
  await page.getByLabel("Level").selectOption("Classic");
  await expect(line(page)).toHaveValue(/,8 2,16,$/);
  await expect(page.getByText("the site’s scoring")).toHaveCount(0);
});

test("the date field has room for its year", async ({ page, host }) => {
  await page.goto(host.url("make/"));
  for (const width of [320, 1280]) {
    await page.setViewportSize({ width, height: 700 });
    const spare = await page.getByLabel("Date").evaluate((input) => {
      const given = input.offsetWidth;
      input.style.width = "max-content";
      const needed = input.offsetWidth;
      input.style.width = "";
      return given - needed;
    });
    expect(spare).toBeGreaterThanOrEqual(0);
  }
});

test("a game's maker follows the date's rules, and its line reaches that game", async ({ page, host }) => {
  const settings = '[games.mini]\nlevel = "easy"\n[[games.mini.schedule]]\non = 2027-01-05\nlevel = "junior"';
  const build = (files) => buildSite({ first: "2026-12-20", files: { "content/site.toml": settings, ...files } });
  host.sites = [build()];
  await page.goto(host.url("make/?game=mini&tiles=9,8,5,4"));
  await box(page, "Targets").fill("1,250");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("could be one number or several");
  await box(page, "Targets").fill("20");
  await expect(page.getByLabel("Level")).toHaveValue("easy");
  await expect(link(page, "Play this")).toHaveAttribute("href", /\?game=mini&tiles=9,8,5,4&targets=20$/);

  await page.getByLabel("Date").fill("2027-01-05");
  await expect(page.getByLabel("Level")).toHaveValue("junior");
  await expect(page.getByRole("heading", { name: "11 to 60" })).toBeVisible();
  await expect(link(page, "Worksheet")).toHaveAttribute("href", /\?game=mini&.*&date=2027-01-05$/);
  await expect(line(page)).toHaveValue("2027-01-05,9 8 5 4,20,,mini");
  const site = build({ "content/puzzles.csv": `date,tiles,targets,title\n${await line(page).inputValue()}` });
  expect(site.puzzle("2027-01-05", "mini").rack).toEqual([9, 8, 5, 4]);
  expect(site.puzzle("2027-01-05").rack).toHaveLength(6);
});

test("a date alone fills in its puzzle, and another draw has the grade that the site then gives it", async ({
  page,
  host,
}) => {
  const build = (row) =>
    buildSite({ first: "2026-12-20", files: { "content/puzzles.csv": `date,tiles,targets,title\n${row}` } });
  host.sites = [build("2027-01-05,9 8 5 4,20,Ours")];
  await page.goto(host.url("make/?date=2027-01-05"));
  await expect(line(page)).toHaveValue("2027-01-05,9 8 5 4,20,Ours");
  await expect(page.getByText("In place of the puzzle for 5 January 2027.")).toBeVisible();

  await button(page, "Other draws").click();
  const draws = page.getByRole("group", { name: "Other draws" }).getByRole("button");
  await expect(draws.first()).toHaveText("9 8 5 4 20 Gentle");
  const draw = draws.last();
  await draw.click();
  await expect(draw).toHaveAttribute("aria-pressed", "true");
  await expect(line(page)).toHaveValue(/^2027-01-05,(\d+ ){5}\d+,(\d+ ){3}\d+,Ours$/);
  const { grade } = build(await line(page).inputValue()).puzzle("2027-01-05");
  await expect(draw).toContainText(grade, { ignoreCase: true });
  await page.getByLabel("Date").fill("2027-01-06");
  await expect(draws).toHaveCount(0);

  await button(page, "Clear").click();
  await page.reload();
  await expect(page).toHaveURL(/\?tiles=&/);
  await expect(box(page, "Tiles")).toHaveValue("");
});
