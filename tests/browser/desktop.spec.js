import { expectNothingCutOff, expectWithinReach } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { openOptions } from "./support/match.js";

const RACK = [75, 9, 7, 4, 4, 3];
const textSize = (page) => page.evaluate(() => Number.parseFloat(getComputedStyle(document.body).fontSize));

for (const [width, height] of [
  [1280, 720],
  [1440, 900],
  [1920, 1080],
]) {
  test(`at ${width} × ${height} the board is large, and every control is in view`, async ({ page, host, player }) => {
    await page.setViewportSize({ width, height });
    for (const count of [3, 4, 5, 6]) {
      await page.goto(host.url(`practice/?tiles=${RACK.slice(0, count)}&targets=150,656,934,967`));
      await expect(player.numbers).toHaveCount(count);
      const before = await player.number(7).boundingBox();
      await page.keyboard.type("75+9\n");
      expect(await player.number(7).boundingBox()).toEqual(before);
      await expectWithinReach(page.locator("main :is(a, button, select):visible"));
      await expectNothingCutOff(page);
      expect((await page.getByRole("tabpanel").boundingBox()).width).toBeGreaterThan(0.4 * width);
    }
  });

  test(`at ${width} × ${height} a numbers round is wholly in view`, async ({ page, host, contestant }) => {
    await page.setViewportSize({ width, height });
    await page.goto(host.url("match/"));
    await openOptions(page);
    await page.getByLabel("60 seconds").check();
    await contestant.reachNumbersRound(656);
    await contestant.press("Resume");
    await expectWithinReach(page.locator("main button:visible"));
  });
}

test("a reader's own text size counts on a large screen, and is all that counts on a phone", async ({
  page,
  context,
  host,
}) => {
  await page.goto(host.url());
  expect(await textSize(page)).toBe(16);
  await page.setViewportSize({ width: 1920, height: 1080 });
  const usual = await textSize(page);
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 20 } });
  await page.reload();
  expect(await textSize(page)).toBeGreaterThan(usual);
});
