export const D20_SIDES = 20;

export type Edge = "plain" | "advantage" | "disadvantage";

export type Verdict = "critical" | "success" | "failure" | "fumble";

/** What a roll is measured against. */
export interface Goal {
  /** The DC or AC, if one was given. */
  readonly target: number | undefined;
  /** Whether a natural 20 or 1 decides, whatever the total. */
  readonly naturals: boolean;
  /** A condition makes it fail, whatever is rolled. */
  readonly doomed?: boolean;
}

const LOWEST_CONCENTRATION_DC = 10;
const KARMIC_FAILURES = 2;

/** They never stack, and any of each cancels. */
export function edgeOf(advantage: boolean, disadvantage: boolean): Edge {
  if (advantage === disadvantage) return "plain";
  return advantage ? "advantage" : "disadvantage";
}

export function judgeNatural(face: number, { naturals, doomed }: Goal): Verdict | undefined {
  if (doomed) return "failure";
  if (naturals && face === D20_SIDES) return "critical";
  return naturals && face === 1 ? "fumble" : undefined;
}

/** Undefined if there is no target and no natural decides. */
export function judge(face: number, total: number, goal: Goal): Verdict | undefined {
  const natural = judgeNatural(face, goal);
  if (natural !== undefined || goal.target === undefined) return natural;
  return total >= goal.target ? "success" : "failure";
}

export function fails(verdict: Verdict | undefined): boolean {
  return verdict === "failure" || verdict === "fumble";
}

export function concentrationDc(damage: number): number {
  return Math.max(LOWEST_CONCENTRATION_DC, Math.floor(damage / 2));
}

/** `streak` counts the failed rolls in a row against a DC or AC. */
export function earnsKarma(streak: number): boolean {
  return streak >= KARMIC_FAILURES;
}

export function streakAfter(streak: number, verdict: Verdict | undefined): number {
  return fails(verdict) ? Math.min(streak + 1, KARMIC_FAILURES) : 0;
}
