import { MINUTE_MS } from "../durations.ts";
import { setRecent } from "../recent.ts";
import type { Admission } from "./services.ts";

const MOST_REMEMBERED = 10_000;

interface Allowance {
  left: number;
  at: number;
  warnedAt: number;
}

/**
 * A token bucket per person: a minute's commands at once, refilled evenly. It lives in memory, so that turning
 * a flood away costs no storage call, and each running copy of the Worker counts for itself.
 */
export function floodLimit(perMinute: number, now: () => number): (user: string) => Admission {
  const allowances = new Map<string, Allowance>();
  return (user: string): Admission => {
    const time = now();
    const allowance = allowances.get(user) ?? { left: perMinute, at: time, warnedAt: Number.NEGATIVE_INFINITY };
    setRecent(allowances, user, allowance, MOST_REMEMBERED);
    allowance.left = Math.min(perMinute, allowance.left + (Math.max(0, time - allowance.at) * perMinute) / MINUTE_MS);
    allowance.at = time;
    if (allowance.left >= 1) {
      allowance.left -= 1;
      return "admit";
    }
    if (time - allowance.warnedAt < MINUTE_MS) return "drop";
    allowance.warnedAt = time;
    return "warn";
  };
}
