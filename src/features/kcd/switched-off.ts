import { channelSettings } from "../../core/records/channel.ts";
import type { Services } from "../../core/request/services.ts";
import { resolveSettings } from "../../core/settings/resolve.ts";
import { snapshotOf } from "../../core/store/snapshot.ts";

/** Whether a channel has the bot or its dice game switched off. If the store cannot tell, it has not. */
export async function isKcdOff(
  channel: string,
  { store, defaults, catalogue, report }: Pick<Services, "store" | "defaults" | "catalogue" | "report">,
): Promise<boolean> {
  const slot = channelSettings.at(channel);
  const query = { keys: [slot.key] };
  try {
    const { rows } = await store.load(query);
    const { botOn, familiesOff } = resolveSettings(snapshotOf(rows, query).get(slot) ?? new Map(), defaults, catalogue);
    return !botOn || familiesOff.includes("kcd");
  } catch (error) {
    report("load_failed", error);
    return false;
  }
}
