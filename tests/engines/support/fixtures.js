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

const usedOrigins = new Set();

/** The tests share a browser, so each needs an origin whose storage and service worker no other has touched. */
async function startFreshHost(site) {
  const host = await startHost(site);
  if (usedOrigins.has(host.origin)) {
    host.stop();
    return startFreshHost(site);
  }
  usedOrigins.add(host.origin);
  return host;
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: [({}, use) => use(buildProbedSite()), { scope: "worker" }],
  puzzle: [({ site }, use) => use(site.puzzle()), { scope: "worker" }],

  async host({ site }, use) {
    const host = await startFreshHost(site);
    await use(host);
    host.stop();
  },

  /** One browser for all of an engine's tests, since starting it costs more than most of them. */
  sharedDriver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      // A home of its own keeps the browser out of the user's.
      const driver = await ENGINES[project.name].start({ ...process.env, HOME: scratchFolder() });
      await driver.resize(500, 800);
      await use(waitingForPages(driver));
      await driver.quit();
    },
    { scope: "worker" },
  ],

  /** The browser, on the home page. It fails any test in which a page throws or breaks its security policy. */
  async driver({ sharedDriver: driver, host }, use, testInfo) {
    await driver.open(host.url());
    await use(driver);
    if (testInfo.errors.length) writeFileSync(testInfo.outputPath("last-seen.png"), await driver.screenshot());
    expect(await driver.evaluate(() => probe.errors())).toEqual([]);
  },

  player: ({ driver }, use) => use(new Player(driver)),
});

export { expect };
