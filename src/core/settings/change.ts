import type { Context } from "../context.ts";
import { channelSettings } from "../records/channel.ts";
import type { Change } from "../records/record.ts";
import { resolveSettings, type Settings } from "./table.ts";

export interface SettingChange {
  readonly change: Change;
  readonly own: ReadonlyMap<string, string>;
  /** The settings once it is committed. */
  readonly settings: Settings;
}

export function ownSettings({ records, channel }: Context): ReadonlyMap<string, string> {
  return records.get(channelSettings.at(channel)) ?? new Map();
}

/** Sets one of the channel's settings, or with no value returns it to its default. */
export function changeSetting(context: Context, key: string, value: string | undefined): SettingChange {
  const own = new Map(ownSettings(context));
  if (key === "game") {
    own.delete("die");
    if (value === "dg" || own.get("rule") === "DG") own.delete("rule");
  }
  if (value === undefined) own.delete(key);
  else own.set(key, value);
  const slot = channelSettings.at(context.channel);
  return {
    change: own.size === 0 ? slot.remove() : slot.put(own),
    own,
    settings: resolveSettings(own, context.defaults),
  };
}
