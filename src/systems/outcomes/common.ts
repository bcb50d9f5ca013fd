import type { Range } from "../../cards/limits.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { signed } from "../../text/signed.ts";
import type { NamedOutcome } from "./declaration.ts";
import { outcomesText as text } from "./messages.ts";

export const SUCCESS: NamedOutcome = { name: text.outcomes.success, level: "success" };
export const FAILURE: NamedOutcome = { name: text.outcomes.failure, level: "failure" };
export const PARTIAL_SUCCESS: NamedOutcome = { name: text.outcomes.partial, level: "success" };
export const CRITICAL_SUCCESS: NamedOutcome = { name: text.outcomes.criticalSuccess, level: "critical" };
export const CRITICAL_FAILURE: NamedOutcome = { name: text.outcomes.criticalFailure, level: "fumble" };

export const MODIFIER: Range & { readonly optional: true } = { min: -99, max: 99, optional: true };

/** `d20+7`, or the dice alone with no modifier. */
export function withModifier(dice: string, modifier: number): string {
  return modifier === 0 ? dice : dice + signed(modifier);
}

export function against(roll: string, difficulty: number | undefined, voice: Voice): string {
  return difficulty === undefined ? roll : voice.say(text.against, { roll, difficulty });
}

export function showSuccesses({ total }: { readonly total: number }, _plan: unknown, voice: Voice): string {
  return voice.say(text.successes, { count: total });
}

export function countOf(faces: readonly number[], wanted: number): number {
  return faces.filter((face) => face === wanted).length;
}
