import type { JobInput, JobName, JobOutput } from "./jobs.ts";

export type Ending = "done" | "cancelled" | "failed";

type Job<Name extends JobName> = [name: Name, input: JobInput<Name>, onOutput: (output: JobOutput<Name>) => void];

/** Runs one job at a time in a Web Worker. A new job cancels the last, however deep in a calculation it is. */
export class Runner {
  private worker: Worker | undefined;
  private settle: ((ending: Ending) => void) | undefined;
  private latest: Promise<Ending> | undefined;
  private whole: Promise<Ending> | undefined;

  async run<Name extends JobName>(...job: Job<Name>): Promise<Ending> {
    while (this.whole !== undefined) await this.whole;
    this.latest = this.start(...job);
    return this.latest;
  }

  /** Runs a job that must not be cancelled, such as a file that was asked for. It waits for the job in hand, and later jobs wait for it. */
  async runWhole<Name extends JobName>(...job: Job<Name>): Promise<Ending> {
    while (this.whole !== undefined) await this.whole;
    this.whole = Promise.resolve(this.latest)
      .then(() => this.start(...job))
      .finally(() => {
        this.whole = undefined;
      });
    return this.whole;
  }

  private start<Name extends JobName>(...[name, input, onOutput]: Job<Name>): Promise<Ending> {
    this.cancel();
    this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<{ done: boolean; output: JobOutput<Name> }>): void =>
      data.done ? this.end("done") : onOutput(data.output);
    this.worker.onerror = (): void => this.end("failed");
    this.worker.postMessage({ name, input });
    return new Promise((resolve) => {
      this.settle = resolve;
    });
  }

  cancel(): void {
    if (this.settle !== undefined) this.end("cancelled");
  }

  private end(ending: Ending): void {
    if (ending !== "done" && this.worker !== undefined) {
      this.worker.onmessage = null;
      this.worker.terminate();
      this.worker = undefined;
    }
    this.settle?.(ending);
    this.settle = undefined;
  }
}
