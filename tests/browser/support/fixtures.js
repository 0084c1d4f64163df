import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";
import { MatchPlayer } from "./match.js";
import { Player } from "./player.js";
import { buildSite, TODAY } from "./site.js";

export async function setAnimationSpeed(page, playbackRate) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.setPlaybackRate", { playbackRate });
}

export const test = base.extend({
  /** The time on the player's clock when the test starts. */
  time: [`${TODAY}T09:00:00Z`, { option: true }],

  /** How fast animations run. The guard against stray taps is one, and most tests need not wait for it. */
  animationSpeed: [1000, { option: true }],

  /** Whether the test has the browser refuse something on purpose. */
  expectsRefusals: [false, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: [({}, use) => use(buildSite()), { scope: "worker" }],
  puzzle: [({ site }, use) => use(site.puzzle()), { scope: "worker" }],

  async host({ site }, use) {
    const host = await startHost(site);
    await use(host);
    host.stop();
  },

  /** Fails any test in which a page throws, breaks its security policy or asks another origin for anything. */
  async context({ context, time, expectsRefusals }, use) {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    if (!expectsRefusals)
      context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && errors.push(line.text()));
    context.on(
      "request",
      (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && errors.push(request.url()),
    );
    if (time) await context.clock.install({ time });
    await use(context);
    expect(errors).toEqual([]);
  },

  async page({ page, animationSpeed }, use) {
    await setAnimationSpeed(page, animationSpeed);
    await use(page);
  },

  /** Reads the stats page in a tab of its own. */
  stats: ({ context, host }, use) =>
    use(async (address = host.url("stats/")) => {
      const tab = await context.newPage();
      await tab.goto(address);
      const figure = async (label) => Number(await tab.getByLabel(label, { exact: true }).textContent());
      const figures = {
        played: await figure("Played"),
        streak: await figure("Current streak"),
        best: await figure("Best streak"),
      };
      await tab.close();
      return figures;
    }),

  player: ({ page }, use) => use(new Player(page)),
  contestant: ({ page }, use) => use(new MatchPlayer(page)),

  /** Opens an address in another tab, and gives its player. */
  openTab: ({ context, host, animationSpeed }, use) =>
    use(async (address) => {
      const tab = await context.newPage();
      await setAnimationSpeed(tab, animationSpeed);
      await tab.goto(host.url(address));
      return new MatchPlayer(tab);
    }),
});

export { expect };
