import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../src/cli/project.ts";

/** Writes a file that follows from the source. With --check it only fails if the file is out of date. */
export function writeGenerated(name: string, content: string): void {
  const path = join(ROOT, name);
  if (!process.argv.includes("--check")) writeFileSync(path, content);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== content) {
    console.error(`${name} is out of date. Run npm run generate.`);
    process.exitCode = 1;
  }
}
