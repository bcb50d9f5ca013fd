import * as v from "valibot";
import type { Context, Origin, Reads } from "../../../core/context.ts";
import { HOUR_MS } from "../../../core/durations.ts";
import type { Player } from "../../../core/player.ts";
import { type Change, defineRecord, type Placement } from "../../../core/records/record.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Person } from "../../../core/reply.ts";
import type { CheckPlan } from "../check/plan.ts";
import type { Round } from "../check/show.ts";
import { ruleInForce } from "../house-rule/setting.ts";
import { DIFFICULTIES } from "../rules/difficulty.ts";
import { HOUSE_RULES } from "../rules/house-rule.ts";
import { isSuccess } from "../rules/judge.ts";
import { hasSecondChances } from "../rules/second-chance.ts";
import { secondChanceText } from "./messages.ts";

const LIFE_MS = HOUR_MS;
const STAMP_BYTES = 4;
const LONGEST_NAME = 48;

const LastFailureSchema = v.object({
  name: v.string(),
  /** The name under which the card has the skill, which a pushed success marks. */
  skill: v.optional(v.string()),
  label: v.string(),
  value: v.number(),
  difficulty: v.picklist(DIFFICULTIES),
  bonusDice: v.number(),
  rule: v.picklist(HOUSE_RULES),
  roll: v.number(),
  fumbled: v.boolean(),
  tried: v.optional(v.picklist(["push", "luck"])),
  reason: v.string(),
  cardId: v.optional(v.string()),
  /** Its buttons carry this, so that a press can act on no other roll. */
  stamp: v.string(),
  at: v.number(),
});

export type LastFailure = v.InferOutput<typeof LastFailureSchema>;

/** Each person's last failed check in a channel. It is overwritten and never expires, since an index entry is a row written. */
export const lastFailures = defineRecord({
  kind: "failed-check",
  format: 1,
  schema: LastFailureSchema,
  place: ([channel, owner]: [channel: string, user: string]): Placement => ({ channel, owner }),
});

/** Undefined stands for the caller. */
export function failureReads({ channel, from }: Origin, people: readonly (Person | undefined)[]): Reads {
  return { slots: people.map((person = from) => lastFailures.at(channel, person.id)) };
}

export function newStamp(context: Context): string {
  return context.token(STAMP_BYTES);
}

/** The check as a failure to keep, if it is one: a single roll against a single target, under Call of Cthulhu. */
export function failureOf(
  context: Context,
  { record }: Player,
  plan: CheckPlan,
  rounds: readonly Round[],
): LastFailure | undefined {
  const [round, more] = rounds;
  const [result, another] = round?.results ?? [];
  const { rule, bonusDice, reason } = plan;
  if (context.offline || !round || !result || more || another) return undefined;
  if (isSuccess(result.level) || !hasSecondChances(rule)) return undefined;
  const { name, skill, label, value, difficulty } = result.trial;
  const task = { name: name.slice(0, LONGEST_NAME), skill, label, value, difficulty, bonusDice, rule };
  const fumbled = result.level === "fumble";
  return {
    ...task,
    roll: round.roll.value,
    fumbled,
    reason,
    cardId: record?.id,
    stamp: newStamp(context),
    at: context.now,
  };
}

export function keepFailure({ channel }: Context, { id }: Person, failure: LastFailure): Change {
  return lastFailures.at(channel, id).put(failure);
}

/** An older failure must not stay open behind a later check, or `.push` would seem to be about the later one. */
export function dropFailure({ channel, records, now }: Context, { id }: Person): Change[] {
  const slot = lastFailures.at(channel, id);
  const last = records.get(slot);
  return last === undefined || now >= last.at + LIFE_MS ? [] : [slot.put({ ...last, at: now - LIFE_MS })];
}

/** The caller's failure that is still open. If a button was pressed, it must be that roll's. */
export function requireFailure(context: Context, caller: Player): LastFailure {
  const stored = context.records.get(lastFailures.at(context.channel, caller.id));
  const last = stored !== undefined && context.now < stored.at + LIFE_MS ? stored : undefined;
  if (context.stamp !== undefined && context.stamp !== last?.stamp) throw refusal(secondChanceText.staleButton);
  if (!hasSecondChances(ruleInForce(context, caller.card))) throw refusal(secondChanceText.otherRule);
  if (last === undefined) throw refusal(secondChanceText.nothingFailed);
  if (last.cardId !== undefined && last.cardId !== caller.record?.id) throw refusal(secondChanceText.otherCard);
  return last;
}
