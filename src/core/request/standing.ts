import type { Context, Origin } from "../context.ts";
import type { Records } from "../records/record.ts";
import { botLists, standings } from "../records/standing.ts";
import type { Person } from "../reply.ts";
import type { ExactKeys } from "../store/store.ts";

/** Few people and places have these records, so for most messages they cost no row. */
export function standingKeys({ from, place }: Origin): ExactKeys {
  return [standings.at("person", from.id).key, standings.at("group", place).key, botLists.at(place).key];
}

export function isTrusted(records: Records, { from, place }: Origin): boolean {
  const slots = [standings.at("person", from.id), standings.at("group", place)];
  return slots.some((slot) => records.get(slot)?.standing === "trusted");
}

export function namesABot({ records, place }: Context, people: readonly Person[]): boolean {
  return records.get(botLists.at(place))?.some((bot) => people.some(({ id }) => id === bot.id)) ?? false;
}

/** Whether the sender is neither answered nor logged here. A superuser always is, and so can undo any ban. */
export function isShunned(context: Context): boolean {
  const { records, from, place, superusers } = context;
  if (superusers.has(from.id)) return false;
  const slots = [standings.at("person", from.id), standings.at("group", place)];
  return slots.some((slot) => (records.get(slot)?.standing ?? "trusted") !== "trusted") || namesABot(context, [from]);
}
