import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "./support/fixtures.js";
import { program, scratchFolder, writeFiles } from "./support/site.js";

const SETTINGS = 'base_url = "https://example.org/chain/"\n';

const test = base.extend({
  files: [{ "content/site.toml": SETTINGS }, { option: true }],
  flags: [[], { option: true }],

  async preview({ files, flags }, use) {
    const dir = scratchFolder();
    writeFiles(dir, files);
    const server = spawn(program(), ["serve", "--addr", "127.0.0.1:0", ...flags], { cwd: dir });
    const preview = { dir, terminal: "", save: (files) => writeFiles(dir, files) };
    server.stderr.on("data", (text) => {
      preview.terminal += text;
    });
    [preview.url] = /http:\S+/.exec((await once(server.stdout, "data"))[0]);
    await use(preview);
    server.kill("SIGINT");
    expect((await once(server, "exit"))[0]).toBe(0);
  },
});

test.use({ serviceWorkers: "allow" });

test("a save reloads the page, and a mistake shows over the last good site", async ({ page, preview, player }) => {
  await page.goto(preview.url);
  await player.step(9, "-", 7);
  preview.save({ "content/site.toml": `${SETTINGS}title = "Our club"` });
  await expect(page).toHaveTitle("Our club");
  await expect(player.working).toHaveText(["9 − 7 = 2"]);

  preview.save({ "content/news.md": "# News\n\nText\n[Here](gone.md)" });
  await expect(page.getByRole("alert")).toContainText("content/news.md:4: the link");
  await expect.poll(() => preview.terminal).toContain("content/news.md:4");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("content/news.md:4");
  await expect(player.numbers).toHaveCount(5);

  preview.save({ "content/news.md": "# News", "content/static/custom.css": ":root { --tile: rgb(90, 0, 90) }" });
  await expect(player.number(75)).toHaveCSS("background-color", "rgb(90, 0, 90)");
  await expect(page.getByRole("alert")).toHaveCount(0);

  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  expect(readdirSync(preview.dir)).toEqual(["content"]);
});

test("an edit behind a link reloads the page", async ({ page, preview }) => {
  const shared = scratchFolder();
  writeFiles(shared, { "news.md": "# Old news" });
  symlinkSync(join(shared, "news.md"), join(preview.dir, "content/news.md"));
  await expect.poll(() => preview.terminal).toContain("Rebuilt");
  await page.goto(`${preview.url}news/`);
  await expect(page.getByRole("heading")).toHaveText("Old news");
  writeFiles(shared, { "news.md": "# Fresh news" });
  await expect(page.getByRole("heading")).toHaveText("Fresh news");
});

for (const part of [".", "content", "content/site.toml"]) {
  test(`deleting ${part} is reported over the last good site, until it is put back`, async ({ page, preview }) => {
    await page.goto(preview.url);
    preview.save({ "content/site.toml": `${SETTINGS}title = "Our club"` });
    await expect(page).toHaveTitle("Our club");
    rmSync(join(preview.dir, part), { recursive: true });
    await expect(page.getByRole("alert")).toContainText(`${join(preview.dir, part)} is gone`);
    await page.reload();
    await expect(page).toHaveTitle("Our club");
    preview.save({ "content/site.toml": `${SETTINGS}title = "Back again"` });
    await expect(page).toHaveTitle("Back again");
  });
}

test("a port that is taken is named", ({ preview }) => {
  const { host, port } = new URL(preview.url);
  const { status, stderr } = spawnSync(program(), ["serve", "--addr", host], { cwd: preview.dir, encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining(`port ${port} is already in use`)]);
});

test.describe("starting with a mistake", () => {
  test.use({ files: { "content/site.toml": "\nhorizen = 1" } });

  test("the page shows it, and then finds the mended site", async ({ page, preview, player }) => {
    await page.goto(preview.url);
    await expect(page.getByRole("alert")).toContainText('content/site.toml:2: unknown key "horizen"');
    preview.save({ "content/site.toml": SETTINGS });
    await expect(player.numbers).toHaveCount(6);
    await expect(page).toHaveURL(/\/chain\/$/);
  });
});

test.describe("with --today", () => {
  const settings = `${SETTINGS}[games.mini]\nlevel = "easy"\n[languages.fr]`;
  test.use({ files: { "content/site.toml": settings }, flags: [["--today", "2031-01-31"], { scope: "test" }] });

  test("the pages take that date, and keep their results apart", async ({ page, preview, player }) => {
    await page.goto(`${preview.url}puzzle/2031-02-01/`);
    await expect(page.getByRole("complementary")).toContainText("Preview as on 31 January 2031");
    await expect(player.numbers).toHaveCount(0);
    await page.goto(preview.url);
    await expect(page.getByRole("heading", { level: 1 })).toContainText("31 Jan");
    const [a, b] = await player.numbers.allTextContents();
    await page.keyboard.type(`${a}+${b}\n`);
    await expect(player.working).toHaveCount(1);
    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect(keys.length).toBeGreaterThan(0);
    expect(keys.filter((key) => key.startsWith("numberchain:/chain/:"))).toEqual([]);
  });

  test("a day leads to the maker, with its game, language and puzzle", async ({ page, preview }) => {
    await page.goto(`${preview.url}fr/mini/archive/?view=list`);
    await expect(page.getByRole("link", { name: "Remplacer" })).toHaveCount(0);
    await page.locator('a[href$="/2031-01-20/"]').click();
    const { rack, targets } = JSON.parse(await page.locator("#nc_puzzle").textContent());
    await page.getByRole("link", { name: "Remplacer ce tirage" }).click();
    const line = `2031-01-20,${rack.join(" ")},${targets.map(({ value }) => value).join(" ")},,mini`;
    await expect(page.getByRole("textbox", { name: "puzzles.csv" })).toHaveValue(line);
    expect(page.url()).toContain("/chain/fr/make/");
    // Nobody can have played a day that has come only in the preview.
    await expect(page.locator("#nc_note")).toHaveText(/Cette ligne est pour [^.]+\.$/);
  });
});
