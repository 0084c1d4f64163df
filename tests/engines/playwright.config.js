// Playwright is only the test runner here. It can drive no Firefox or WebKit but its own patched builds.

import { defineConfig } from "@playwright/test";
import { ENGINES } from "./support/engines.js";

export default defineConfig({
  globalSetup: ["./support/report-missing.js", "../browser/support/setup.js"],
  outputDir: "../test-results/engines",
  projects: Object.keys(ENGINES).map((name) => ({ name })),
  forbidOnly: !!process.env.CI,
  workers: "100%",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
});
