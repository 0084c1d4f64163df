import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.js";

const BUDGET = 16_000;

for (const address of ["puzzle/2026-12-25/", ""]) {
  test(`/${address} loads at most 16 kB gzipped before the first move`, async ({ page, context, host, player }) => {
    await page.goto(host.url(address));
    await expect(player.numbers).toHaveCount(6);
    // A browser with a window fetches the manifest unasked.
    await (await context.newCDPSession(page)).send("Page.getAppManifest");
    const sizes = Object.fromEntries(host.requests.map(({ path, body }) => [path, gzipSync(body).length]));
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    if (process.env.SHOW_WEIGHT) console.log(sizes, total);
    expect(total, JSON.stringify(sizes)).toBeLessThanOrEqual(BUDGET);
  });
}
