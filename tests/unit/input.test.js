import assert from "node:assert/strict";
import { test } from "node:test";
import { readTarget, splitNumbers } from "../../templates/js/core/input.js";
import { readTitle } from "../../templates/js/page/practice-link.js";
import { readJSON } from "./support.js";

test("a list of numbers is split as in Go", () => {
  for (const { texts, want } of readJSON("cases/number-lists.json")) {
    for (const text of texts) assert.deepEqual(splitNumbers(text), want, text);
  }
});

test("a single target may have full-width digits", () => {
  assert.equal(readTarget("３０７"), 307);
});

test("a link's title is one plain line, as the build makes it", () => {
  for (const { text, want } of readJSON("cases/plain-lines.json"))
    assert.equal(readTitle(new URLSearchParams({ title: text })), want);
});
