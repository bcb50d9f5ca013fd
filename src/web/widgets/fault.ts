import { DiceError } from "../../dice/error.ts";

/** A `DiceError` as plain data, which can come back from a Web Worker. */
export type Fault = Pick<DiceError, "code" | "position">;

export type Attempt<Value> = { value: Value; fault?: undefined } | { value?: undefined; fault: Fault };

export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return { fault: { code: error.code, position: error.position } };
  }
}
