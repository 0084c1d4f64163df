// Times reading the word list and finding the best words, cold. Run it as `node tests/bench/words.js`.
import { gzipSync } from "node:zlib";
import { parseDictionary } from "../../templates/js/features/match/dictionary.js";
import { builtWordList } from "../browser/support/word-list.js";

const text = builtWordList();

function timed(name, job) {
  const start = performance.now();
  const result = job();
  console.log(`${name.padEnd(16)}${(performance.now() - start).toFixed(1).padStart(6)} ms`);
  return result;
}

const dictionary = timed("parse", () => parseDictionary(text));
// The first letters spell the most words, and meet the code before it is compiled.
for (const letters of ["aeinrstlp", "education", "qzxjvuuio"]) {
  timed(`best ${letters}`, () => dictionary.best(letters, 5));
}
console.log(`${text.length} bytes, ${gzipSync(text).length} gzipped`);
