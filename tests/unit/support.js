import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { newRecord, withAttempt, withWorking } from "../../templates/js/core/record.js";
import { createTranslator } from "../../templates/js/text/messages.js";

export const readJSON = (path) => JSON.parse(readFileSync(new URL(`../${path}`, import.meta.url), "utf8"));

const catalogue = parse(readFileSync(new URL("../../content/languages/en/messages.toml", import.meta.url), "utf8"));

/** The English messages, by their full keys. */
export const MESSAGES = Object.fromEntries(
  Object.entries(catalogue).flatMap(([table, messages]) =>
    Object.entries(messages).map(([name, message]) => [`${table}.${name}`, message]),
  ),
);

export const t = createTranslator("en", MESSAGES);

/** For `assert.throws`: the error must be one that the page can put into these words. */
export const saying = (pattern) => (error) => new RegExp(pattern).test(t(error.code, error.values));

export const RACK = [75, 9, 7, 4, 4, 3];
const TARGETS = [150, 656, 934, 967].map((value, i) => ({ value, steps: i + 2 }));

/** Reads moves written by place, such as "1-2 2*0". */
export const moves = (text) => (text.match(/\S+/g) ?? []).map(([from, op, to]) => [+from, op, +to]);

export const SHORTEST = ["1-2 2*0", "0+2 3+4 2*4", "0*3 3+1 1*5 5+2", "0/5 5*3 3+2 2*1 1+4"];

export const blankRecord = (date = "2026-12-25") => newRecord({ date, rack: RACK, targets: TARGETS });

export const moment = (on, at = Date.parse(on)) => ({ at, on });

export function played(record, index, text, now = moment(record.date)) {
  const attempt = withWorking(RACK, record.targets[index], { moves: moves(text), undone: [] }, now);
  return withAttempt(record, index, attempt, now);
}

export const settled = (record, index, now = moment(record.date)) =>
  withAttempt(record, index, { ...record.targets[index], finished: now }, now);

/** Whole numbers below a bound, the same ones on every run. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** A site's storage, without a browser. */
export function memoryStorage(entries = {}) {
  const stored = new Map(Object.entries(entries));
  return {
    read: (key) => stored.get(key) ?? null,
    write: (key, text) => stored.set(key, text),
    remove: (key) => stored.delete(key),
    keys: () => [...stored.keys()],
    hasUnsaved: () => false,
    persist() {},
  };
}
