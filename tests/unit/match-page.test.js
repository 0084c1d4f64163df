import assert from "node:assert/strict";
import { test } from "node:test";
import {
  allowsWordListNotice,
  isClockRunning,
  refereeTask,
  screenKey,
  screenName,
} from "../../templates/js/features/match/page-state.js";
import { newMatch, withRound, withTimeSpent, withTurn } from "../../templates/js/features/match/state.js";

const begun = newMatch({ format: "five", scoring: "own", seconds: 30, players: [{ name: "" }], deals: [] });
const playing = withRound(begun, { letters: "lufrednow" });
const answered = withTurn(playing, { state: "done" });
const reply = { kind: "reply", fragment: "#c1a" };
const pendingAction = () => {};

test("a pause, a question or a link stops the clock and hides the round", () => {
  assert.equal(isClockRunning({ match: playing }), true);
  for (const [change, screen] of [
    [{ isPaused: true }, "paused"],
    [{ pendingAction }, "paused"],
    [{ link: { kind: "invitation" } }, "invitation"],
  ]) {
    const state = { match: playing, ...change };
    assert.deepEqual([screenName(state), isClockRunning(state)], [screen, false]);
  }
});

test("a screen lasts through typing and ticks, until the time is up", () => {
  const key = screenKey({ match: playing });
  assert.equal(screenKey({ match: withTimeSpent(withTurn(playing, { word: "flow" }), 29_999) }), key);
  assert.notEqual(screenKey({ match: withTimeSpent(playing, 30_000) }), key);
});

test("the referee waits while the tab follows another, asks a question or shows a failure", () => {
  assert.notEqual(refereeTask({ match: answered }), "");
  for (const change of [{ isFollowing: true }, { pendingAction }, { hasFailed: true }])
    assert.equal(refereeTask({ match: answered, ...change }), "");
});

test("the word list's notice shows only where the list is needed and nothing else reports it", () => {
  const states = [{}, { match: playing }, { match: withRound(playing, { kind: "numbers" }) }, { match: answered }];
  assert.deepEqual(states.map(allowsWordListNotice), [true, true, false, false]);
});

test("any tab judges a reply, and only once", () => {
  assert.notEqual(refereeTask({ link: reply, isFollowing: true }), "");
  assert.equal(refereeTask({ match: answered, link: { ...reply, match: answered } }), "");
});
