import { readFileSync } from "node:fs";
import { test as base, expect } from "./support/fixtures.js";
import { readHeaders } from "./support/headers.js";
import { startHost } from "./support/host.js";
import { Player } from "./support/player.js";
import { buildSite, scratchFolder, TODAY, writeFiles } from "./support/site.js";

const [, SNIPPET] = /```html\n(.*?)```/s.exec(
  readFileSync(new URL("../../docs/publishing.md", import.meta.url), "utf8"),
);

/** A second origin, whose article frames an address with the snippet from the docs. */
async function startNewspaper() {
  const folder = scratchFolder();
  writeFiles(folder, { "404.html": "" });
  const host = await startHost({ base: "/", folder });
  host.publish = (address, above = "") => {
    const frame = SNIPPET.replace(/src="[^"]*"/, `src="${address}"`);
    const head = '<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">';
    writeFiles(folder, { "index.html": `${head}<input aria-label="Search">${above}${frame}<p>The end` });
    return host.url();
  };
  return host;
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async newspaper({}, use) {
    const host = await startNewspaper();
    await use(host);
    host.stop();
  },
  async game({ newspaper }, use) {
    const settings = `embed_in = ["${newspaper.origin}"]\ntitle = "<b>Q&A</b>"`;
    const site = buildSite({ first: "2026-12-20", files: { "content/site.toml": settings } });
    const host = await startHost(site);
    host.headersFor = await readHeaders(site.folder);
    await use(Object.assign(host, { puzzle: site.puzzle }));
    host.stop();
  },
  reader: ({ page }, use) => use(new Player(page.frameLocator("iframe"))),
});

const overflow = (page) =>
  page.frames()[1].evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [
      scrollWidth - innerWidth,
      scrollHeight - innerHeight,
      innerHeight - Math.ceil(document.body.getBoundingClientRect().height),
    ];
  });

for (const width of [320, 900]) {
  test(`a day is played inside an article ${width} px wide, in a frame that fits it`, async ({
    page,
    newspaper,
    game,
    reader,
  }) => {
    await page.setViewportSize({ width, height: 700 });
    await page.goto(newspaper.publish(game.url("embed/")));
    await expect(reader.numbers).toHaveCount(6);
    await expect(reader.page.getByRole("banner").or(reader.page.getByRole("contentinfo"))).toHaveCount(0);
    await expect.poll(() => overflow(page)).toEqual([0, 0, 0]);

    await reader.solve(game.puzzle(), 0, 1, 2, 3);
    await expect(reader.score).toContainText("12");
    await expect(reader.button("Share")).toBeVisible();
    await expect.poll(() => overflow(page)).toEqual([0, 0, 0]);
    await page.reload();
    await expect(reader.score).toContainText("12");
    expect(game.requests.map(({ path }) => path)).not.toContain("/chain/sw.js");
  });
}

test("the game takes keys only once it has the focus, and never takes that", async ({
  page,
  newspaper,
  game,
  reader,
}) => {
  await page.goto(newspaper.publish(game.url("embed/"), '<div style="height:2000px"></div>'));
  await expect(reader.numbers).toHaveCount(6);
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);

  const { left, op, right } = game.puzzle().targets[0].way[0];
  await page.getByLabel("Search").pressSequentially(`${left}${op}${right}\n`);
  await expect(reader.working).toHaveCount(0);
  await page.keyboard.press("Tab");
  await page.keyboard.type(`${left}${op}${right}\n`);
  await expect(reader.working).toHaveCount(1);
});

test("other days stay in the frame, and the full site opens in a new tab", async ({
  page,
  context,
  newspaper,
  game,
  reader,
}) => {
  await page.goto(newspaper.publish(game.url(`embed/?date=${TODAY}`)));
  await reader.page.getByRole("link", { name: "Previous" }).click();
  await expect(reader.page.getByRole("heading", { level: 1 })).toContainText("24 Dec");
  await reader.solve(game.puzzle("2026-12-24"), 0, 1, 2, 3);

  for (const [name, address] of [
    ["More puzzles at <b>Q&A</b>", "?date=2026-12-24"],
    ["See them", "solver/?tiles="],
  ]) {
    const [tab] = await Promise.all([context.waitForEvent("page"), reader.page.getByRole("link", { name }).click()]);
    await tab.waitForURL(({ href }) => href.startsWith(game.url(address)));
    await tab.close();
  }
});

test("from a day that cannot be played, both links lead to today's", async ({ page, newspaper, game, reader }) => {
  for (const date of ["2031-01-01", "2020-01-01", "25/12/2026"]) {
    await page.goto(newspaper.publish(game.url(`embed/?date=${date}`)));
    const today = reader.page.getByRole("link", { name: /today/ });
    await expect(today).toBeVisible();
    await expect(reader.page.getByRole("link", { name: /^More puzzles/ })).toHaveJSProperty("href", game.url());
    await today.click();
    await expect(reader.numbers).toHaveCount(6);
  }
});

test("the framed game plays with storage blocked", async ({ page, newspaper, game, reader }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await page.goto(newspaper.publish(game.url("embed/")));
  // A reader who only scrolls past is told nothing.
  await expect(reader.page.getByRole("alert", { includeHidden: true })).toHaveCount(1);
  await expect(reader.page.getByRole("alert")).toHaveCount(0);
  await reader.tabs.first().click();
  await expect(reader.page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await reader.solve(game.puzzle(), 0, 1);
  await expect(reader.score).toContainText("6");
  await expect(reader.page.getByRole("alert")).toHaveCount(1);
});

test.describe(() => {
  test.use({ expectsRefusals: true });

  test("another origin cannot frame the game, and no origin can frame another page", async ({
    page,
    newspaper,
    game,
  }) => {
    const stranger = await startNewspaper();
    for (const [host, address] of [
      [stranger, "embed/"],
      [newspaper, ""],
      [newspaper, `puzzle/${TODAY}/`],
      [newspaper, "stats/index.html"],
      [newspaper, "no/such/page/"],
    ]) {
      await page.goto(host.publish(game.url(address)));
      expect(page.frames()[1].url(), address).toMatch(/^chrome-error:/);
    }
    stranger.stop();
  });

  test("a script loads from an allowed origin, and from no other", async ({ page }) => {
    const folder = scratchFolder();
    writeFiles(folder, {
      "count.js": "window.counted = [...(window.counted ?? []), document.currentScript.src];",
      "404.html": "",
    });
    const [allowed, other] = [await startHost({ base: "/", folder }), await startHost({ base: "/", folder })];
    const files = {
      "content/site.toml": `allow_origins = ["${allowed.origin}"]`,
      "templates/layouts/head.html": [allowed, other]
        .map((host) => `<script src="${host.url("count.js")}"></script>`)
        .join(""),
    };
    const site = buildSite({ first: TODAY, files });
    const host = await startHost(site);
    for (host.headersFor of [undefined, await readHeaders(site.folder)]) {
      await page.goto(host.url());
      expect(await page.evaluate(() => window.counted)).toEqual([allowed.url("count.js")]);
    }
    for (const each of [allowed, other, host]) each.stop();
  });
});
