import { useLayoutEffect, useState } from "preact/hooks";
import type { Fault } from "../widgets/fault.ts";
import { type Ending, Runner } from "../work/runner.ts";
import type { Progress, TrialsRequest } from "./run-trials.ts";

export interface Run {
  readonly request: TrialsRequest;
  readonly state: Ending | "running";
  readonly progress?: Progress;
  readonly batches: readonly Float64Array[];
  readonly faults?: ReadonlyMap<string, Fault>;
}

interface Experimenting {
  readonly run: Run | undefined;
  start(request: TrialsRequest): Promise<void>;
  stop(): void;
}

/** A change of `lesson` clears the run, whose results would otherwise pass for the new lesson's. */
export function useExperiment(lesson: string | undefined): Experimenting {
  const [runner] = useState(() => new Runner());
  const [run, setRun] = useState<Run>();
  useLayoutEffect(() => {
    runner.cancel();
    setRun(undefined);
  }, [lesson]);
  const start = async (request: TrialsRequest): Promise<void> => {
    // A run that was replaced by another still reports that it was cancelled.
    const change = (edit: (run: Run) => Partial<Run>): void =>
      setRun((now) => (now?.request === request ? { ...now, ...edit(now) } : now));
    setRun({ request, state: "running", batches: [] });
    const state = await runner.run("runTrials", request, (output) =>
      change(({ batches }) =>
        "faults" in output ? output : { progress: output, batches: [...batches, output.fresh] },
      ),
    );
    change(() => ({ state }));
  };
  return { run, start, stop: (): void => runner.cancel() };
}
