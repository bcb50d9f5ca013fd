import type { Catalogue } from "../catalogue.ts";
import type { GameSystem } from "../game-system.ts";
import type { Locale } from "../messages/locale.ts";
import { botSetting, dieSetting, GAME_KEY, langSetting } from "./built-in.ts";
import type { Setting } from "./setting.ts";

/** A channel's settings: for each, its own value, else the operator's default, else the game's or the built-in one. */
export interface Settings {
  get<Value>(setting: Setting<Value>): Value;
  /** The value as `.config` shows it, or undefined if nothing gives it one. */
  text(setting: Setting): string | undefined;
  /** While it is undefined, the platform's language is used. */
  readonly lang: Locale | undefined;
  /** The game in force, which is `chosen` unless that is `playedAs` another. */
  readonly system: GameSystem;
  /** The game as it was set. */
  readonly chosen: GameSystem;
  readonly die: number;
  readonly botOn: boolean;
  /** Whether this family of commands is switched off. */
  isOff(family: string | undefined): boolean;
}

type Values = ReadonlyMap<string, string>;

export function gameDefault(system: GameSystem, key: string): string | undefined {
  return key === dieSetting.key ? String(system.defaultDie) : system.defaults?.[key];
}

/** What holds in the first of these scopes, each of which follows the next. A scope with its own game inherits nothing that follows the game. */
export function inherit(layers: readonly (Values | undefined)[], { settings }: Catalogue): Values {
  const held = new Map<string, string>();
  for (const own of layers.toReversed()) {
    if (own === undefined) continue;
    for (const key of held.keys()) if (own.has(GAME_KEY) && settings.get(key)?.followsGame) held.delete(key);
    for (const [key, value] of own) held.set(key, value);
  }
  return held;
}

export function resolveSettings(own: Values, defaults: Values, catalogue: Catalogue): Settings {
  const given = (key: string): string | undefined => own.get(key) ?? defaults.get(key);
  const chosen = catalogue.system(given(GAME_KEY) ?? "") ?? catalogue.defaultSystem;
  const text = ({ key, followsGame, initial }: Setting): string | undefined => {
    if (key === GAME_KEY) return chosen.id;
    if (!followsGame) return given(key) ?? initial;
    // The operator chose the default for the default game, so it does not reach a channel that chose its own.
    return (own.has(GAME_KEY) ? own.get(key) : given(key)) ?? gameDefault(chosen, key) ?? initial;
  };
  const get = <Value>(setting: Setting<Value>): Value => setting.decode(text(setting));
  const settings: Settings = {
    get,
    text,
    lang: get(langSetting),
    system: chosen,
    chosen,
    die: get(dieSetting),
    botOn: get(botSetting),
    isOff: (family: string | undefined): boolean => family !== undefined && given(family) === "off",
  };
  const playedAs = catalogue.system(chosen.playedAs?.(settings) ?? "");
  return playedAs === undefined ? settings : { ...settings, system: playedAs };
}
