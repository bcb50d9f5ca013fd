import { delay } from "es-toolkit/promise";
import { type Progress, type Refused, runTrials, type TrialsRequest } from "./run-trials.ts";

const FRAMES = 30;
const FRAME_MS = 130;

/** The counts of rolls at which a watched run is shown. They grow by a ratio, since the first rolls change the picture most. */
export function framesOf(trials: number): number[] {
  return [...new Set(Array.from({ length: FRAMES + 1 }, (_, frame) => Math.round(trials ** (frame / FRAMES))))];
}

/** A run that is `watched` takes some seconds, however few its rolls. */
export async function* pacedTrials(request: TrialsRequest & { watched: boolean }): AsyncGenerator<Progress | Refused> {
  const { expressions, trials, watched } = request;
  let shown = 0;
  for (const report of runTrials({ expressions, trials, frames: watched ? framesOf(trials) : [] })) {
    if (watched) await delay(Math.max(0, shown + FRAME_MS - Date.now()));
    shown = Date.now();
    yield report;
  }
}
