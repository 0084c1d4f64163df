import { expect, test } from "./support/fixtures.js";
import { sampleText } from "./support/samples.js";

test.beforeEach(async ({ page, host, player, puzzle }) => {
  await page.goto(host.url());
  await player.button("Hint").click();
  await expect(player.status).toContainText("Can you make");
  await player.solve(puzzle, 0, 1, 2, 3);
});

const GRID = "🟩🟩 💡\n🟩🟩🟩 ⭐\n🟩🟩🟩🟩 ⭐\n🟩🟩🟩🟩🟩 ⭐";
const resultText = (host) => `Number chain #1235: 12 / 12 · Steady\n${GRID}\n${host.url("puzzle/2026-12-25/")}`;

test("a day ends with a summary, and shares without a spoiler", async ({ page, host, player }) => {
  await expect(page.getByRole("heading", { name: "Perfect day: 12 of 12" })).toBeVisible();
  await expect(player.status).toContainText("All finished: 12 / 12");
  await expect(page.getByText("★ is for a shortest way")).toBeVisible();
  await expect(page.getByText("1-day streak")).toBeVisible();
  await page.evaluate(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  await page.keyboard.press("Enter");
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(resultText(host));
});

test("cancelling is no error", async ({ page, player }) => {
  await page.evaluate(() => {
    navigator.share = async () => {
      window.wasAsked = true;
      throw new DOMException("", "AbortError");
    };
    navigator.clipboard.writeText = async () => Object.assign(window, { copied: true });
  });
  await player.button("Share").click();
  await page.waitForFunction(() => window.wasAsked);
  await expect(player.status).toContainText("Exact");
  expect(await page.evaluate(() => window.copied)).toBeUndefined();
});

test("without Share it copies, and without a clipboard it shows the text", async ({ page, context, host, player }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => Object.assign(navigator, { share: undefined }) && undefined);
  await player.button("Share").click();
  await expect(player.status).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(resultText(host));
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }) && undefined);
  await player.button("Share").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(resultText(host));
});

test("the summary follows an import in another tab, and comes back after Play again", async ({
  page,
  player,
  openTab,
}) => {
  await expect(page.getByText("1-day streak")).toBeVisible();
  await (await openTab("stats/")).importText(sampleText("results-v1.json"));
  await expect(page.getByText(/[2-9]-day streak/)).toBeVisible();

  await player.button("Play again").click();
  await player.finish("Give up");
  await expect(page.getByText("Flawless")).toBeVisible();
  await expect(player.button("Share")).toBeFocused();
});

test("a replay keeps Share, and can be left", async ({ page, host, player }) => {
  await page.evaluate(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  await player.button("Play again").click();
  await player.step(9, "+", 7);
  await player.button("Share").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(resultText(host));
  await player.button("Leave replay").click();
  await expect(page.getByRole("heading", { name: "Perfect day: 12 of 12" })).toBeVisible();
  await expect(player.button("Share")).toBeFocused();
});
