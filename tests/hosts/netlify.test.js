// Netlify's own parsers accept typos, so these tests check the values that they give.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { resolveConfig } from "@netlify/config";
import { readHeaders } from "../browser/support/headers.js";
import compile from "../browser/support/setup.js";
import { buildSite } from "../browser/support/site.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
after(compile());

for (const [context, variable] of [
  ["production", "$URL"],
  ["deploy-preview", "$DEPLOY_PRIME_URL"],
  ["branch-deploy", "$DEPLOY_PRIME_URL"],
]) {
  test(`a ${context} build is given ${variable}`, async () => {
    const { config } = await resolveConfig({ repositoryRoot: root, cwd: root, context, offline: true, mode: "cli" });
    assert.equal(config.build.command, `go run ./cmd/numberchain build --base-url "${variable}"`);
    assert.equal(config.build.publish, join(root, "public"));
    const needed = /^go (\d+\.\d+)/m.exec(readFileSync(join(root, "go.mod"), "utf8"))[1];
    assert.match(config.build.environment.GO_VERSION, new RegExp(`^${needed}\\.\\d+$`));
  });
}

test("_headers secures every address, caches just the hashed files, and sets no header twice", async () => {
  const { folder } = buildSite({ base: "/", first: "2026-12-20", files: { "content/static/assets/logo.png": "" } });
  const headersFor = await readHeaders(folder);
  const assets = readdirSync(join(folder, "assets")).map((name) => `/assets/${name}`);
  for (const path of ["/", "/puzzle/2026-12-25/", "/sw.js", ...assets]) {
    const values = headersFor(path);
    assert.match(values["Content-Security-Policy"], /^default-src 'self';.*frame-ancestors 'none'$/);
    assert.equal(values["X-Content-Type-Options"], "nosniff");
    assert.equal(/immutable/.test(values["Cache-Control"]), /-[0-9a-f]{10}\./.test(path), path);
  }
});

for (const base of ["/", "/games/chain/", "/puzzle/", "/embed/"]) {
  test(`under ${base}, only the embedded game may be framed, and no rules overlap`, async () => {
    const files = {
      "content/site.toml": 'embed_in = ["https://news.example.org"]',
      "content/em.md": "",
      "content/embedding.md": "",
      "content/static/a b/é*/deep/page.html": "",
    };
    const { folder } = buildSite({ base, first: "2026-12-20", files });
    const headersFor = await readHeaders(folder);
    const pages = readdirSync(folder, { recursive: true }).filter((path) => /\.(html|js)$/.test(path));
    for (const address of pages.flatMap((path) => [path, path.replace(/index\.html$/, "")])) {
      const policy = headersFor(base + encodeURI(address))["Content-Security-Policy"];
      const framers = address.startsWith("embed/") ? "https://news.example.org" : "'none'";
      assert.match(policy, new RegExp(`^default-src 'self';.*frame-ancestors ${framers}$`), address);
      assert.equal(headersFor(`/${encodeURI(address)}`)["X-Frame-Options"], "DENY");
    }
  });
}
