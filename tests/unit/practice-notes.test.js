import assert from "node:assert/strict";
import { test } from "node:test";
import { loadNotes, saveNotes, timeCounter } from "../../templates/js/store/practice-notes.js";
import { memoryStorage } from "./support.js";

test("two tabs that run one clock count its time once", () => {
  const storage = memoryStorage();
  const tabs = [timeCounter(storage, "a"), timeCounter(storage, "a")];
  for (let tick = 0; tick < 50; tick++) for (const addTime of tabs) addTime("307", 200);
  assert.deepEqual(
    tabs.map((addTime) => addTime("307", 0)),
    [10_000, 10_000],
  );
  assert.equal(tabs[0]("82", 0), 0);
  assert.equal(timeCounter(storage, "b")("307", 0), 0);
});

test("an open tab does not bring back the time that a fresh start erased", () => {
  const storage = memoryStorage();
  const addTime = timeCounter(storage, "a");
  addTime("307", 9000);
  saveNotes(storage, "a", { spent: undefined });
  assert.deepEqual([addTime("307", 200), addTime("307", 200)], [0, 200]);
});

test("the latest twenty puzzles keep their notes, and damaged notes give way", () => {
  for (const damaged of ["{", "7", "[null]", '[{"id":"1","query":7}]']) {
    const storage = memoryStorage({ "notes-on-practice": damaged });
    assert.deepEqual(loadNotes(storage, "1"), {});
    for (let id = 0; id <= 20; id++) saveNotes(storage, `${id}`, { query: `?${id}` });
    assert.deepEqual(
      ["0", "1"].map((id) => loadNotes(storage, id).query),
      [undefined, "?1"],
    );
  }
});
