import { sum } from "es-toolkit/math";
import type { Card } from "../../../cards/card.ts";
import type { Context } from "../../../core/context.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Dice } from "../../../dice/dice.ts";
import type { Weighted } from "../../../odds/percentile.ts";
import { uniformSum } from "../../../odds/uniform-sum.ts";
import { MODIFIER_STEP, modifiedTarget } from "../rules/agent.ts";
import type { Task } from "../rules/difficulty.ts";
import type { HouseRule } from "../rules/house-rule.ts";
import { type Step, showSteps } from "../rules/steps.ts";
import type { CheckEntry } from "./read-skill.ts";
import { adjustedValue, type Target, targetOf } from "./target.ts";
import { targetText } from "./target-messages.ts";

/** One term of dice that can show no more than this keeps a target's exact odds cheap. */
const MOST_ROLLED = 100;

/** A target with its difficulty. `judgeTask(roll, trial, rule)` gives the level of any roll against it. */
export interface Trial extends Target, Pick<Task, "difficulty"> {
  /** Bonuses less penalties, where they move the target as Delta Green's do. Undefined under any other rule. */
  readonly modifiers: number | undefined;
  /** What those added to the value. */
  readonly shift: number;
  /** A modifier was cut short at 1 or at 99. */
  readonly limited: boolean;
}

function withSteps(trial: Omit<Trial, "shift" | "limited">, steps: readonly Step[]): Trial {
  const { modifiers } = trial;
  const basis = { ...trial.basis, steps };
  const adjusted = adjustedValue(basis);
  const value = Math.max(0, modifiers === undefined ? adjusted : modifiedTarget(basis.start, modifiers, adjusted));
  return {
    ...trial,
    basis,
    value,
    working: showSteps(basis.shown, steps),
    shift: modifiers ? value - adjusted : 0,
    limited: modifiers !== undefined && value !== adjusted + modifiers * MODIFIER_STEP,
  };
}

/** Any dice in its steps are left for `rollTrial`. */
export function trialOf(context: Context, card: Card, entry: CheckEntry, rule: HouseRule, bonus: number): Trial {
  const [dice, more] = entry.steps?.flatMap((step) => step.dice ?? []) ?? [];
  const most = dice === undefined ? 1 : dice.count * dice.sides;
  if (more !== undefined || most < 1 || most > MOST_ROLLED) throw refusal(targetText.badDice, { most: MOST_ROLLED });
  const target = targetOf(context, card, entry, rule);
  const modifiers = rule === "DG" ? bonus : undefined;
  return withSteps({ ...target, difficulty: entry.difficulty, modifiers }, target.basis.steps);
}

/** The dice that must be rolled before the trial's value is known. */
export function pendingDice({ basis }: Trial): Step["dice"] {
  return basis.steps.find(({ dice, rolled }) => dice !== undefined && !rolled)?.dice;
}

function withRolled(trial: Trial, amount: number): Trial {
  return withSteps(
    trial,
    trial.basis.steps.map((step) => (step.dice ? { ...step, amount, rolled: true } : step)),
  );
}

export function rollTrial(trial: Trial, dice: Dice): Trial {
  const pending = pendingDice(trial);
  if (pending === undefined) return trial;
  return withRolled(trial, sum(dice.rollMany(pending.count, pending.sides)));
}

/** Every trial that `rollTrial` can give. */
export function trialChances(trial: Trial): Weighted<Trial>[] {
  const pending = pendingDice(trial);
  if (pending === undefined) return [{ value: trial, chance: 1 }];
  const { low, chances } = uniformSum(pending.count, 1, pending.sides);
  return Array.from(chances, (chance, index) => ({ value: withRolled(trial, low + index), chance }));
}
