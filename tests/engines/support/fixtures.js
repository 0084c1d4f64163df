import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { startHost } from "../../browser/support/host.js";
import { buildSite, scratchFolder, TODAY } from "../../browser/support/site.js";
import { ENGINES } from "./engines.js";
import { Player } from "./player.js";
import { installProbe } from "./probe.js";

/** Builds a small site, and puts the probe at the top of its scripts, where it is kept offline with them. */
export function buildProbedSite(files) {
  const site = buildSite({ first: "2026-12-01", files });
  const folder = scratchFolder();
  cpSync(site.folder, folder, { recursive: true });
  const assets = join(folder, "assets");
  for (const name of readdirSync(assets).filter((name) => name.endsWith(".js"))) {
    const path = join(assets, name);
    writeFileSync(path, `(${installProbe})("${TODAY}");\n${readFileSync(path)}`);
  }
  return { ...site, folder };
}

/** WebKit's driver may answer before a page's script has run, so this waits for the new page's probe. */
function waitingForPages(driver) {
  async function goTo(navigate) {
    const before = await driver.evaluate(() => performance.timeOrigin);
    await navigate();
    const hasArrived = (before) => performance.timeOrigin !== before && !!globalThis.probe;
    await expect(async () => expect(await driver.evaluate(hasArrived, before)).toBe(true)).toPass({ timeout: 30_000 });
  }
  return { ...driver, open: (url) => goTo(() => driver.open(url)), reload: () => goTo(driver.reload) };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: [({}, use) => use(buildProbedSite()), { scope: "worker" }],
  puzzle: [({ site }, use) => use(site.puzzle()), { scope: "worker" }],

  async host({ site }, use) {
    const host = await startHost(site);
    await use(host);
    host.stop();
  },

  /** A fresh browser. It fails any test in which a page throws or breaks its security policy. */
  async driver({ host }, use, testInfo) {
    const engine = ENGINES[testInfo.project.name];
    testInfo.skip(!engine.isFound);
    // A home of its own keeps the browser out of the user's.
    const driver = waitingForPages(await engine.start({ ...process.env, HOME: scratchFolder() }));
    try {
      await driver.resize(500, 800);
      await driver.open(host.url());
      await use(driver);
      if (testInfo.errors.length) writeFileSync(testInfo.outputPath("last-seen.png"), await driver.screenshot());
      expect(await driver.evaluate(() => probe.faults())).toEqual([]);
    } finally {
      await driver.quit();
    }
  },

  player: ({ driver }, use) => use(new Player(driver)),
});

export { expect };
