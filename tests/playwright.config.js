import { defineConfig } from "@playwright/test";
import { findChromium } from "./browser/support/chromium.js";

export default defineConfig({
  testDir: "browser",
  globalSetup: "./browser/support/setup.js",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // A test often waits for the next frame, so more workers than cores keeps the cores busy.
  workers: "150%",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    viewport: { width: 390, height: 760 },
    timezoneId: "Europe/London",
    // The tests of motion and of offline play turn these back on.
    reducedMotion: "reduce",
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium() },
  },
});
