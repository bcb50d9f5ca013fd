import type { CheckLevel } from "../../../core/command.ts";
import type { Face, Origin, Reads } from "../../../core/context.ts";
import { slotsOf } from "../../../core/context.ts";
import type { Change } from "../../../core/records/record.ts";
import type { Person } from "../../../core/reply.ts";
import { orderReads } from "../../../features/tracker/index.ts";
import { totalOf } from "../card/bonuses.ts";
import { type Chances, chancesOf } from "../rules/chance.ts";
import { earnsKarma, edgeOf, fails, streakAfter } from "../rules/judge.ts";
import { type D20Roll, type DamageRoll, rollD20, rollDamage } from "../rules/roll.ts";
import { karmicSetting } from "../settings.ts";
import type { Sheet } from "../sheet.ts";
import type { Plan } from "./plan.ts";
import { type Luck, lucks } from "./records.ts";

export interface Round extends D20Roll {
  /** Karmic dice gave it advantage. */
  readonly karmic: boolean;
  readonly damage: DamageRoll | undefined;
}

export interface Played {
  readonly plan: Plan;
  readonly rounds: readonly Round[];
  readonly chances: Chances | undefined;
  /** The karmic streak after the last round. */
  readonly streak: number;
  readonly checks: readonly CheckLevel[];
  /** The dice that count towards the log's fairness test. */
  readonly faces: readonly Face[];
}

/** What a d20 roll reads besides the card: the roller's streak, and the fight that may give them conditions. */
export function luckReads(origin: Origin, person: Person = origin.from): Reads {
  return { slots: [lucks.at(origin.channel, person.id), ...slotsOf(orderReads(origin))] };
}

export function luckOf({ context, player }: Sheet): Luck {
  // A non-player's rolls are no part of the keeper's own streak.
  return (
    (context.actor ? undefined : context.records.get(lucks.at(context.channel, player.id))) ?? { at: 0, streak: 0 }
  );
}

/** No change if it is as it was, so that most rolls write nothing. */
export function saveLuck(sheet: Sheet, streak: number, failed: Luck["failed"]): Change[] {
  const { context, player } = sheet;
  const before = luckOf(sheet);
  if (context.actor !== undefined) return [];
  if (streak === before.streak && failed?.at === before.failed?.at && failed?.text === before.failed?.text) return [];
  const slot = lucks.at(context.channel, player.id);
  return [streak === 0 && failed === undefined ? slot.remove() : slot.put({ at: context.now, streak, failed })];
}

function rollRound(plan: Plan, karmic: boolean, { context }: Sheet): Round {
  const { advantage, disadvantage, damage, critical } = plan.request;
  const roll = rollD20(plan, edgeOf(advantage || karmic, disadvantage), context.dice);
  if (damage.length === 0 || fails(roll.verdict)) return { ...roll, karmic, damage: undefined };
  const doubled = critical || roll.verdict === "critical";
  return { ...roll, karmic, damage: rollDamage(damage, totalOf(plan.damageParts), doubled, context.dice) };
}

/** Rolls every round. `streakBefore` is undefined for a roll that karmic dice must leave alone. */
export function play(plan: Plan, sheet: Sheet, streakBefore: number | undefined): Played {
  const { context } = sheet;
  const chances = plan.hidesChance ? undefined : chancesOf(plan);
  const karmicOn = context.settings.get(karmicSetting) && context.actor === undefined;
  const counted = karmicOn && streakBefore !== undefined && plan.target !== undefined;
  let streak = karmicOn ? (streakBefore ?? 0) : 0;
  const faces: Face[] = [];
  const rounds = Array.from({ length: plan.request.rounds }, (): Round => {
    const drawn = context.faces.length;
    const round = rollRound(plan, counted && earnsKarma(streak), sheet);
    if (counted) streak = streakAfter(streak, round.verdict);
    if (!round.karmic) faces.push(...context.faces.slice(drawn));
    return round;
  });
  return { plan, rounds, chances, streak, faces, checks: rounds.flatMap(({ verdict }) => verdict ?? []) };
}
