import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "./support/fixtures.js";
import { HORIZON, program, scratchFolder, TODAY, writeFiles } from "./support/site.js";

const REPOSITORY = "https://github.com/Ann/Maths";

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const dir = scratchFolder();
      // This git can reach only local repositories, and takes the GitHub address to mean one.
      const env = { PATH: process.env.PATH, HOME: dir, GIT_CONFIG_NOSYSTEM: "1", GIT_ALLOW_PROTOCOL: "file" };
      const run = (command, ...args) => execFileSync(command, args, { cwd: dir, env, encoding: "utf8" });
      writeFiles(dir, { ".gitconfig": "[user]\nname = Ann\nemail = ann@example.org\n" });
      run("git", "config", "--global", `url.${join(dir, "host.git")}.insteadOf`, REPOSITORY);
      run("git", "init", "--quiet", "--bare", "--initial-branch=main", "host.git");

      run(program(), "init", "club", "--today", TODAY);
      const settings = join(dir, "club/content/site.toml");
      writeFileSync(settings, readFileSync(settings, "utf8").replace(/^# title = .*/m, 'title = "Maths club"'));
      const flags = ["--dir=club", `--today=${TODAY}`, `--horizon=${HORIZON}`];
      const [, address] = /address is (\S+)/.exec(run(program(), "deploy", REPOSITORY, ...flags));

      run("git", "clone", "--quiet", "--branch=gh-pages", "host.git", "live");
      await use({
        base: new URL(address).pathname,
        folder: join(dir, "live"),
        puzzle: () => JSON.parse(run(program(), "puzzle", "--solutions", "--json", ...flags)),
      });
    },
    { scope: "worker" },
  ],
});

test("init, one edit and deploy put a playable site on a branch", async ({ page, host, player, puzzle }) => {
  await page.goto(`${host.origin}/Maths/`);
  await expect(page).toHaveTitle("Maths club");
  await player.solve(puzzle, 0);
  await expect(player.score).toHaveText("3 / 12");

  await page.goto(`${host.origin}/Maths/puzzle/${TODAY}/`);
  await expect(player.score).toHaveText("3 / 12");
  expect(host.requests.filter(({ isFound }) => !isFound).map(({ path }) => path)).toEqual([]);
});
