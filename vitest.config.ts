import { defineConfig } from "vitest/config";
import { LAZY_WASM } from "./tests/support/v8-flags.ts";

/** These replace modules, so they can't share them with other files. */
const ISOLATED = ["tests/lib/client/*.test.ts"];

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    setupFiles: ["tests/support/setup.ts"],
    testTimeout: 180_000,
    hookTimeout: 90_000,
    maxWorkers: 3,
    execArgv: [LAZY_WASM],
    isolate: false,
    restoreMocks: true,
    tags: [{ name: "slow", description: "Many processes or large samples: only in test:full." }],
    projects: [
      {
        extends: true,
        test: { name: "shared", include: ["tests/**/*.test.ts"], exclude: ISOLATED },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED, isolate: true } },
    ],
  },
});
