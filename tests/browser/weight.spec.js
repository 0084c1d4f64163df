import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.js";
import { keysFor } from "./support/player.js";
import { buildSite, LANGUAGES } from "./support/site.js";

// The home page is opened on the next day, so that each has a target to finish.
const PAGES = [
  { address: "puzzle/2026-12-25/", date: "2026-12-25", budget: 28_000 },
  { address: "", date: "2026-12-26", budget: 30_000 },
];

for (const language of LANGUAGES) {
  test(`in ${language}, all that a page fetches up to a finished target is within budget`, async ({ page, host }) => {
    const site = buildSite({ language, first: "2026-12-01" });
    host.sites = [site];
    for (const { address, date, budget } of PAGES) {
      host.requests.length = 0;
      await page.clock.setSystemTime(`${date}T09:00:00Z`);
      await page.goto(host.url(address));
      await expect(page.getByRole("tab")).toHaveCount(4);
      const [{ way }] = site.puzzle(date).targets;
      await page.keyboard.type(keysFor(way));
      await expect(page.locator("[data-grade]")).toBeVisible();
      // A browser with a window fetches the manifest and the icon unasked.
      for (const link of await page.locator("link[rel=manifest], link[rel=icon]").all()) {
        await page.request.get(host.origin + (await link.getAttribute("href")));
      }
      const counted = host.requests.filter(({ path }) => !path.includes("/worker-"));
      const sizes = Object.fromEntries(counted.map(({ path, body }) => [path, gzipSync(body).length]));
      const total = Object.values(sizes).reduce((sum, size) => sum + size);
      if (process.env.SHOW_WEIGHT) console.log(language, sizes, total);
      expect(total, JSON.stringify(sizes)).toBeLessThanOrEqual(budget);
      expect(Object.keys(sizes).filter((path) => path.endsWith(".js"))).toHaveLength(1);
      expect(Object.keys(sizes).filter((path) => path.endsWith(".css"))).toHaveLength(1);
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
