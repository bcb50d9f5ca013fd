import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // A missing snapshot fails, where by default it would be written.
    update: "none",
    // A ceiling for a hung test on a busy machine. No test measures speed.
    testTimeout: 90_000,
    hookTimeout: 90_000,
  },
});
