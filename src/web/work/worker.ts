import { JOBS, type JobName } from "./jobs.ts";

addEventListener("message", ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  for (const output of JOBS[data.name](data.input)) postMessage({ done: false, output });
  postMessage({ done: true });
});
