import assert from "node:assert/strict";
import { test } from "node:test";
import { exportResults, importResults } from "../../templates/js/store/transfer.js";
import { memoryStorage, readJSON } from "./support.js";

test("an export that holds records and match history of version 2 comes in whole", () => {
  const sample = readJSON("samples/results-v1-with-records-v2.json");
  const storage = memoryStorage();
  importResults(storage, JSON.stringify(sample));
  const { days, match } = JSON.parse(exportResults(storage));
  assert.deepEqual({ days, match }, { days: sample.days, match: sample.match });
});

test("an export that mail has wrapped and quoted comes in whole", () => {
  const sample = readJSON("samples/results-v1.json");
  const quoted = JSON.stringify(sample).replace(/.{1,70}/g, "> > $&\r\n");
  const { added } = importResults(memoryStorage(), `On Monday, Ann wrote:\r\n${quoted}> Sent from my phone`);
  assert.equal(added, sample.days.length);
});
