import type { Card } from "../../../cards/card.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { rollersConditions, rollersEntry } from "../../../features/fight/index.ts";
import { healthOf } from "../card/bonuses.ts";
import type { Request } from "../check/request.ts";
import type { Health } from "../rules/hit-points.ts";
import type { Sheet } from "../sheet.ts";
import { type Bearing, type Effect, onOwnRoll } from "./conditions.ts";
import { conditionNames, fightText } from "./messages.ts";

/** It changes with every save, so that a button for one is pressed once, and by one player. */
export function deathSaveStamp(cardId: string | undefined, { saves }: Health): string {
  return `${cardId?.slice(-6)}${saves.successes}${saves.failures}`;
}

/** In a fight, whoever is at 0 HP is unconscious without anyone saying so. */
export function withUnconscious(conditions: readonly string[], card: Card | undefined): string[] {
  return [...new Set([...conditions, ...(card && healthOf(card)?.hp === 0 ? ["unconscious"] : [])])];
}

/** What the roller's own conditions do to the roll. */
export function ownBearings({ kind, ability }: Request, { context, player, card }: Sheet): Bearing[] {
  const conditions = rollersConditions(context, player);
  const isFighting = context.actor !== undefined || rollersEntry(context, player) !== undefined;
  return onOwnRoll(isFighting ? withUnconscious(conditions, card) : conditions, kind, ability);
}

export function bears(bearings: readonly Bearing[], wanted: Effect): boolean {
  return bearings.some(({ effect }) => effect === wanted);
}

export function withBearings(request: Request, bearings: readonly Bearing[]): Request {
  return {
    ...request,
    advantage: request.advantage || bears(bearings, "advantage"),
    disadvantage: request.disadvantage || bears(bearings, "disadvantage"),
    critical: request.critical || bears(bearings, "critical"),
  };
}

export function showBearings(bearings: readonly Bearing[], voice: Voice): string[] {
  return bearings.map(({ condition, effect, onTarget }) =>
    voice.say(onTarget ? fightText.onTarget : fightText.onRoller, {
      condition: voice.say(conditionNames[condition]),
      effect: voice.say(fightText.effects[effect]),
    }),
  );
}

/** The line that names them under a roll, or nothing. */
export function bearingsLine(bearings: readonly Bearing[], voice: Voice): string[] {
  const reach = bearings.some(({ byDistance }) => byDistance);
  return bearings.length === 0 ? [] : [voice.say(fightText.bearings, { all: showBearings(bearings, voice), reach })];
}
