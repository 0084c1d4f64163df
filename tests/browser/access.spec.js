import { expectAccessible, expectWithinReach } from "./support/checks.js";
import { expect, test } from "./support/fixtures.js";
import { importSample } from "./support/samples.js";

test.use({ viewport: { width: 320, height: 568 } });

const PAGES = [
  ["", "Best possible"],
  ["puzzle/2026-12-26/", "opens on"],
  ["practice/", "Best possible"],
  ["archive/2023/", "August 2023"],
  ["archive/", "2 perfect"],
  ["stats/", "Keep or move"],
  ["how-it-works/", "Take a step"],
  ["techniques/", "Pitch and adjust"],
  ["nowhere/", "Page not found"],
];

for (const [address, text] of PAGES) {
  test(`axe finds nothing on /${address}`, async ({ page, host }) => {
    await importSample(page, host);
    await page.goto(host.url(address));
    await expect(page.getByText(text)).toBeVisible();
    await expectAccessible(page);
  });

  test(`nothing jumps as /${address} loads`, async ({ page, host }) => {
    await page.route("**/*", (route) => setTimeout(() => route.continue().catch(() => {}), 100));
    for (const viewport of [page.viewportSize(), { width: 1200, height: 900 }]) {
      await page.setViewportSize(viewport);
      await page.goto(host.url(address));
      await expect(page.getByText(address === "archive/" ? "0 perfect" : text)).toBeVisible();
      await page.screenshot();
      const shift = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
      });
      expect(shift).toBeLessThan(0.002);
    }
  });
}

for (const [address, text] of [
  ["worksheet/?count=2&answers", "Other ways can be right"],
  ["make/", "Type or tap"],
  ["make/?tiles=9,8,5,4&targets=20,30&level=junior", "40 of 50"],
]) {
  test(`axe finds nothing on /${address}`, async ({ page, host }) => {
    await page.goto(host.url(address));
    await expect(page.getByText(text)).toBeVisible();
    await expectAccessible(page);
  });
}

test("axe finds nothing in the menu, a question or the summary @smoke", async ({ page, host, player, puzzle }) => {
  await page.goto(host.url("puzzle/2026-12-25/"));
  await player.button("Menu").click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await player.finishButton.click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await player.typeDay(puzzle);
  await expect(page.getByText("Flawless")).toBeVisible();
  await page.setViewportSize({ width: 1200, height: 800 });
  await expectAccessible(page);
});

test("at 320 × 568 every control is in view, with the rules in three lines", async ({ page, host, player }) => {
  await page.goto(host.url("puzzle/2026-12-24/"));
  await expect(page.getByText("You need not use every tile.")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("Best possible: 2 steps. More is fine.")).toBeVisible();
  await player.step(75, "*", 25);
  await player.button("Hint").click();
  await expect(player.status).toContainText(/Undo|Can you make|Try/);
  await expectWithinReach(page.locator("button:visible:not(.plain), .day a:visible, nav a:visible"));
  await expect(player.number(9)).toHaveCSS("touch-action", "manipulation");
  await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /scalable|maximum/);
});

test("at 200% zoom the game plays without scrolling sideways", async ({ page, host, player, puzzle }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto(host.url());
  await expect(player.finishButton).toBeInViewport({ ratio: 0.9 });
  await player.solve(puzzle, 0);
  await expect(player.score).toHaveText("3 / 12");
  await expectAccessible(page);
});

test("Tab, arrows and Enter reach everything, and Enter acts once", async ({ page, host, player }) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await page.goto(host.url());
  await player.tabs.first().focus();
  await press("ArrowLeft");
  await expect(player.tabs.last()).toHaveAttribute("aria-selected", "true");
  await press("Home Tab Enter Tab Tab Tab Tab Tab Tab Enter Shift+Tab Enter");
  await expect(player.status).toHaveText("75 + 3 = 78");
  await expect(player.number(78, true)).toBeFocused();
  await player.button("Undo").focus();
  await page.keyboard.type("+9\n");
  await expect(player.working).toHaveCount(2);
  await player.button("Undo").press("Enter");
  await expect(player.working).toHaveCount(1);
  await player.finishButton.press("Enter");
  await expect(player.button("Keep trying")).toBeFocused();
  await press("Tab Enter");
  await expect(player.button("Next target")).toBeFocused();
});

test("browser shortcuts are left alone", async ({ page, host, player }) => {
  await page.goto(host.url());
  await player.number(75).click();
  const taken = await page.evaluate(() =>
    ["r", "-", "+", "1", "x", "Backspace"].flatMap((key) =>
      ["ctrlKey", "metaKey", "altKey"].filter(
        (modifier) => !dispatchEvent(new KeyboardEvent("keydown", { key, [modifier]: true, cancelable: true })),
      ),
    ),
  );
  expect(taken).toEqual([]);
});

for (const [reducedMotion, expected] of [
  ["reduce", [false, false, false, false]],
  ["no-preference", [true, true, true, true]],
]) {
  test(`a step, a refusal, a target and a perfect day respond to "${reducedMotion}"`, async ({
    page,
    host,
    player,
    puzzle,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto(host.url("puzzle/2026-12-25/"));
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.moved = [];
      Element.prototype.animate = function (frames, timing) {
        window.moved.push(...Object.keys(frames).filter((name) => name !== "pointerEvents"));
        return animate.call(this, frames, timing);
      };
    });
    await page.keyboard.type("7/3\n");
    await player.typeDay(puzzle);
    await expect(page.getByText("Flawless")).toBeVisible();
    const moved = await page.evaluate(() => window.moved);
    // Each finish makes its tile glow, just after the confetti is thrown.
    const [first, , , last] = moved
      .join()
      .split("boxShadow")
      .map((finish) => finish.split("rotate").length - 1);
    expect([moved[0] === "translate", moved[1] === "scale", first > 0, last > 2 * first]).toEqual(expected);
  });
}

test("a puzzle prints as a worksheet, with no answer", async ({ page, host, player, puzzle }) => {
  await page.goto(host.url());
  await player.solve(puzzle, 0);
  await expect(player.status).toContainText("Exact");
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator("body").innerText();
  expect(printed).toMatch(/#1235.*75\s9\s7\s4\s4\s3.*150.*656.*934.*967/s);
  expect(printed).not.toMatch(/=|Undo|Menu|How it works/);
});
