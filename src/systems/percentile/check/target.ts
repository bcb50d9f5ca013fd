import type { Card } from "../../../cards/card.ts";
import { type Found, lookUp } from "../../../cards/values.ts";
import type { Context } from "../../../core/context.ts";
import { refusal } from "../../../core/refusal.ts";
import { SAN } from "../card/values.ts";
import { isAgentStat } from "../percentile-card.ts";
import { STAT_MULTIPLIER } from "../rules/agent.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { applySteps, type Step, showSteps } from "../rules/steps.ts";
import { sanityOf } from "../sanity/on-card.ts";
import { findSkill, skillLabel } from "./skills.ts";
import { targetText } from "./target-messages.ts";

/** A skill, a number, or a skill with a number that overrides it; then any steps. */
export type TargetSpec = { readonly steps?: readonly Step[] } & (
  | { readonly name: string; readonly number?: number | undefined }
  | { readonly name?: undefined; readonly number: number }
);

/** The number that a d100 is rolled against. */
export interface Target {
  /** The skill's name in the reader's language; empty for a plain number. */
  readonly label: string;
  /** The name under which the card has a value for it, if it has one. */
  readonly skill: string | undefined;
  /** The value after every step, which is never below 0. */
  readonly value: number;
  readonly source: Found["source"] | "typed";
  /** How the value came about (`12×5`, `70-10`), or just the value. */
  readonly working: string;
}

function startOf(context: Context, card: Card, spec: TargetSpec, rule: HouseRule): Pick<Target, "value" | "source"> {
  if (spec.number !== undefined) return { value: spec.number, source: "typed" };
  const found = findSkill(context, card, spec.name ?? "");
  return found.name === SAN ? { ...found, value: sanityOf(card, rule) ?? found.value } : found;
}

/** Throws a refusal for a skill with no value, or for steps that cannot be worked out. */
export function targetOf(context: Context, card: Card, spec: TargetSpec, rule: HouseRule): Target {
  const { name = "", steps = [] } = spec;
  const { value: start, source } = startOf(context, card, spec, rule);
  const skill = lookUp(card, name)?.name;
  const scaling: Step[] = isAgentStat(card, name, start, rule) ? [{ operator: "*", amount: STAT_MULTIPLIER }] : [];
  const allSteps = [...scaling, ...steps];
  const value = applySteps(start, allSteps);
  if (value === undefined || !Number.isSafeInteger(value)) {
    const byZero = steps.some(({ operator, amount }) => operator === "/" && amount === 0);
    throw refusal(byZero ? targetText.divisionByZero : targetText.tooLarge);
  }
  const label = skillLabel(card, skill ?? name, context.voice);
  return { label, skill, value: Math.max(0, value), source, working: showSteps(start, allSteps) };
}
