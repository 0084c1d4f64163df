// Netlify's own parsers accept typos, so these tests check the values that they give.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { resolveConfig } from "@netlify/config";
import { parseAllHeaders } from "@netlify/headers-parser";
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
  const { headers, errors } = await parseAllHeaders({ headersFiles: [join(folder, "_headers")], minimal: false });
  assert.deepEqual(errors, []);
  const headersFor = (path) => {
    const all = headers.filter((rule) => rule.forRegExp.test(path)).flatMap((rule) => Object.entries(rule.values));
    assert.equal(new Map(all).size, all.length, path);
    return Object.fromEntries(all);
  };
  const assets = readdirSync(join(folder, "assets")).map((name) => `/assets/${name}`);
  for (const path of ["/", "/puzzle/2026-12-25/", "/sw.js", ...assets]) {
    const values = headersFor(path);
    assert.match(values["Content-Security-Policy"], /^default-src 'self';.*frame-ancestors 'none'$/);
    assert.equal(values["X-Content-Type-Options"], "nosniff");
    assert.equal(/immutable/.test(values["Cache-Control"]), /-[0-9a-f]{10}\./.test(path), path);
  }
});
