import { JOBS, type JobName } from "./jobs.ts";

addEventListener("message", async ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  try {
    for await (const output of JOBS[data.name](data.input)) postMessage({ done: false, output });
    postMessage({ done: true });
  } catch (error) {
    // A rejected promise would not reach the page, which would wait for ever.
    reportError(error);
  }
});
