import type { Card } from "../../../cards/card.ts";
import type { Context } from "../../../core/context.ts";
import type { Player } from "../../../core/player.ts";
import { ruleInForce } from "../house-rule/setting.ts";
import { percentileCard } from "../percentile-card.ts";
import { MODIFIER_STEP, modifiedTarget } from "../rules/agent.ts";
import type { Task } from "../rules/difficulty.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { type CheckRequest, type CheckText, readCheck } from "./read.ts";
import type { CheckEntry } from "./read-skill.ts";
import { type Target, targetOf } from "./target.ts";

/** A target with its difficulty. `judgeTask(roll, trial, rule)` gives the level of any roll against it. */
export interface Trial extends Target, Task {
  /** What Delta Green's bonuses and penalties added to the value. */
  readonly shift: number;
  /** The shift was cut short at 1 or at 99. */
  readonly limited?: boolean;
}

/** A check with everything settled but the dice. */
export interface CheckPlan extends Pick<CheckRequest, "rounds" | "reason" | "doubtful"> {
  readonly rule: HouseRule;
  /** Negative for penalty dice. Always 0 under Delta Green, where the trials hold the bonus instead. */
  readonly bonusDice: number;
  /** A combined check has more than one trial. */
  readonly trials: readonly Trial[];
}

export function bonusDiceUnder(rule: HouseRule, bonus: number): number {
  return rule === "DG" ? 0 : bonus;
}

export function trialOf(context: Context, card: Card, entry: CheckEntry, rule: HouseRule, bonus: number): Trial {
  const target = targetOf(context, card, entry, rule);
  const value = rule === "DG" ? modifiedTarget(target.value, bonus) : target.value;
  const shift = value - target.value;
  return {
    ...target,
    value,
    difficulty: entry.difficulty,
    shift,
    limited: rule === "DG" && shift !== bonus * MODIFIER_STEP,
  };
}

/** Reads a check and finds its targets on the subject's card, rolling nothing. Undefined if the text is not a check. */
export function planCheck(context: Context, subject: Player, text: CheckText): CheckPlan | undefined {
  const card = percentileCard(context, subject);
  const request = readCheck(text, card);
  if (request === undefined) return undefined;
  const { rounds, bonus, entries, reason, doubtful } = request;
  const rule = ruleInForce(context, subject.card);
  const trials = entries.map((entry) => trialOf(context, card, entry, rule, bonus));
  return { rounds, reason, doubtful, rule, bonusDice: bonusDiceUnder(rule, bonus), trials };
}
