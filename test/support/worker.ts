import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../../src/cli/server.ts";
import { scriptOf } from "./bundles.ts";

/**
 * The real Worker in workerd on a free loopback port, with a migrated D1 of its own.
 * `settings` are its environment. `entry` is a test's own Worker file, from the project's root, which may wrap the real one.
 */
export async function startWorker({ settings = {}, entry = "src/index.ts" } = {}) {
  if (process.env.TESTS_IN_MEMORY) throw new Error("A test file that starts the Worker is named *.worker.test.ts.");
  const script = await scriptOf(entry);
  const data = mkdtempSync(join(tmpdir(), "edgedice-test-"));
  let output = "";
  const onOutput = (...streams) => {
    for (const stream of streams) stream.on("data", (chunk) => (output += chunk));
  };
  const start = () => startServer({ script, host: "127.0.0.1", port: 0, data, settings, onOutput });
  let server = await start();
  return {
    /** With no trailing slash. It changes at a restart. */
    get url() {
      return server.url.origin;
    },
    get miniflare() {
      return server.miniflare;
    },
    /** All that the Worker has logged. */
    get output() {
      return output;
    },
    fetch: (path, init) => fetch(new URL(path, server.url), init),
    database: () => server.miniflare.getD1Database("DB"),
    sweep: (now) => server.sweep(now),
    /** Kills workerd with SIGKILL, which is how Miniflare stops it, and starts it again on the same data. */
    async restart(whileDown = () => {}) {
      await server.miniflare.dispose();
      await whileDown();
      server = await start();
    },
    async stop() {
      await server.miniflare.dispose();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
