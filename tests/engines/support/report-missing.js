import { missingEngines } from "./engines.js";

/** Says which browsers are missing, and fails if $REQUIRE_ALL_TESTS is set. */
export default function reportMissing() {
  for (const [name, { packages }] of missingEngines()) {
    const reason = `${name} was not found. On Debian: apt-get install ${packages}`;
    if (process.env.REQUIRE_ALL_TESTS) throw new Error(reason);
    console.log(`Skipping the tests in ${name}. ${reason}`);
  }
}
