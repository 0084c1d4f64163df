import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { addDays } from "../../templates/js/core/dates.js";
import { LEVELS } from "../../templates/js/core/levels.js";
import { planOn } from "../../templates/js/core/schedule.js";
import { puzzleOn } from "../../templates/js/core/series.js";
import { readJSON, seeded } from "./support.js";

// Go's tests read the same file.
for (const { name, game, days } of readJSON("cases/schedule.json")) {
  test(`a date's seed, rules and title: ${name}`, () => {
    for (const { date, seed, level, rules, title } of days) {
      const plan = { title: undefined, ...planOn(game, date) };
      assert.deepEqual(plan, { seed, rules: { ...LEVELS[level], ...rules }, title }, date);
    }
  });
}

const FIRST = "2027-01-01";
const DAYS = 42;

/** Every rule here can be met at every level. */
function randomEntry(below) {
  const pick = (...choices) => choices[below(choices.length)];
  const date = () => addDays(FIRST, below(DAYS + 10) - 5);
  return [
    pick("", `on = ${date()}`, `from = ${date()}`, `until = ${date()}`, `from = ${date()}\nuntil = ${date()}`),
    pick("", "", `weekdays = ["${pick("mon", "Tuesday", "wed")}", "${pick("thu", "FRI", "sat", "sun")}"]`),
    pick("", ...["junior", "junior", "easy", "classic"].map((level) => `level = "${level}"`)),
    pick("", "", "near = [1, 1]", 'ops = "+-*"', "ceiling = 5000", "steps = [2, 3]"),
    pick("", "", "table = 0", `table = ${3 + below(7)}`),
    pick("", "", `seed = "é${below(3)}"`),
    pick("", "", `title = "Week ${below(9)}"`),
  ].join("\n");
}

test("under random schedules, the browser draws the days that Go does, past the horizon too", (context) => {
  const dir = mkdtempSync(join(tmpdir(), "numberchain-"));
  context.after(() => rmSync(dir, { recursive: true }));
  execFileSync("go", ["build", "-o", dir, "./cmd/numberchain"], { cwd: new URL("../..", import.meta.url) });
  const run = (...args) => execFileSync(join(dir, "numberchain"), args, { cwd: dir, encoding: "utf8", stdio: "pipe" });

  const below = seeded(20);
  const names = ["", "a", "b", "c", "d", "e", "f", "g"];
  const tables = names.flatMap((name) => [
    name && `[games.${name}]\nlevel = "${below(2) ? "junior" : "easy"}"`,
    ...Array.from({ length: 6 }, () => `[[${name && `games.${name}.`}schedule]]\n${randomEntry(below)}`),
  ]);
  mkdirSync(join(dir, "content"));
  writeFileSync(join(dir, "content/site.toml"), [`first = ${FIRST}`, `horizon = ${FIRST}`, ...tables].join("\n"));
  run("build", "--today", FIRST);
  const assets = join(dir, "public/assets");
  const file = readdirSync(assets).find((name) => name.startsWith("series-"));
  const series = JSON.parse(readFileSync(join(assets, file), "utf8").replace("export default", ""));

  const rackSizes = new Set();
  for (const name of names) {
    const printed = run("puzzle", "1", "--to", `${DAYS}`, "--game", name, "--solutions", "--json");
    for (const line of printed.trim().split("\n")) {
      const { date, rack, targets, title, grade, game = "" } = JSON.parse(line);
      const { rules, table, ...drawn } = puzzleOn(series[game], date);
      assert.deepEqual(drawn, { date, rack, targets, title, grade }, `${name} ${date}`);
      rackSizes.add(rack.length);
    }
  }
  assert.equal(rackSizes.size, 3);
});
