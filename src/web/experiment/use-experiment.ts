import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../widgets/fault.ts";
import type { JobInput } from "../work/jobs.ts";
import { type Ending, Runner } from "../work/runner.ts";
import type { Progress } from "./run-trials.ts";

type Request = JobInput<"pacedTrials">;

export interface Run {
  readonly request: Request;
  readonly state: Ending | "running";
  readonly progress?: Progress;
  readonly batches: readonly Float64Array[];
  readonly faults?: ReadonlyMap<string, Fault>;
}

interface Experimenting {
  /** Only ever a run of the given expressions. One of others is kept, in case an edit is taken back. */
  readonly run: Run | undefined;
  start(trials: number, watched: boolean): Promise<void>;
  stop(): void;
}

export function useExperiment(expressions: readonly string[]): Experimenting {
  const [runner] = useState(() => new Runner());
  const [run, setRun] = useState<Run>();
  const course = useRef({ reported: false, stopping: false });
  const subject = JSON.stringify(expressions);
  // A stop that comes before the first rolls waits for them, so that there is something to show.
  const stop = (): void => {
    course.current.stopping = true;
    if (course.current.reported) runner.cancel();
  };
  useLayoutEffect(stop, [subject]);
  const start = async (trials: number, watched: boolean): Promise<void> => {
    const request = { expressions, trials, watched };
    // A run that was replaced by another still reports that it was cancelled.
    const change = (edit: (run: Run) => Partial<Run>): void =>
      setRun((now) => (now?.request === request ? { ...now, ...edit(now) } : now));
    course.current = { reported: false, stopping: false };
    setRun({ request, state: "running", batches: [] });
    const state = await runner.run("pacedTrials", request, (output) => {
      change(({ batches }) =>
        "faults" in output ? output : { progress: output, batches: [...batches, output.fresh] },
      );
      course.current.reported = true;
      if (course.current.stopping) stop();
    });
    change(() => ({ state }));
  };
  return { run: JSON.stringify(run?.request.expressions) === subject ? run : undefined, start, stop };
}
