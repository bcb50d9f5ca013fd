import { execFileSync } from "node:child_process";

/** Half of the 3 MB that the free plan allows. */
const TARGET_KIB = Math.floor(1_500_000 / 1024);

const env = { ...process.env, WRANGLER_SEND_METRICS: "false", WRANGLER_HIDE_BANNER: "true" };
const printed = execFileSync("npx", ["wrangler", "deploy", "--dry-run"], { env, encoding: "utf8" });
const [, whole, gzipped] = /Total Upload: ([\d.]+) KiB \/ gzip: ([\d.]+) KiB/.exec(printed) ?? [];
console.log(`The Worker as wrangler uploads it: ${whole} KiB, and ${gzipped} KiB gzipped (target ${TARGET_KIB} KiB)`);
if (!(Number(gzipped) < TARGET_KIB)) process.exitCode = 1;
