import { Miniflare } from "miniflare";
import { readWranglerConfig } from "../src/cli/project.ts";
import { scriptOf } from "../test/support/bundles.ts";

/**
 * Copies of a Worker in one workerd, each in an isolate of its own, on one database. The Durable Objects live in the
 * first. Local workerd starts an object inside the call that wakes it, which on Cloudflare is not the caller's time.
 */
export async function startIsolates(count: number, entry: string, bindings: Record<string, string>) {
  const { compatibility_date, durable_objects } = readWranglerConfig();
  const names = Array.from({ length: count }, (_, at) => `copy-${at}`);
  const modules = [{ type: "ESModule", path: "worker.js", contents: await scriptOf(entry) } as const];
  const durableObjects = Object.fromEntries(
    durable_objects.bindings.map(({ name, class_name }) => [
      name,
      { className: class_name, scriptName: names[0], useSQLite: true, unsafePreventEviction: true },
    ]),
  );
  const miniflare = new Miniflare({
    cf: false,
    workers: names.map((name) => ({
      name,
      modules,
      compatibilityDate: compatibility_date,
      bindings,
      d1Databases: { DB: "DB" },
      durableObjects,
      unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
    })),
  });
  const urls = await Promise.all(names.map(async (name) => (await miniflare.unsafeGetDirectURL(name)).origin));
  return {
    copies: urls.map((url) => ({ url, fetch: (path: string, init?: RequestInit) => fetch(new URL(path, url), init) })),
    stop: (): Promise<void> => miniflare.dispose(),
  };
}
