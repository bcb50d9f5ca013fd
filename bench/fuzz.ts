import { spawnSync } from "node:child_process";
import { READERS } from "./fuzz/readers.ts";
import { printTable } from "./measure.ts";

const INPUTS = 2000;
const HEAP_MEGABYTES = 128;
const SLOWEST_MS = 2000;
const HUNG_MS = 300_000;

const rows = Object.keys(READERS).map((reader) => {
  const flags = [`--max-old-space-size=${HEAP_MEGABYTES}`, "--import", "tsx"];
  const { status, stdout } = spawnSync(process.execPath, [...flags, "bench/fuzz/run.ts", reader, String(INPUTS)], {
    stdio: ["ignore", "pipe", "inherit"],
    timeout: HUNG_MS,
  });
  const { slowest, refused } = status === 0 ? JSON.parse(stdout.toString()) : { slowest: Number.NaN, refused: "FAULT" };
  if (!(slowest < SLOWEST_MS)) process.exitCode = 1;
  return [reader, String(refused), slowest.toFixed(0)];
});
console.log(`${INPUTS} garbled inputs for each reader, in a heap of ${HEAP_MEGABYTES} MB`);
printTable([["", "met a refusal", `slowest command, ms of CPU (under ${SLOWEST_MS})`], ...rows]);
