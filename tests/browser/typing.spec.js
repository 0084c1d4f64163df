// The puzzle of 2026-12-25 is pinned: 75 9 7 4 4 3, for 150, 656, 934 and 967.

import { expect, test } from "./support/fixtures.js";

test.beforeEach(async ({ page, host, player }) => {
  await page.goto(host.url());
  await expect(player.numbers).toHaveCount(6);
});

const press = (page, text) =>
  page.evaluate((text) => {
    for (const key of text) dispatchEvent(new KeyboardEvent("keydown", { key }));
  }, text);

test("steps are read as people write them, wherever the focus was left", async ({ page, player }) => {
  for (const typed of ["9 + 7 * 4\n", "9 +7*4 \n", " 9+ 7 = 16 x 4 = 64\n", "9 + 7 = 16 16 * 4 ="]) {
    await player.number(75).click();
    await page.keyboard.type(typed);
    await expect(player.working).toHaveText(["9 + 7 = 16", "16 × 4 = 64"]);
    await player.button("Start over").click();
  }
});

test("printed signs work, typed or pasted", async ({ page, context, player }) => {
  await press(page, "75 ÷ 3 × 4 − 9 =");
  await expect(player.working).toHaveText(["75 ÷ 3 = 25", "25 × 4 = 100", "100 − 9 = 91"]);
  await player.button("Start over").click();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("9 * 8 + 3 * 4 ="));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(player.status).toHaveText("There is no 8 to use.");
  await expect(player.working).toHaveCount(0);
  await page.evaluate(() => navigator.clipboard.writeText("9 – 7 = 2\n2 · 75 = 150"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(player.score).toHaveText("3 / 12");
});

test("Space and Enter press only a control that was reached by Tab", async ({ page, player }) => {
  await player.button("Hint").click();
  await expect(player.status).toContainText("Can you make");
  await page.keyboard.type(" \n");
  await page.keyboard.type("9*\n");
  await expect(player.working).toHaveText(["9 × …"]);
  expect(await player.hintsTaken()).toBe(1);

  await player.number(75).click();
  await page.keyboard.press("Escape");
  await page.keyboard.type("7*\n");
  await expect(player.working).toHaveText(["9 × 75 = 675", "7 × …"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(player.working).toHaveText(["9 × 75 = 675", "7 × 4 = 28"]);
});

test("Ctrl+Z undoes, Ctrl+Shift+Z redoes, H asks for a hint and F finishes", async ({ page, player }) => {
  await page.keyboard.type("9+7\n");
  await page.keyboard.press("Control+z");
  await expect(player.working).toHaveCount(0);
  await page.keyboard.press("Control+Shift+Z");
  await expect(player.working).toHaveText(["9 + 7 = 16"]);
  await page.keyboard.press("h");
  await expect(player.status).toContainText(/Can you make|Undo 1 step/);
  await page.keyboard.press("F");
  await expect(page.getByRole("dialog", { name: "Finish 150?" })).toBeVisible();
});

test("the Enter after a written result does not skip the verdict", async ({ page, player }) => {
  await page.keyboard.type("9 - 7 = 2\n2 * 75 = 150\n");
  await expect(player.status).toContainText("Exact");
  await page.keyboard.press("Enter");
  await expect(player.tabs.nth(1)).toHaveAttribute("aria-selected", "true");
});

test("brackets are worked out first", async ({ page, player }) => {
  await page.keyboard.type("3*(4*(4+7))\n");
  await expect(player.working).toHaveText(["4 + 7 = 11", "11 × 4 = 44", "44 × 3 = 132"]);
  await player.button("Start over").click();
  await page.keyboard.type("75*(9-7)\n");
  await expect(player.score).toHaveText("3 / 12");
});

test("an open bracket is shown, lasts through a reload, and stays with its target", async ({ page, player }) => {
  await page.keyboard.type("75*(9+");
  await page.reload();
  await expect(player.working).toHaveText(["75 × (9 + …"]);
  await player.tabs.nth(1).click();
  await page.keyboard.type("9-7)\n");
  await expect(player.working).toHaveText(["9 − 7 = 2"]);

  await player.tabs.first().click();
  await page.keyboard.type("75*(9-7f");
  await expect(player.score).toHaveText("3 / 12");
});
