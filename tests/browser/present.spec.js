import { expectAccessible, expectNothingCutOff } from "./support/checks.js";
import { test as base, expect } from "./support/fixtures.js";
import { visitAndInstall } from "./support/offline.js";
import { Player, wayText } from "./support/player.js";
import { buildSite } from "./support/site.js";

const DAY = "puzzle/2026-12-25/";
const LONG = "practice/?tiles=1000000,999999,99998,7777,13,1&targets=999999937,123456789,1000000000,987654321";

/** Presents as a teacher would. The clock stands still, so that a test decides how quick each press is. */
class Teacher {
  constructor(page) {
    this.page = page;
    this.opener = page.locator("[data-use=present]");
    this.board = page.getByRole("dialog");
    this.target = this.board.locator(".aim");
    this.tiles = this.board.getByRole("list", { name: "Numbers" }).getByRole("listitem");
    this.steps = this.board.locator(".reveal li");
    this.timer = this.board.getByRole("timer");
  }

  button(name) {
    return this.board.getByRole("button", { name, exact: true });
  }

  async open(address) {
    if (address) await this.page.goto(address);
    await new Player(this.page).unfoldUses();
    await this.opener.click();
    await expect(this.board).toBeVisible();
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 5000);
  }

  /** Presses each key, with a second's thought before it. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.clock.runFor(1000);
      await this.page.keyboard.press(key);
    }
  }

  isFullScreen() {
    return this.page.evaluate(() => !!document.fullscreenElement);
  }
}

const test = base.extend({ teacher: ({ page }, use) => use(new Teacher(page)) });
test.use({ viewport: { width: 1024, height: 768 } });

test("Next alone walks through a lesson, and nothing is recorded @smoke", async ({ host, teacher, player, puzzle }) => {
  await teacher.open(host.url());
  await expect(teacher.board.getByRole("heading", { level: 2 })).toHaveText("Number chain #1235, Fri 25 Dec 2026");
  const keys = ["PageDown", "ArrowRight", "Space", "ArrowDown", "Enter"];
  for (const { value, way } of puzzle.targets) {
    await expect(teacher.target).toHaveText(`${value}`);
    for (const count of way.keys()) {
      await expect(teacher.steps).toHaveText(wayText(way.slice(0, count)));
      await teacher.press(keys[count]);
    }
    await expect(teacher.board.getByRole("status")).toHaveText(wayText(way).at(-1));
    await teacher.press("PageDown");
  }
  await expect(teacher.button("The end")).toBeDisabled();
  await teacher.press("PageUp", "ArrowLeft");
  await expect(teacher.steps).toHaveCount(3);
  await teacher.press("Home");
  await expect(teacher.target).toHaveText("150");
  await expect(teacher.steps).toHaveCount(0);
  expect(await player.stored()).toEqual({});
});

test("the whole rack is shown, with each step's tiles marked, and no key reaches the game", async ({
  page,
  host,
  teacher,
  player,
}) => {
  await page.goto(host.url(DAY));
  await player.step(75, "+", 9);
  const before = await player.stored();
  await teacher.open();
  await expect(teacher.tiles).toHaveText(["75", "9", "7", "4", "4", "3"]);
  await teacher.press("Backspace", "Control+z", "h", "f", "+", "7", "4", "Space", "Space");
  await expect(teacher.steps).toHaveText(["9 + 4 = 13", "13 × 75 = 975"]);
  const marks = await teacher.tiles.evaluateAll((tiles) => tiles.map((tile) => tile.dataset.line ?? "-"));
  expect(marks.join("")).toBe("21-1--");
  await expect(teacher.board.locator(".latest")).toHaveText(["75"]);
  await teacher.press("Escape");
  await expect(teacher.opener).toBeFocused();
  await expect(player.number(84, true)).toBeVisible();
  expect(await player.stored()).toEqual(before);
});

test("a held key, a double press or going back gives no answer away", async ({ page, host, teacher }) => {
  await teacher.open(host.url(DAY));
  for (const [i, key] of ["PageDown", "Enter"].entries()) {
    for (let repeat = 0; repeat < 4; repeat++) {
      await page.keyboard.down(key);
      await page.clock.runFor(1000);
    }
    await page.keyboard.up(key);
    await expect(teacher.steps).toHaveCount(i + 1);
  }
  await teacher.button("Next target").dblclick();
  await page.keyboard.press("PageDown");
  await expect(teacher.target).toHaveText("656");
  await expect(teacher.steps).toHaveCount(0);
  await teacher.button("967").click();
  await teacher.press("PageUp");
  await expect(teacher.target).toHaveText("934");
  await expect(teacher.steps).toHaveCount(0);
  // Space means Next, whatever was clicked last.
  await teacher.press("Space");
  await expect(teacher.steps).toHaveCount(1);
});

test("the timer waits behind a blank screen, and reveals nothing", async ({ page, host, teacher }) => {
  await teacher.open(host.url(DAY));
  await expect(teacher.timer).toBeHidden();
  await teacher.board.getByRole("combobox", { name: "Timer" }).selectOption("0:30");
  await teacher.button("Pause").click();
  await teacher.press("t", "b");
  await expect(teacher.target).toBeHidden();
  await page.clock.runFor(60_000);
  await teacher.press("PageDown");
  await expect(teacher.timer).toHaveText("0:29");
  await page.clock.runFor(40_000);
  await expect(teacher.timer).toHaveText("Time’s up");
  await expect(teacher.steps).toHaveCount(0);

  await teacher.press("PageDown", "PageDown", "PageDown", "PageDown");
  await page.keyboard.press("PageDown");
  await teacher.press(".", ".");
  await expect(teacher.target).toHaveText("656");
  await expect(teacher.timer).toHaveText("0:29");
  await expect(teacher.steps).toHaveCount(0);
});

test("the timer stays in sight beside the answer, and says when time is up", async ({ page, host, teacher }) => {
  await teacher.open(host.url(DAY));
  await teacher.board.getByRole("combobox", { name: "Timer" }).selectOption("0:30");
  await teacher.press("PageDown", "PageDown", "t");
  await expect(teacher.steps).toHaveCount(1);
  await page.clock.runFor(40_000);
  await teacher.press("PageDown");
  await expect(teacher.steps).toHaveCount(2);
  await expect(teacher.timer).toHaveText("Time’s up");
  await expect(teacher.timer).toBeInViewport({ ratio: 1 });
  await expectNothingCutOff(page);
});

test("practice's own clock waits behind the board", async ({ page, host, teacher, player }) => {
  await teacher.open(host.url("practice/?tiles=50,7,3&targets=54&clock=30"));
  await page.clock.runFor(40_000);
  await expect(page.locator("#nc_timer").getByRole("timer")).toHaveText(/^(30|2\d) s$/);
  await teacher.press("Escape");
  await page.clock.runFor(40_000);
  await expect(player.button("Play again")).toBeVisible();
});

test("a reload keeps the place, and closing hides the answers", async ({ page, host, teacher }) => {
  await teacher.open(host.url(DAY));
  await teacher.press("3", "PageDown", "PageDown");
  await page.reload();
  await teacher.open();
  await expect(teacher.steps).toHaveCount(2);
  await teacher.button("Close").click();
  await teacher.open();
  await expect(teacher.target).toHaveText("934");
  await expect(teacher.steps).toHaveCount(0);
  await teacher.open(host.url("puzzle/2026-12-24/"));
  await expect(teacher.board.getByText("Can be made in 2 steps", { exact: true })).toBeVisible();
});

test("leaving full screen closes the board, and closing leaves full screen", async ({ page, host, teacher }) => {
  await page.goto(host.url(DAY));
  for (const leave of [() => page.evaluate(() => document.exitFullscreen()), () => teacher.button("Close").click()]) {
    await teacher.open();
    await expect.poll(() => teacher.isFullScreen()).toBe(true);
    await leave();
    await expect(teacher.board).toHaveCount(0);
    await expect.poll(() => teacher.isFullScreen()).toBe(false);
    await expect(teacher.opener).toBeFocused();
  }
});

test("where full screen is missing or refused it fills the window, and F5 asks again", async ({
  page,
  host,
  teacher,
}) => {
  await page.goto(host.url(DAY));
  for (const request of ["undefined", "() => Promise.reject(new TypeError())"]) {
    await page.evaluate(`void (HTMLElement.prototype.requestFullscreen = ${request})`);
    await teacher.open();
    expect(await teacher.board.boundingBox()).toEqual({ x: 0, y: 0, width: 1024, height: 768 });
    await teacher.press("Escape");
    await expect(teacher.opener).toBeFocused();
  }
  await teacher.open();
  await expect(teacher.button("Full screen")).toBeVisible();
  await page.evaluate(() => delete HTMLElement.prototype.requestFullscreen);
  await teacher.press("F5");
  await expect.poll(() => teacher.isFullScreen()).toBe(true);
  await expect(teacher.button("Full screen")).toBeHidden();
});

test("a target that cannot be made gets its closest, by the level's signs", async ({ host, teacher }) => {
  await teacher.open(host.url("practice/?tiles=50,7&targets=400,51&level=junior"));
  await expect(teacher.board.getByText("+ − ×", { exact: true })).toBeVisible();
  await expect(teacher.board).toContainText("No exact way.");
  await expect(teacher.board).not.toContainText("350");
  await teacher.press("PageDown");
  await expect(teacher.board.getByRole("list", { name: "Closest possible" })).toHaveText("50 × 7 = 350");
  await teacher.press("PageDown", "PageDown");
  await expect(teacher.steps).toHaveText(["The closest is 50."]);
});

for (const file of [/present-\w+\.js/, /present-\w+\.css/]) {
  test(`if ${file} cannot load the page says so, and a second try works`, async ({ page, host, teacher, player }) => {
    host.refuses = (path) => file.test(path);
    await page.goto(host.url(DAY));
    await new Player(page).unfoldUses();
    await teacher.opener.click();
    await expect(player.status).toContainText("did not load");
    await expect(teacher.board).toHaveCount(0);
    host.refuses = undefined;
    await teacher.open();
    await expect(teacher.tiles.first()).toHaveCSS("display", "grid");
  });
}

test.describe("on a phone with large text", () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true });

  test("an own puzzle has its title, and is shown by taps", async ({ page, context, host, teacher }) => {
    const files = { "content/puzzles.csv": "date,tiles,targets,title\n2026-12-25,9 8 5,77,<b>Class 4</b> & friends" };
    host.sites = [buildSite({ first: "2026-12-01", files })];
    await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await teacher.open(host.url());
    await expect(teacher.board.getByRole("heading", { level: 2 })).toContainText("<b>Class 4</b> & friends");
    await teacher.button("Show first step").tap();
    await teacher.button("Next step").tap();
    await expect(teacher.steps).toHaveText(["9 × 8 = 72", "72 + 5 = 77"]);
    await expectNothingCutOff(page);
  });
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it opens for the first time offline", async ({ page, host, teacher }) => {
    await visitAndInstall(page, host.url());
    host.stop();
    await teacher.open(host.url());
    await teacher.press("PageDown");
    await expect(teacher.steps).toHaveText(["9 − 7 = 2"]);
  });
});

test("axe finds nothing on the board, its timer, its answer or a blank screen", async ({ page, host, teacher }) => {
  await teacher.open(host.url(DAY));
  await page.clock.resume();
  for (const keys of [["t"], ["PageDown", "PageDown", "PageDown"], ["b"]]) {
    await teacher.press(...keys);
    await expectAccessible(page);
  }
});

for (const [width, height, addresses] of [
  [1920, 1080, [DAY, LONG]],
  [1024, 768, [DAY, LONG]],
  [390, 760, [DAY, LONG]],
  [844, 390, [DAY]],
  [320, 568, [DAY]],
]) {
  test(`at ${width} × ${height} a whole answer fits, in German`, async ({ page, host, teacher }) => {
    host.sites = [buildSite({ language: "de", first: "2026-12-01" })];
    await page.setViewportSize({ width, height });
    for (const address of addresses) {
      await teacher.open(host.url(address));
      await teacher.press("4", ...Array(5).fill("PageDown"));
      await expect(teacher.steps).toHaveCount(5);
      await expectNothingCutOff(page);
      await expect(teacher.board.locator(".slide")).toBeInViewport({ ratio: 0.999 });
    }
  });
}
