import { channelSettings } from "../../core/records/channel.ts";
import type { Services } from "../../core/request/services.ts";
import { inherit, resolveSettings } from "../../core/settings/resolve.ts";
import { loadSnapshot } from "../../core/store/snapshot.ts";

/** Whether the bot or its dice game is off in the first of these scopes. If the store cannot tell, it is not. */
export async function isKcdOff(
  scopes: readonly string[],
  { store, defaults, catalogue, report }: Pick<Services, "store" | "defaults" | "catalogue" | "report">,
): Promise<boolean> {
  const slots = scopes.map((scope) => channelSettings.at(scope));
  const query = { keys: slots.map(({ key }) => key) };
  try {
    const snapshot = await loadSnapshot(store, query);
    const layers = slots.map((slot) => snapshot.get(slot));
    const { botOn, isOff } = resolveSettings(inherit(layers, catalogue), defaults, catalogue);
    return !botOn || isOff("kcd");
  } catch (error) {
    report("load_failed", error);
    return false;
  }
}
