import { defineConfig } from "vitest/config";

/** These start whole processes again and again, so `npm test` leaves them to `npm run test:full`. */
const FULL = [
  "tests/{browsers,cluster}/**/*.test.ts",
  "tests/server/backup/*.test.ts",
  "tests/server/cli/first-start.test.ts",
  "tests/server/runtime/faults.test.ts",
  "tests/server/store/{database-files,full-disk,upgrade}.test.ts",
];
/** These replace modules, so they can't share them with other files. */
const ISOLATED = ["tests/lib/client/*.test.ts"];

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    setupFiles: ["tests/support/setup.ts"],
    testTimeout: 180_000,
    hookTimeout: 90_000,
    maxWorkers: 3,
    isolate: false,
    restoreMocks: true,
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["tests/**/*.test.ts"], exclude: [...FULL, ...ISOLATED] },
      },
      { extends: true, test: { name: "quick-isolated", include: ISOLATED, isolate: true } },
      { extends: true, test: { name: "full", include: FULL } },
    ],
  },
});
