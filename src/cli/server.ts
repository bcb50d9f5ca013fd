import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import type { Json, Miniflare } from "miniflare";
import { migrate } from "../store/migrate.ts";
import { ROOT, readWranglerConfig } from "./project.ts";

export interface ServerOptions {
  /** The Worker, bundled into one module. */
  readonly script: string;
  readonly host: string;
  readonly port: number;
  readonly data: string;
  /** Laid over the `vars` of wrangler.toml. */
  readonly settings: Readonly<Record<string, Json>>;
  /** Takes the Worker's log, which otherwise goes to the console. */
  onOutput?(stdout: Readable, stderr: Readable): void;
}

export interface Server {
  readonly url: URL;
  readonly miniflare: Miniflare;
  /** Runs the cron trigger, which Miniflare never fires by itself. */
  sweep(now: Date): Promise<void>;
}

/** The real Worker in workerd, with a migrated D1 and its Durable Objects kept in `data`. */
export async function startServer({ script, host, port, data, settings, onOutput }: ServerOptions): Promise<Server> {
  // Loading Miniflare takes most of a second, which the other commands are spared.
  const { Miniflare } = await import("miniflare");
  const config = readWranglerConfig();
  const page = join(ROOT, config.assets.directory);
  const miniflare = new Miniflare({
    name: "edgedice",
    modulesRoot: ROOT,
    modules: [{ type: "ESModule", path: join(ROOT, "worker.js"), contents: script }],
    compatibilityDate: config.compatibility_date,
    bindings: { ...(config.vars as Record<string, Json>), ...settings },
    d1Databases: { DB: "DB" },
    durableObjects: Object.fromEntries(
      config.durable_objects.bindings.map(({ name, class_name }) => [name, { className: class_name, useSQLite: true }]),
    ),
    assets: existsSync(page) ? { directory: page, routerConfig: { has_user_worker: true } } : undefined,
    defaultPersistRoot: join(data, "v3"),
    cf: false,
    handleRuntimeStdio: onOutput,
    // Miniflare's own socket has routes and headers of its own, so it stays on a spare loopback port.
    // The public address leads straight to the product.
    host: "127.0.0.1",
    port: 0,
    unsafeDirectSockets: [{ host, port }],
  });
  try {
    await migrate(await miniflare.getD1Database("DB"));
    const sweep = async (now: Date): Promise<void> => {
      await (await miniflare.getWorker()).scheduled({ scheduledTime: now });
    };
    return { url: await miniflare.unsafeGetDirectURL(), miniflare, sweep };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}
