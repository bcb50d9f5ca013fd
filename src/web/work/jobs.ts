import { rawRollsCsv } from "../experiment/raw-rolls.ts";
import { runTrials } from "../experiment/run-trials.ts";
import { outcomesCsv, survey } from "../odds/survey.ts";

/** The work that could hold up the page. Each job yields its answers, as plain data, as it finds them. */
export const JOBS = { survey, outcomesCsv, runTrials, rawRollsCsv };

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<infer Output> ? Output : never;
