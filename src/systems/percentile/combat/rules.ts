import type { Card } from "../../../cards/card.ts";
import { setOrDerived } from "../../../cards/derived.ts";
import { HP } from "../../../cards/vocabulary.ts";
import type { Combat, PlannedSave, Prompt } from "../../../core/combat.ts";
import type { Context } from "../../../core/context.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { playerOf } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { spaced } from "../../../core/slash.ts";
import { rollPercentile } from "../../../dice/percentile.ts";
import { agentCard } from "../card/agent.ts";
import { planCheck } from "../check/plan.ts";
import { diceNotes, showVerdict, trialNotes } from "../check/show.ts";
import { rollTrial } from "../check/trial.ts";
import { UNCONSCIOUS_HP } from "../rules/agent.ts";
import { judgeTask } from "../rules/difficulty.ts";
import { isSuccess } from "../rules/judge.ts";
import { rosterText } from "./messages.ts";

const { wounds } = rosterText;

function isDying(card: Card): boolean {
  return card.rules !== agentCard && card.majorWound === true && setOrDerived(card, HP) === 0;
}

function states(card: Card, voice: Voice): string[] {
  const hp = setOrDerived(card, HP) ?? Number.POSITIVE_INFINITY;
  if (card.rules === agentCard)
    return hp > UNCONSCIOUS_HP ? [] : [voice.say(hp === 0 ? wounds.dead : wounds.unconscious)];
  if (isDying(card)) return [voice.say(wounds.dying)];
  if (hp === 0) return [voice.say(wounds.unconscious)];
  return card.majorWound ? [voice.say(wounds.major)] : [];
}

function promptAtTurn(card: Card, _cardId: string, voice: Voice): Prompt | undefined {
  return isDying(card) ? { text: voice.say(rosterText.dyingTurn), command: ".ra CON" } : undefined;
}

function planSave(text: string, context: Context): PlannedSave {
  const { dice, voice } = context;
  const plan = planCheck(context, playerOf(context), { word: "ra", text, tentative: false });
  const [planned, another] = plan?.trials ?? [];
  if (plan === undefined || planned === undefined || another || plan.rounds > 1 || plan.actor !== undefined) {
    throw refusal(rosterText.oneCheck);
  }
  const { rule, bonusDice, reason } = plan;
  return {
    title: spaced(planned.label || `${planned.value}`, reason),
    roll(): { passed: boolean; text: string } {
      const trial = rollTrial(planned, dice);
      const roll = rollPercentile(dice, bonusDice);
      const level = judgeTask(roll.value, trial, rule);
      const notes = [...trialNotes(trial, voice), ...diceNotes(roll, bonusDice, voice)];
      return { passed: isSuccess(level), text: showVerdict(roll.value, { trial, level }, rule, voice, notes) };
    },
  };
}

export const percentileFight: Combat = { defence: "护甲", defenceAbsorbs: true, states, promptAtTurn, planSave };
