import { useEffect, useState } from "preact/hooks";
import type { Runner } from "../work/runner.ts";
import type { Survey, SurveyRequest } from "./survey.ts";

interface Surveying {
  /** The latest answer, which may be to an earlier request. */
  readonly survey: Survey | undefined;
  readonly stale: boolean;
  readonly failed: boolean;
}

/** Long enough that `100d100` is not also worked out as `100d1` and `100d10`. */
const TYPING_PAUSE_MS = 80;

export function useSurvey(runner: Runner, request: SurveyRequest): Surveying {
  const [survey, setSurvey] = useState<Survey>();
  const [failed, setFailed] = useState(false);
  const key = JSON.stringify(request);
  useEffect(() => {
    const timer = setTimeout(async () => {
      setFailed((await runner.run("survey", request, setSurvey)) === "failed");
    }, TYPING_PAUSE_MS);
    return (): void => clearTimeout(timer);
  }, [key]);
  return { survey, failed, stale: JSON.stringify(survey?.request) !== key };
}
