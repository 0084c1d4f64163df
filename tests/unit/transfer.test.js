import assert from "node:assert/strict";
import { test } from "node:test";
import { saveRecord, storedDays } from "../../templates/js/store/records.js";
import { storageOfGame } from "../../templates/js/store/storage.js";
import { exportResults, importResults } from "../../templates/js/store/transfer.js";
import { blankRecord, memoryStorage, played, readJSON, SHORTEST, saying } from "./support.js";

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

test("one export holds every game, and an older one goes to the main game", () => {
  const storage = memoryStorage();
  const mini = storageOfGame(storage, "mini");
  const sample = readJSON("samples/results-v1.json");
  importResults(mini, JSON.stringify(sample));
  assert.deepEqual([storedDays(storage).records.length, storedDays(mini).records.length], [sample.days.length, 0]);
  assert.equal(JSON.parse(exportResults(mini)).version, 1);

  saveRecord(mini, played(blankRecord(), 0, SHORTEST[0]));
  const exported = exportResults(mini);
  const elsewhere = memoryStorage();
  assert.equal(importResults(elsewhere, exported).added, sample.days.length + 1);
  assert.equal(storedDays(storageOfGame(elsewhere, "mini")).records.length, 1);
  assert.equal(exportResults(elsewhere), exported);

  const damaged = JSON.parse(exported);
  damaged.games.mini.days[0].rack = [];
  const untouched = memoryStorage();
  assert.throws(() => importResults(untouched, JSON.stringify(damaged)), saying("damaged"));
  assert.deepEqual(untouched.keys(), []);
});
