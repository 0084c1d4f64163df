import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import compile from "./setup.js";
import { buildSite, TODAY } from "./site.js";

/** The packed word list of the default site, as the real program builds it. */
export function builtWordList() {
  const cleanUp = compile();
  try {
    const { folder } = buildSite({ first: TODAY });
    const file = readdirSync(folder, { recursive: true }).find((name) => /\bwords-\w+\.txt$/.test(name));
    return readFileSync(join(folder, file), "utf8");
  } finally {
    cleanUp();
  }
}
