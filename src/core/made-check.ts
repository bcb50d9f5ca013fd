import type { CheckLevel } from "./command.ts";
import type { Face } from "./context.ts";
import type { Person } from "./reply.ts";

/** One check as a log keeps it, for the recap and the fairness test. */
export interface MadeCheck {
  readonly level: CheckLevel;
  /** Whose check it is, if not the caller's. A `Player` will do. */
  readonly player?: Person;
  /** What was checked, as the reply calls it. */
  readonly skill?: string;
  readonly roll?: number;
  /** The number that the roll was compared with. */
  readonly target?: number;
  /** The dice drawn for it. They are needed only where one command rolls for several people. */
  readonly faces?: readonly Face[];
}
