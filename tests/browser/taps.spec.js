// A tap never lands on a control that has just appeared, moved or been uncovered.
// Animations stand still here and are moved on by hand, so that a slow machine cannot outlast the guard.

import { expect, test } from "./support/fixtures.js";
import { sampleText, store } from "./support/samples.js";

test.use({ animationSpeed: 0 });

/** Moves every animation on, as the passing of time would. */
const wait = (page, milliseconds) =>
  page.evaluate((milliseconds) => {
    for (const animation of document.getAnimations()) animation.currentTime += milliseconds;
  }, milliseconds);

/** Taps where a control is, whether or not it would take the tap. */
async function tapAt(control) {
  await expect(control).toBeVisible();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await control.page().mouse.click(x + width / 2, y + height / 2);
}

async function tapLater(control) {
  await expect(control).toBeVisible();
  await wait(control.page(), 2000);
  await tapAt(control);
}

/** Taps a control after a delay, expects nothing to come of it, and then that a later tap works. */
async function expectGuarded(control, milliseconds) {
  const page = control.page();
  await expect(control).toBeVisible();
  await page.evaluate(() => {
    window.presses = 0;
    document.onclick = (event) => {
      if (event.composedPath().some((node) => node.matches?.("a, button"))) window.presses++;
      event.preventDefault();
    };
  });
  await wait(page, milliseconds);
  await tapAt(control);
  expect(await page.evaluate(() => window.presses)).toBe(0);
  await tapLater(control);
  expect(await page.evaluate(() => window.presses)).toBe(1);
}

test("a tap just after the clock runs out presses nothing", async ({ page, host, player }) => {
  await store(page, host, JSON.parse(sampleText("match-v1.json")));
  await page.goto(host.url("match/"));
  await tapLater(player.button("Resume"));
  await page.clock.runFor(19_000);
  await expectGuarded(player.button("I’m ready"), 300);
  await page.clock.runFor(31_000);
  await expectGuarded(player.button("Next round"), 300);
});

test("a second tap on Submit skips no verdict, and no result", async ({ page, host, contestant }) => {
  await page.goto(host.url("match/"));
  await contestant.button("One player").press("Enter");
  await contestant.setRound({ letters: "lufrednow" });
  await contestant.word.fill("wonderful");
  await tapLater(contestant.button("Submit"));
  await expectGuarded(contestant.button("Next round"), 700);
  for (const drawn of [{ tiles: [75, 9, 7, 4, 4, 3], target: 150 }, {}, { letters: "lufrednow" }]) {
    if (Object.keys(drawn).length) await contestant.setRound(drawn);
    if (!drawn.tiles) await contestant.word.fill("wonderful");
    await tapLater(contestant.button("Submit"));
    await tapLater(contestant.button("Next round"));
  }
  await contestant.setRound({ tiles: [75, 9, 7, 4, 4, 3], target: 150 });
  await tapLater(contestant.button("Submit"));
  await expectGuarded(contestant.button("Rematch"), 700);
});

test("the summary takes no tap as it arrives", async ({ page, host, player, puzzle }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(host.url());
  await player.typeDay(puzzle);
  await expectGuarded(page.getByRole("link", { name: "Next unplayed" }), 200);
});

test("a double tap on Keep trying plays no step, but tiles take quick taps", async ({ page, host, player }) => {
  await page.goto(host.url());
  await tapAt(player.number(9));
  await tapAt(player.button("Add"));
  await tapLater(player.finishButton);
  await tapLater(player.button("Keep trying"));
  await expectGuarded(player.number(7), 200);
  await tapAt(player.button("Undo"));
  await tapAt(player.button("Redo"));
  await expect(player.working).toHaveText(["9 + 7 = 16"]);
});

test("a double tap on Import text imports once @smoke", async ({ page, host, player }) => {
  await page.goto(host.url("stats/"));
  await page.getByLabel("Paste exported results").fill(sampleText("results-v1.json"));
  await tapLater(player.button("Import text"));
  await wait(page, 200);
  await tapAt(player.button("Import text"));
  await expect(player.status).toContainText("Imported: 5 new days");
});

test("a double tap on Hint takes one hint @smoke", async ({ page, host, player }) => {
  await page.goto(host.url());
  await tapLater(player.button("Hint"));
  await expect(player.status).toContainText("Can you make");
  await expectGuarded(player.button("Hint"), 200);
});
