import assert from "node:assert/strict";
import { once } from "node:events";
import { createReadStream, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import FeedParser from "feedparser";
import compile from "../browser/support/setup.js";
import { buildSite, TODAY } from "../browser/support/site.js";

after(compile());

const BASE = "https://example.org/chain/";

async function readFeed(site) {
  const parser = createReadStream(join(site.folder, "feed.xml")).pipe(new FeedParser({ strict: true }));
  const entries = [];
  await once(
    parser.on("data", (entry) => entries.push(entry)),
    "end",
  );
  return { meta: parser.meta, entries };
}

const withFeed = (settings = "", options = {}) =>
  buildSite({ ...options, files: { "content/site.toml": `feed = true\n${settings}`, ...options.files } });

test("the feed has the last 30 days, newest first, with tiles and targets and no way", async () => {
  const site = withFeed("", { first: "2026-10-01" });
  const { meta, entries } = await readFeed(site);
  assert.deepEqual([meta["#type"], meta.link, meta.xmlurl, meta.language], ["atom", BASE, `${BASE}feed.xml`, "en"]);
  assert.equal(entries.length, 30);
  for (const [entry, date] of [
    [entries[0], TODAY],
    [entries[29], "2026-11-26"],
  ]) {
    const { url, rack, targets } = site.puzzle(date);
    assert.deepEqual([entry.link, entry.date.toISOString()], [url, `${date}T00:00:00.000Z`]);
    assert.deepEqual(entry.summary.match(/\d+/g).map(Number), [...targets.map(({ value }) => value), ...rack]);
  }
  assert.match(readFileSync(join(site.folder, "index.html"), "utf8"), /atom\+xml[^>]*href="\/chain\/feed.xml"/);
});

test("the feed starts at #1, and is empty before it", async () => {
  assert.equal((await readFeed(withFeed("", { first: "2026-12-23" }))).entries.length, 3);
  assert.equal((await readFeed(withFeed("", { first: "2026-12-26" }))).entries.length, 0);
});

test("a day past the horizon links to the home page, and one before it has its card", async () => {
  const site = withFeed("cards = true", { first: "2026-12-23", horizon: "2026-12-24" });
  const [today, yesterday] = (await readFeed(site)).entries;
  assert.deepEqual([today.link, today.enclosures], [`${BASE}?date=${TODAY}`, []]);
  const [withPage] = (await readFeed(withFeed("", { first: "2026-12-23" }))).entries;
  assert.equal(today.guid, withPage.guid);
  assert.ok(existsSync(join(site.folder, yesterday.enclosures[0].url.slice(BASE.length))));
});

test("the owner's titles stay text", async () => {
  const title = "Q&A </title><b>é]]>";
  const files = { "content/puzzles.csv": `date,tiles,targets,title\n${TODAY},3 1 4,12,${title}\n` };
  const { meta, entries } = await readFeed(withFeed(`title = "${title}"`, { first: TODAY, language: "fr", files }));
  assert.equal(meta["atom:title"]["#"], title);
  assert.deepEqual(entries[0]["atom:title"]["@"], {});
  assert.match(entries[0]["atom:title"]["#"], /^Q&A <\/title><b>é]]> · .*vendredi 25 décembre 2026/);
});
