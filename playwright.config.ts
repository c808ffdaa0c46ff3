import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium";

export default defineConfig({
  testDir: "tests/e2e",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  // A countdown or a notice can pass unseen on a busy machine. A retry is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: { launchOptions: launchOptions(), actionTimeout: 20_000 },
});
