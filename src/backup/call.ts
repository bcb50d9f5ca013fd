import { delay } from "es-toolkit/promise";

/** Calls `/api` + `path` with a JSON body. It throws an error whose `code` is the server's, or "unanswered". */
export type Call = <Answer>(method: string, path: string, body?: unknown) => Promise<Answer>;

const PAUSES_MS = [250, 1000, 3000];

/** A refusal would only be given again. */
const PASSING = ["unanswered", "failed"];

/** Every backup route may be called twice to the same effect, so a request whose answer was lost is sent again. */
export function retrying(call: Call): Call {
  return async <Answer>(method: string, path: string, body?: unknown): Promise<Answer> => {
    for (const pause of PAUSES_MS) {
      try {
        return await call<Answer>(method, path, body);
      } catch (error) {
        if (!PASSING.includes((error as { code?: string }).code ?? "")) throw error;
      }
      await delay(pause);
    }
    return call<Answer>(method, path, body);
  };
}
