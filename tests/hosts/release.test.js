import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import compile from "../browser/support/setup.js";
import { program } from "../browser/support/site.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const run = (command, ...args) => execFileSync(command, args, { cwd: root, encoding: "utf8" });
after(compile());

test("the notices hold a licence for Go and for each module in the program", () => {
  const linked = [...run("go", "version", "-m", program()).matchAll(/^\tdep\t(\S+)\t(\S+)/gm)];
  const notices = run("bash", "scripts/notices")
    .split(/^======== /m)
    .slice(1);
  const names = notices.map((notice) => notice.split(" ========")[0]);
  assert.match(names[0], /^Go go1\./);
  assert.deepEqual(names.slice(1).sort(), linked.map(([, path, version]) => `${path} ${version}`).sort());
  for (const notice of notices) assert.match(notice, /copyright/i);
  assert.match(notices.join(""), /Copyright .* Bigelow & Holmes/, "the fonts have a licence of their own");
});

test("the Pages workflow uploads hidden files, such as .well-known/", () => {
  const workflow = readFileSync(join(root, ".github/workflows/pages.yml"), "utf8");
  const upload = workflow.split(/^ +- /m).find((step) => step.includes("actions/upload-pages-artifact"));
  assert.match(upload, /^ +path: public$/m);
  assert.match(upload, /^ +include-hidden-files: true$/m);
});

test("the Pages workflow builds for the date in its time zone", () => {
  const workflow = readFileSync(join(root, ".github/workflows/pages.yml"), "utf8");
  const [, flags] = workflow.match(/numberchain build (.*)\n +env:\n(?: {10}.*\n)*? +TZ: /);
  const dayIn = (zone) => run("bash", "-c", `export TZ=${zone}; echo ${flags}`).match(/--today (\S+)/)[1];
  assert.ok(dayIn("EAST-14") > dayIn("WEST+11"));
});
