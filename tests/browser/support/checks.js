import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Runs axe on the page as it stands, in both themes, and checks that it does not scroll sideways. */
export async function expectAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}: ${id}: ${html}`))).toEqual(
      [],
    );
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Checks that each control is wholly on the screen, and big enough to touch. */
export async function expectWithinReach(controls) {
  expect(await controls.count()).toBeGreaterThan(5);
  const misfits = await controls.evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { width, height, left, right, bottom } = element.getBoundingClientRect();
      const fits = width > 43.9 && height > 43.9 && left >= 0 && right <= innerWidth && bottom + scrollY <= innerHeight;
      return fits ? [] : `${element.textContent}: ${width} × ${height}, ending at ${right}, ${bottom}`;
    }),
  );
  expect(misfits).toEqual([]);
}
