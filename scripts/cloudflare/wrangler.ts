import { type SpawnSyncReturns, type StdioOptions, spawnSync } from "node:child_process";
import { ROOT } from "../../src/cli/project.ts";

/** Runs the `wrangler` on PATH, where `npm run` puts the project's own. */
export function wrangler(args: readonly string[], stdio: StdioOptions = "inherit"): SpawnSyncReturns<string> {
  // On Windows it is a batch file, which only a shell can start.
  const shell = process.platform === "win32";
  return spawnSync("wrangler", shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: ROOT,
    stdio,
    shell,
    encoding: "utf8",
  });
}

export function stop(reason: string): never {
  console.error(`\n${reason}`);
  process.exit(1);
}

/** Stops the script if wrangler fails, and gives what it printed if `stdio` keeps that. */
export function wranglerOrStop(args: readonly string[], consequence: string, stdio?: StdioOptions): string {
  const { status, error, stdout } = wrangler(args, stdio);
  if (status !== 0) stop(`wrangler ${args.join(" ")} failed${error ? ` (${error.message})` : ""}. ${consequence}`);
  return stdout;
}
