import type { Catalogue } from "../catalogue.ts";
import type { Context } from "../context.ts";
import { channelSettings } from "../records/channel.ts";
import type { Change } from "../records/record.ts";
import { dieSetting, GAME_KEY } from "./built-in.ts";
import { gameDefault, inherit, resolveSettings, type Settings } from "./resolve.ts";

export interface SettingChange {
  readonly change: Change;
  /** The settings of that scope once it is committed. */
  readonly settings: Settings;
}

/** A value gives way to the new game's default. One that is some game's default would bring that game's rules along. */
function endsWithGame(key: string, value: string, nextGame: string | undefined, catalogue: Catalogue): boolean {
  if (!catalogue.settings.get(key)?.followsGame) return false;
  return (
    key === dieSetting.key ||
    catalogue.systems.some((system) => {
      const ofGame = gameDefault(system, key);
      return ofGame === value || (system.id === nextGame && ofGame !== undefined);
    })
  );
}

/** Sets one of the settings of the channel or of another of its scopes, or with no value returns it to its default. */
export function changeSetting(
  context: Context,
  key: string,
  value: string | undefined,
  scope: string = context.channel,
): SettingChange {
  const { catalogue, defaults, records } = context;
  const slot = channelSettings.at(scope);
  const own = new Map(records.get(slot));
  if (key === GAME_KEY) {
    for (const [other, held] of own) if (endsWithGame(other, held, value, catalogue)) own.delete(other);
  }
  if (value === undefined) own.delete(key);
  else own.set(key, value);
  const layers = context.scopes
    .slice(context.scopes.indexOf(scope) + 1)
    .map((outer) => records.get(channelSettings.at(outer)));
  return {
    change: own.size === 0 ? slot.remove() : slot.put(own),
    settings: resolveSettings(inherit([own, ...layers], catalogue), defaults, catalogue),
  };
}
