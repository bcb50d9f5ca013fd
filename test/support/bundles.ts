import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const scripts = new Map();

/** Vitest's global setup. Each test file has a process of its own, so the bundles of a run are shared through a folder. */
export function setup() {
  if (process.env.TEST_BUNDLES !== undefined) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "edgedice-bundles-"));
  process.env.TEST_BUNDLES = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}

async function bundleAfresh(entry) {
  const { bundleWorker } = await import("../../scripts/bundle.ts");
  return (await bundleWorker(entry)).code;
}

async function bundleForRun(entry, folder) {
  const path = join(folder, `${encodeURIComponent(entry)}.js`);
  if (!existsSync(path)) {
    // The rename keeps another process from reading half a file.
    writeFileSync(`${path}.${process.pid}`, await bundleAfresh(entry));
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path, "utf8");
}

/** A Worker's entry as one module, bundled when it is first asked for. The benchmarks have no shared folder. */
export function scriptOf(entry) {
  const folder = process.env.TEST_BUNDLES;
  if (!scripts.has(entry)) scripts.set(entry, folder === undefined ? bundleAfresh(entry) : bundleForRun(entry, folder));
  return scripts.get(entry);
}
