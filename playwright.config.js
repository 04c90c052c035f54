import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./scripts/browser.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  outputDir: "build/test-results",
  globalSetup: "./tests/support/site.js",
  fullyParallel: true,
  workers: 2,
  // A test that passes only the second time is listed as flaky.
  retries: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: process.env.SITE_URL,
    launchOptions: CHROMIUM,
    locale: "en-GB",
    reducedMotion: "reduce",
    viewport: { width: 1280, height: 900 },
    actionTimeout: 15_000,
  },
});
