import { expect, test } from "./support/fixtures.js";
import { installRelease, visitAndInstall } from "./support/offline.js";
import { sampleText, store } from "./support/samples.js";
import { buildSite, scratchFolder, TODAY, writeFiles } from "./support/site.js";

test.use({ serviceWorkers: "allow" });

/** A site with the saved service worker, which knows no games or languages. Each file that it keeps is a placeholder. */
function earlierRelease() {
  const worker = sampleText("service-worker-v2.txt");
  const { base, pages, assets } = JSON.parse(/\{.*?\}/.exec(worker)[0]);
  const paths = [...pages, ...assets].map((path) => path.slice(base.length).replace(/(?<=^|\/)$/, "index.html"));
  const folder = scratchFolder();
  writeFiles(folder, {
    ...Object.fromEntries(paths.map((path) => [path, "earlier"])),
    "index.html":
      '<link rel="manifest" href="manifest.webmanifest"><script>navigator.serviceWorker.register("sw.js")</script>',
    "robots.txt": "",
    "sw.js": worker,
  });
  return { base, folder };
}

test("a returning player gets the grown site, with every result", async ({ page, host, player }) => {
  const saved = JSON.parse(sampleText("storage-v1.json"));
  host.sites = [earlierRelease()];
  await store(page, host, saved);
  await visitAndInstall(page, host.url());
  const [oldCache] = await page.evaluate(() => caches.keys());

  const settings = '[games.mini]\nlevel = "easy"\n[languages.fr]';
  const grown = buildSite({ first: "2026-12-20", files: { "content/site.toml": settings } });
  const miniRack = grown.puzzle(TODAY, "mini").rack.map(String);
  const tiles = page.locator(".tiles button:visible");
  const games = page.getByRole("navigation", { name: /Games|Jeux/ }).getByRole("link");
  host.sites = [grown];

  // The earlier service worker answers this, an address that it has never heard of.
  await visitAndInstall(page, host.url("fr/mini/"));
  await expect(tiles).toHaveText(miniRack);
  await page.goto(host.url());
  await expect(player.score).toHaveText("5 / 12");
  await installRelease(page);
  await expect(async () => {
    await page.reload();
    await expect.poll(() => page.evaluate(() => caches.keys()), { timeout: 1000 }).not.toContain(oldCache);
  }).toPass();

  host.stop();
  for (const address of ["mini/", "fr/mini/"]) {
    await page.goto(host.url(address));
    await expect(tiles).toHaveText(miniRack);
    await expect(games.first()).toContainText("5/12");
  }
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(saved);
});
