// Builds dist/: the Worker for `edgedice serve`, the command, the library with its types, and the page.
import { execFile } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../src/cli/project.ts";
import { bundle, bundleWorker, importAtOnce } from "./bundle.ts";
import { licencesOf } from "./licences.ts";

const DIST = join(ROOT, "dist");

/** Runs a package's own program. Its output is shown only if it fails. */
async function tool(path: string, ...args: string[]): Promise<void> {
  await promisify(execFile)(process.execPath, [join(ROOT, "node_modules", path), ...args], { cwd: ROOT });
}

async function buildModules(): Promise<void> {
  const modules = {
    "worker.js": await bundleWorker(),
    "library.js": await bundle("src/library.ts", { platform: "browser", plugins: [importAtOnce] }),
    "cli.js": await bundle("src/cli/main.ts", { platform: "node", external: ["miniflare", "ws"] }),
  };
  for (const [name, { code }] of Object.entries(modules)) writeFileSync(join(DIST, name), code);
  writeFileSync(join(DIST, "LICENSES.md"), licencesOf(Object.values(modules).flatMap(({ inputs }) => inputs)));
}

rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);
await Promise.all([
  buildModules(),
  tool("typescript/bin/tsc", "--project", "scripts/tsconfig.types.json"),
  tool("vite/bin/vite.js", "build", "--config", "src/web/vite.config.ts"),
]);
