import type { Context } from "../../core/context.ts";
import { type Log, tallies } from "./records.ts";

export function isStarter(log: Log, channel: string, { records, from }: Context): boolean {
  return records.get(tallies.at(channel, from.id))?.get(log.id)?.started === true;
}

/** Anyone can take an empty seat, so that alone gives no right over the logs from before. */
export function isFromBefore(log: Log, keeper: { readonly named?: boolean; readonly since?: number }): boolean {
  return !keeper.named && (keeper.since ?? 0) > log.startedAt;
}
