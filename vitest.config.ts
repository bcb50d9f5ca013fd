import { defineConfig } from "vitest/config";

const BUNDLES = "test/support/bundles.ts";
const BUILD = "test/support/build.ts";

/**
 * What a `*.KIND.test.ts` file needs first. Vitest sets up only the kinds whose files it is about to run.
 * An exhaustive test needs only time, as it tries every roll or every command, or fills something to its limit.
 */
const SETUPS = { exhaustive: [], worker: [BUNDLES], program: [BUILD], browser: [BUNDLES, BUILD] };

export default defineConfig({
  test: {
    // A missing snapshot fails, where by default it would be written.
    update: "none",
    // A ceiling for a hung test on a busy machine. No test measures speed.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    experimental: { fsModuleCache: true },
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: Object.keys(SETUPS).map((kind) => `**/*.${kind}.test.ts`),
          // Loading the bot takes longer than most files' tests, so the files share one copy of it.
          pool: "threads",
          isolate: false,
          env: { TESTS_IN_MEMORY: "1" },
        },
      },
      ...Object.entries(SETUPS).map(([kind, globalSetup]) => ({
        extends: true as const,
        test: { name: kind, include: [`test/**/*.${kind}.test.ts`], globalSetup },
      })),
    ],
  },
});
