import { type SpawnSyncReturns, type StdioOptions, spawnSync } from "node:child_process";
import * as v from "valibot";
import { ROOT } from "../../src/cli/project.ts";

/** Runs the `wrangler` on PATH, where `npm run` puts the project's own. */
export function wrangler(
  args: readonly string[],
  stdio: StdioOptions = "inherit",
  input?: string,
): SpawnSyncReturns<string> {
  // On Windows it is a batch file, which only a shell can start.
  const shell = process.platform === "win32";
  return spawnSync("wrangler", shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: ROOT,
    stdio,
    shell,
    input,
    encoding: "utf8",
  });
}

/** The JSON list in wrangler's output, where a notice, about a proxy for one, may come first. Undefined if there is none. */
export function listIn<Item>(output: string, schema: v.GenericSchema<unknown, Item[]>): Item[] | undefined {
  const listed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), /^\[(?:\s|\]|\{)[\s\S]*/m.exec(output)?.[0]);
  return listed.success ? listed.output : undefined;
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
