import { transform } from "esbuild";
import { Miniflare } from "miniflare";
import { readWranglerConfig } from "../src/cli/project.ts";
import { scriptOf } from "../test/support/bundles.ts";
import { formatTime, median } from "./measure.ts";
import { workerdMicroseconds } from "./workerd-time.ts";

const STARTS = 5;
const LIMIT_MICROSECONDS = 500_000;

async function timeToStart(script: string): Promise<number> {
  const compatibilityDate = readWranglerConfig().compatibility_date;
  const times: number[] = [];
  while (times.length < STARTS) {
    const modules = [{ type: "ESModule", path: "worker.js", contents: script } as const];
    const miniflare = new Miniflare({ cf: false, modules, compatibilityDate, d1Databases: ["DB"] });
    await miniflare.ready;
    times.push(workerdMicroseconds());
    await miniflare.dispose();
  }
  return median(times);
}

if (process.platform === "linux") {
  // wrangler minifies what it uploads.
  const { code } = await transform(await scriptOf("src/index.ts"), { minify: true, format: "esm" });
  const time = (await timeToStart(code)) - (await timeToStart("export default {}"));
  console.log(
    `CPU time to start the Worker, less an empty one's: ${formatTime(time)} (target ${formatTime(LIMIT_MICROSECONDS)})`,
  );
  if (!(time < LIMIT_MICROSECONDS)) process.exitCode = 1;
} else {
  console.log("Skipped: the CPU time of workerd is read from /proc, which only Linux has.");
}
