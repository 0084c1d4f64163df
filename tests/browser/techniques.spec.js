import { expect, test } from "./support/fixtures.js";
import { buildSite } from "./support/site.js";

const WAYS = {
  classic: { 789: "100*8-7-4", 742: "100+6*7", 328: "7+6*25+3", 831: "9+2*75+6" },
  junior: { 53: "8*7-3", 56: "5+3*7", 41: "7*5+6" },
};

for (const [level, ways] of Object.entries(WAYS)) {
  test(`at ${level}, each technique solves its own puzzle`, async ({ page, host }) => {
    host.sites = [buildSite({ level, first: "2026-12-01" })];
    await page.goto(host.url());
    await page.getByRole("contentinfo").getByRole("link", { name: "Techniques" }).click();
    for (const [target, way] of Object.entries(ways)) {
      await page.getByRole("link", { name: `make ${target} from` }).click();
      await expect(page.getByLabel("Level")).toHaveValue(level);
      await expect(page.getByRole("button", { name: "Hint" })).toBeVisible();
      await page.keyboard.type(`${way}\n`);
      await expect(page.getByRole("link", { name: "Play another" })).toBeVisible();
      await page.goBack();
    }
  });
}
