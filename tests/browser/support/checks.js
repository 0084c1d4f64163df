import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The dark theme changes only colours, so it needs only the rules that read them. */
const AXE_OPTIONS = { light: {}, dark: { runOnly: ["color-contrast", "link-in-text-block"] } };

/** Runs axe on the page as it stands, in both themes, and checks that it does not scroll sideways. */
export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  for (const [colorScheme, options] of Object.entries(AXE_OPTIONS)) {
    await page.emulateMedia({ colorScheme });
    const errors = await page.evaluate(async (options) => {
      // A map has 900 cells, and one of each shade stands for the rest.
      const cells = Map.groupBy(document.querySelectorAll(".hundreds button"), ({ dataset }) => dataset.shade);
      const exclude = [...cells.values()].flatMap((alike) => alike.slice(1));
      const { violations } = await window.axe.run(
        { include: [document], exclude },
        { ...options, resultTypes: ["violations"], selectors: false },
      );
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, options);
    expect(errors, `axe, in the ${colorScheme} theme`).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Checks that each control is wholly on the screen, and big enough to touch. */
export async function expectWithinReach(controls) {
  expect(await controls.count()).toBeGreaterThan(5);
  const unreachable = await controls.evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { width, height, left, right, bottom } = element.getBoundingClientRect();
      const fits = width > 43.9 && height > 43.9 && left >= 0 && right <= innerWidth && bottom + scrollY <= innerHeight;
      return fits ? [] : `${element.textContent}: ${width} × ${height}, ending at ${right}, ${bottom}`;
    }),
  );
  expect(unreachable).toEqual([]);
}

/** Checks that no text is clipped, spills out of its box or off the screen, or lies over other text. */
export async function expectNothingCutOff(page) {
  const errors = await page.evaluate(() => {
    const SLACK = 1.5;
    const layer = document.querySelector("dialog, :popover-open") ?? document.body;
    const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    const lines = [];
    const errors = [];
    while (walker.nextNode()) {
      const { parentElement: parent, data } = walker.currentNode;
      // The site's title and the players' names are shortened on purpose.
      if (!data.trim() || !parent.checkVisibility() || parent.closest(".unseen, .skip, .brand, bdi, textarea"))
        continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      let box = parent;
      while (["inline", "contents"].includes(getComputedStyle(box).display)) box = box.parentElement;
      const boxes = [box, box.closest("button, .button, .sheet, .summary, dialog") ?? box, document.documentElement];
      for (const line of range.getClientRects()) {
        const spills = boxes
          .map((element) => element.getBoundingClientRect())
          .some(({ left, right }) => line.left < left - SLACK || line.right > right + SLACK);
        if (spills) errors.push(`"${data}" spills out of its box`);
        // Floating things are meant to cover the page, and the summary covers the tiles.
        if (!parent.closest(".notices, .next-round, .picked, .pad:has(.summary) > :not(.summary)"))
          lines.push({ data, line });
      }
    }
    for (const [i, { data, line }] of lines.entries()) {
      for (const other of lines.slice(0, i)) {
        const across = Math.min(line.right, other.line.right) - Math.max(line.left, other.line.left);
        const down = Math.min(line.bottom, other.line.bottom) - Math.max(line.top, other.line.top);
        if (across > SLACK && down > Math.min(line.height, other.line.height) / 2) {
          errors.push(`"${data}" lies over "${other.data}"`);
        }
      }
    }
    return errors;
  });
  expect(errors).toEqual([]);
}
