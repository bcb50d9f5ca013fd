import type { Cursor } from "./cursor.ts";

const ROUNDS = /(\d+) *#|-rr +(\d+)/y;

/** How many times to roll: `3#`, or Avrae's `-rr 3`. Each command has a limit of its own, and checks it. */
export function readRounds(cursor: Cursor): number | undefined {
  const found = cursor.take(ROUNDS);
  return found && Number(found[1] ?? found[2]);
}
