import { pacedTrials } from "../experiment/pace.ts";
import { rawRollsCsv } from "../experiment/raw-rolls.ts";
import { outcomesCsv } from "../odds/outcomes-csv.ts";
import { survey } from "../odds/survey.ts";

/** The work that could hold up the page. Each job yields its answers, as plain data, as it finds them. */
export const JOBS = { survey, outcomesCsv, pacedTrials, rawRollsCsv };

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<infer Output> | AsyncGenerator<infer Output> ? Output : never;
