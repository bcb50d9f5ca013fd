import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
const collect: () => void = runInNewContext("gc");

/** It counts garbage too. */
export function megabytesInUse(): number {
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

/** A buffer's memory is freed only by the collection after the one that finds it dead. */
export function megabytesHeld(): number {
  collect();
  collect();
  return megabytesInUse();
}
