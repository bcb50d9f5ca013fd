import type { Context, Origin } from "../context.ts";
import type { Records } from "../records/record.ts";
import { botLists, type Standing, standings } from "../records/standing.ts";
import type { Person } from "../reply.ts";
import { snapshotOf } from "../store/snapshot.ts";
import type { Services } from "./services.ts";

/** Few people and places have these records, so for most messages they cost no row. */
export function standingKeys({ from, place }: Origin): readonly [string, string, string] {
  return [standings.at("person", from.id).key, standings.at("group", place).key, botLists.at(place).key];
}

function standingOf(records: Records, ...ids: Parameters<typeof standings.at>): Standing["standing"] | undefined {
  return records.get(standings.at(...ids))?.standing;
}

export function isTrusted(records: Records, { from, place }: Origin): boolean {
  return standingOf(records, "person", from.id) === "trusted" || standingOf(records, "group", place) === "trusted";
}

export function namesABot({ records, place }: Context, people: readonly Person[]): boolean {
  return records.get(botLists.at(place))?.some((bot) => people.some(({ id }) => id === bot.id)) ?? false;
}

function shuns(standing: Standing["standing"] = "trusted"): boolean {
  return standing !== "trusted";
}

/** A notice that answers no message asks this. If the store cannot tell, the place is in good standing. */
export async function isPlaceShunned(place: string, { store }: Pick<Services, "store">): Promise<boolean> {
  const slot = standings.at("group", place);
  const loaded = await store.load({ keys: [], lone: slot.key }).catch(() => undefined);
  return shuns(snapshotOf(loaded?.rows ?? [], { keys: [slot.key] }).get(slot)?.standing);
}

/** Whether the sender is neither answered nor logged here. A superuser always is, and so can undo any ban. */
export function isShunned(context: Context): boolean {
  const { records, from, place, superusers } = context;
  if (superusers.has(from.id)) return false;
  return (
    shuns(standingOf(records, "person", from.id)) ||
    shuns(standingOf(records, "group", place)) ||
    namesABot(context, [from])
  );
}

const MOST_REMEMBERED = 1000;

/** Those whose last command to this copy of the bot was shunned. The flood limit reads no storage, and must not warn them. */
const lastShunned = new Set<string>();

/** As `isShunned`, and the answer is remembered for `wasShunned`. */
export function noteShunned(context: Context): boolean {
  const shunned = isShunned(context);
  lastShunned.delete(context.from.id);
  if (shunned) lastShunned.add(context.from.id);
  if (lastShunned.size > MOST_REMEMBERED) lastShunned.delete(lastShunned.values().next().value ?? "");
  return shunned;
}

export function wasShunned({ id }: Person): boolean {
  return lastShunned.has(id);
}
