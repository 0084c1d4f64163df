import assert from "node:assert/strict";
import { test } from "node:test";
import { readQuery } from "../../templates/js/features/solver-page/query.js";
import { createSearches } from "../../templates/js/features/solver-page/searches.js";
import { statusText } from "../../templates/js/features/solver-page/wording.js";
import { solve } from "../../templates/js/solver/solve.js";
import { t } from "./support.js";

/** Solves, and then breaks after its first report on the map. */
class BreakingWorker {
  postMessage([task, problem, target], [result, progress]) {
    this.ports = [...(this.ports ?? []), result, progress];
    if (task === "solve") return result.postMessage(solve(problem, target, false, () => 0));
    progress.postMessage({ fewest: new Map([[300, 1]]) });
    BreakingWorker.latest = this;
  }

  terminate() {
    for (const port of this.ports) port.close();
  }
}

test("a worker that fails during the map's search leaves the answer, and the map so far", async () => {
  globalThis.Worker = BreakingWorker;
  const state = { query: readQuery(new URLSearchParams("tiles=75,4,7&target=307")) };
  function update(changes) {
    Object.assign(state, changes);
    if (changes.map?.isSearching) BreakingWorker.latest.onerror(new Error("out of memory"));
  }
  await createSearches("worker.js", state, update, () => {}).solve(state.query);
  assert.equal(state.map.isSearching, false);
  assert.deepEqual(state.map.survey, { fewest: new Map([[300, 1]]), whyUnproven: "unfinished" });
  const { findings, notes } = statusText(t, state);
  assert.match(findings[0], /^307, in 2 steps/);
  assert.deepEqual(notes, [t("solver.failed")]);
});
