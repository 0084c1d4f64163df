import assert from "node:assert/strict";
import { test } from "node:test";
import { readLink, writeLink } from "../../templates/js/features/match/challenge/link.js";
import { loadNames, saveName } from "../../templates/js/features/match/names.js";
import { createReferee } from "../../templates/js/features/match/referee.js";
import { beginMatch, recordMatch, recordReply } from "../../templates/js/features/match/results.js";
import { loadMatch, saveMatch } from "../../templates/js/features/match/saved-match.js";
import { hasUnsentResult, newMatch, totals } from "../../templates/js/features/match/state.js";
import { inviteText } from "../../templates/js/features/match/wording.js";
import { loadHistory } from "../../templates/js/store/match-history.js";
import { exportResults, importResults } from "../../templates/js/store/transfer.js";
import { memoryStorage, readJSON, t } from "./support.js";

const dictionary = { has: () => true, best: () => [] };
const { judgeMatch } = createReferee({}, async () => dictionary);
const deals = Array(5).fill({ letters: "lufrednow", tiles: [], target: 0 });
const terms = { format: "letters", scoring: "own", seconds: 0, deals };
const always = (word) => ({ name: "", answers: deals.map(() => ({ word, closest: [] })) });
const judged = (words, scoring = "own") => judgeMatch({ ...terms, scoring, players: words.map(always) });

/** A finished match in which the first word was given at this device. */
async function finished(words, scoring) {
  const match = await judged(words, scoring);
  return { ...match, players: match.players.with(0, { name: "" }) };
}

const reply = async (...words) => judgeMatch(readLink(writeLink(await judged(words), [0, 1])));
const results = (storage) => Object.values(loadHistory(storage).results);
const accept = (storage) => beginMatch(storage, { ...terms, players: [{ name: "" }, always("wolf")] });

function afterImport(storage) {
  const other = memoryStorage();
  importResults(other, exportResults(storage));
  return other;
}

function sample(name) {
  const entries = Object.entries(readJSON(`samples/${name}`));
  return memoryStorage(Object.fromEntries(entries.map(([key, text]) => [key.split(":").at(-1), text])));
}

test("an invitation names a score only if the friend will face that score", async () => {
  const beaten = await finished(["wolf", "flower"], "show");
  assert.equal(totals(beaten)[0], 0);
  assert.equal(inviteText(t, "Chain", beaten), "Chain: can you beat me on the same rounds?");
  assert.match(inviteText(t, "Chain", await finished(["wolf", "flower"])), /I scored 16\./);
});

test("only the first reply to one's own challenge decides a match, also after an import", async () => {
  const first = memoryStorage();
  recordMatch(first, await finished([" Flöwer"]));
  for (const storage of [afterImport(first), first]) {
    recordReply(storage, await reply("wolf", "flounder"));
    assert.deepEqual(results(storage), ["played"]);
    recordReply(storage, await reply("flower", "flounder"));
    recordReply(storage, await reply("flower", "wolf"));
    assert.deepEqual(results(storage), ["lost"]);
  }
});

test("a reply decides the stored match when the history has no list of challenges", async () => {
  const [storage, match] = [memoryStorage(), await finished(["flower"])];
  saveMatch(storage, match);
  recordMatch(storage, match);
  storage.write("match-history", JSON.stringify({ ...loadHistory(storage), challenges: undefined }));
  recordReply(storage, await reply("flower", "wolf"));
  assert.deepEqual(results(storage), ["won"]);
});

test("a challenge that was left counts again only if no answer was shown", async () => {
  const storage = memoryStorage();
  recordMatch(storage, accept(storage));
  assert.equal(accept(storage).counts, true);
  const match = await finished(["flower", "wolf"]);
  recordMatch(storage, { ...match, rounds: match.rounds.slice(0, 1) });
  assert.deepEqual([accept(storage).counts, accept(afterImport(storage)).counts, results(storage)], [false, false, []]);
});

test("a challenge does not count after another's result has shown its answers", async () => {
  const storage = memoryStorage();
  recordReply(storage, await reply("wolf", "flounder"));
  assert.deepEqual([accept(storage).counts, results(storage)], [false, []]);
});

test("only a finished challenge has a result to send, until it is sent", async () => {
  const [storage, match] = [memoryStorage(), await finished(["flower", "wolf"])];
  saveMatch(storage, { ...match, sent: true });
  const others = [loadMatch(storage), await finished(["flower"]), newMatch(match)];
  assert.deepEqual([match, ...others].map(hasUnsentResult), [true, false, false, false]);
});

test("a stored history keeps all that it had as the new lists are added", async () => {
  // The second sample holds a challenge in play, whose answers have been shown too.
  for (const [name, count] of Object.entries({ "match-v1.json": 1, "match-v2.json": 2 })) {
    const storage = sample(name);
    const before = loadHistory(storage);
    assert.ok(before.seen.length > 0 && loadMatch(storage), name);
    recordReply(storage, await reply("wolf", "flounder"));
    const { revealed, ...kept } = loadHistory(storage);
    assert.deepEqual([revealed.length, kept], [count, before]);
  }
});

test("each name is kept apart, and a damaged list is no names", () => {
  const storage = memoryStorage({ "match-names": "[7" });
  saveName(storage, 1, "Bob");
  assert.deepEqual(loadNames(storage), ["", "Bob"]);
});
