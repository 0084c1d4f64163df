import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const TODAY = "2026-12-25";
export const HORIZON = "2027-01-10";

export const LANGUAGES = readdirSync(new URL("../../../content/languages", import.meta.url));

export const program = () => join(process.env.NUMBERCHAIN_SCRATCH, "numberchain");
export const scratchFolder = () => mkdtempSync(join(process.env.NUMBERCHAIN_SCRATCH, "site-"));

export function writeFiles(dir, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
}

/** Builds a site with the real program. `files` are the owner's, and the other options are flags. */
export function buildSite({ base = "/chain/", files = {}, ...options } = {}) {
  const dir = scratchFolder();
  writeFiles(dir, files);
  const settings = { "base-url": `https://example.org${base}`, today: TODAY, horizon: HORIZON, ...options };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const run = (...args) => execFileSync(program(), [...args, ...flags], { cwd: dir, encoding: "utf8" });
  run("build", "--quiet");
  return {
    base,
    folder: join(dir, "public"),
    puzzle: (date = TODAY) => JSON.parse(run("puzzle", date, "--solutions", "--json")),
  };
}
