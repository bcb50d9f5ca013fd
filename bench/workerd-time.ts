import { readFileSync } from "node:fs";

/**
 * The CPU time of this process's workerd, on the thread that runs Workers. V8 optimises hot code on others, which no
 * request waits for. Only Linux has /proc.
 */
export function workerdMicroseconds(): number {
  const read = (path: string): string => readFileSync(`/proc/${path}`, "utf8").trim();
  const pid = read(`self/task/${process.pid}/children`)
    .split(" ")
    .find((child) => read(`${child}/comm`) === "workerd");
  return Number.parseInt(read(`${pid}/task/${pid}/schedstat`), 10) / 1000;
}
