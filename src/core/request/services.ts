import type { Random } from "../../dice/random.ts";
import type { Budget } from "../budget.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Store } from "../store/store.ts";
import type { GameHost } from "./game-host.ts";

/** `warn` is the first message over the limit, which is told so; `drop` is each one after it. */
export type Admission = "admit" | "warn" | "drop";

/** All that the bot needs from the world. */
export interface Services {
  readonly catalogue: Catalogue;
  readonly store: Store;
  readonly games: GameHost;
  readonly random: Random;
  readonly defaults: ReadonlyMap<string, string>;
  readonly superusers: ReadonlySet<string>;
  now(): number;
  /** Takes the place of the platform's randomness in `Context.token`, for where there is none. */
  token?(bytes: number): string;
  /** Records a fault, and gives the reference that the user may quote. */
  report(event: string, error: unknown): string;
  /** What the sender may still spend. Without it, nobody has an allowance. */
  budget?(trusted: boolean): Budget;
  admit?(user: string): Admission;
}
