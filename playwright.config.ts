import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium";
import { CHROMIUM_V8_FLAGS } from "./tests/support/v8-flags";

export default defineConfig({
  testDir: "tests/e2e",
  // A test with "@quick" in its title is in the first project, and any other in the second.
  projects: [
    { name: "quick", grep: /@quick/ },
    { name: "full", grepInvert: /@quick/ },
  ],
  timeout: 180_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  // Tests often wait for a timer of the site's, so it takes three to keep two cores busy.
  workers: 3,
  forbidOnly: true,
  retries: 0,
  reporter: "list",
  use: {
    launchOptions: launchOptions(`--js-flags=${CHROMIUM_V8_FLAGS.join(" ")}`),
    actionTimeout: 30_000,
    // Both cost much time. A test that is about one of them turns it on.
    serviceWorkers: "block",
    reducedMotion: "reduce",
  },
});
