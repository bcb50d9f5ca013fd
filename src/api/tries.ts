import { setRecent } from "../core/recent.ts";

const FREE_TRIES = 10;
const SPACING_MS = 1000;
const LONGEST_WAIT_MS = 3000;
const MOST_REMEMBERED = 10_000;

export interface Tries {
  /** How long this try must wait before it is judged. Undefined if too many are waiting, and it must not be. */
  take(address: string, now: number): number | undefined;
  forgive(address: string): void;
}

/**
 * After ten wrong keys an address gets one try a second. Tries are slowed and never banned, so the operator gets in
 * even from the guesser's own network. Each running copy of the Worker counts for itself, which costs no storage.
 */
export function limitTries(): Tries {
  const busyUntil = new Map<string, number>();
  return {
    take(address: string, now: number): number | undefined {
      const until = Math.max(now, busyUntil.get(address) ?? 0) + SPACING_MS;
      const wait = Math.max(0, until - now - FREE_TRIES * SPACING_MS);
      if (wait > LONGEST_WAIT_MS) return undefined;
      setRecent(busyUntil, address, until, MOST_REMEMBERED);
      return wait;
    },
    forgive(address: string): void {
      const until = busyUntil.get(address);
      if (until !== undefined) busyUntil.set(address, until - SPACING_MS);
    },
  };
}
