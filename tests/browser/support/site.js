import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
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

/** Gives the folder for a key, which `fill` writes only if no worker has yet. */
function cachedFolder(key, fill) {
  const link = join(process.env.NUMBERCHAIN_SCRATCH, createHash("sha256").update(JSON.stringify(key)).digest("hex"));
  if (existsSync(link)) return link;
  const folder = scratchFolder();
  fill(folder);
  try {
    // Linked only when it is whole, so that no other worker reads half of it.
    symlinkSync(folder, link, "junction");
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
  }
  return link;
}

/**
 * Builds a site with the real program. `files` are the owner's, and the other options are flags.
 * Tests that ask for the same site share it, so copy it before you change it.
 */
export function buildSite({ base = "/chain/", files = {}, ...options } = {}) {
  const settings = { "base-url": `https://example.org${base}`, today: TODAY, horizon: HORIZON, ...options };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const run = (cwd, ...args) => execFileSync(program(), [...args, ...flags], { cwd, encoding: "utf8" });
  const dir = cachedFolder([flags.toSorted(), files], (dir) => {
    writeFiles(dir, files);
    run(dir, "build", "--quiet");
  });
  return {
    base,
    folder: join(dir, "public"),
    puzzle: (date = TODAY, game = "") =>
      JSON.parse(run(dir, "puzzle", date, `--game=${game}`, "--solutions", "--json")),
  };
}
