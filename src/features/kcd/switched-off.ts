import { channelSettings } from "../../core/records/channel.ts";
import type { Services } from "../../core/request/services.ts";
import { resolveSettings } from "../../core/settings/table.ts";
import { snapshotOf } from "../../core/store/snapshot.ts";

/** Whether a channel has the bot or its dice game switched off. If the store cannot tell, it has not. */
export async function isGameOff(
  channel: string,
  { store, defaults, report }: Pick<Services, "store" | "defaults" | "report">,
): Promise<boolean> {
  const slot = channelSettings.at(channel);
  const query = { keys: [slot.key] };
  try {
    const { rows } = await store.load(query);
    const { botOn, familiesOff } = resolveSettings(snapshotOf(rows, query).get(slot) ?? new Map(), defaults);
    return !botOn || familiesOff.includes("kcd");
  } catch (error) {
    report("load_failed", error);
    return false;
  }
}
