import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.js";
import { buildSite, LANGUAGES } from "./support/site.js";

const BUDGETS = { "puzzle/2026-12-25/": 16_000, "": 18_000 };

for (const language of LANGUAGES) {
  test(`in ${language}, a day's page and the home page keep to their budgets`, async ({ page, context, host }) => {
    host.sites = [buildSite({ language, first: "2026-12-01" })];
    for (const [address, budget] of Object.entries(BUDGETS)) {
      host.requests.length = 0;
      await page.goto(host.url(address));
      await expect(page.getByRole("tab")).toHaveCount(4);
      // A browser with a window fetches the manifest unasked.
      await (await context.newCDPSession(page)).send("Page.getAppManifest");
      const sizes = Object.fromEntries(host.requests.map(({ path, body }) => [path, gzipSync(body).length]));
      const total = Object.values(sizes).reduce((sum, size) => sum + size);
      if (process.env.SHOW_WEIGHT) console.log(language, sizes, total);
      expect(total, JSON.stringify(sizes)).toBeLessThanOrEqual(budget);
    }
  });
}

test("an owner's table is styled on the home page, as in an article", async ({ page, host }) => {
  const files = { "content/how-it-works.md": "# Rules\n\n| Away | Points |\n|---|---|\n| 0 | 3 |\n" };
  host.sites = [buildSite({ first: "2026-12-20", files })];
  for (const address of ["", "how-it-works/"]) {
    await page.goto(host.url(address));
    await expect(page.getByRole("table")).toHaveCSS("border-collapse", "collapse");
  }
});
