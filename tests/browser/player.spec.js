// The player knows nothing of the page around it, so it is tried here on a page of the test's own making.

import { expect, test } from "./support/fixtures.js";
import { buildSite } from "./support/site.js";

const TWO_PLAYERS = `
import { openPage } from "../page/page.js";
import { mountPlayer } from "../player/player.js";

const page = openPage(SITE, MESSAGES);
const puzzles = { small: [[2, 3], [6]], large: [[75, 4, 7], [300, 307]] };
window.players = Object.entries(puzzles).map(([id, [rack, values]]) => {
  const root = Object.assign(document.createElement("div"), { id });
  const scoreBar = Object.assign(document.createElement("div"), { id: id + "_score" });
  document.body.append(scoreBar, root);
  const targets = values.map((value, i) => ({ value, steps: i + 1, way: [] }));
  const never = () => new Promise(() => {});
  return mountPlayer(root, { date: null, rack, targets }, { ...page, keys: root, scoreBar, loadFeedback: never });
});`;

test("two players of different shapes share a page, and one unmounts cleanly", async ({ page, host, player }) => {
  host.sites = [buildSite({ first: "2026-12-20", files: { "templates/js/entries/practice.js": TWO_PLAYERS } })];
  await page.goto(host.url("practice/"));
  await page.locator("#large").getByRole("button", { name: "75" }).click();
  await page.keyboard.type("*4\n");
  await expect(player.score).toHaveText(["0 / 3", "3 / 6"]);

  await page.evaluate(() => window.players[0].unmount());
  await expect(player.score).toHaveText(["3 / 6"]);
  await expect(page.locator("#small")).toBeEmpty();
  const before = await player.stored();
  await page.locator("#small").evaluate((root) => {
    for (const key of "2*3=") root.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  expect(await player.stored()).toEqual(before);
});
