import { execFileSync } from "node:child_process";

/** Vitest's global setup for the tests that run what is in `dist/`. It builds only if a source has changed. */
export function setup() {
  execFileSync(process.execPath, ["scripts/ready.js", "--installed"], { stdio: "inherit" });
}
