import type { Catalogue } from "../../core/catalogue.ts";
import type { Input, Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { type Phrase, phrase, voiceOf } from "../../core/messages/voice.ts";
import { channelSettings } from "../../core/records/channel.ts";
import { refusal } from "../../core/refusal.ts";
import { botSetting, dieSetting, GAME_KEY, langSetting } from "../../core/settings/built-in.ts";
import { changeSetting } from "../../core/settings/change.ts";
import { resolveSettings } from "../../core/settings/resolve.ts";
import type { Setting } from "../../core/settings/setting.ts";
import { nameKey } from "../../text/fold.ts";
import { settingsText } from "./messages.ts";

export function isReset(typed: string): boolean {
  return ["reset", "default", "clr", "重置", "默认"].includes(nameKey(typed));
}

/** A channel that has set no language still has one, which is the platform's. */
export function currentValue(setting: Setting, { settings, voice }: Context): string | undefined {
  return setting === langSetting ? voice.locale : settings.text(setting);
}

const SERVER_FIRST = /^(?:server(?![a-z])|服务器|全服)/;
const SERVER_LAST = /(?:(?<![a-z])server|服务器|全服)$/;

/** Takes the word `server` off either end of the text. */
export function takeServer({ text, folded }: Pick<Input, "text" | "folded">): { server: boolean; text: string } {
  const found = SERVER_FIRST.exec(folded) ?? SERVER_LAST.exec(folded);
  if (found === null) return { server: false, text };
  return { server: true, text: (text.slice(0, found.index) + text.slice(found.index + found[0].length)).trim() };
}

/** The context as a channel that has set nothing sees it. Without a server, the channel is the whole place. */
export function seenFromPlace(context: Context): Context {
  const { records, place, defaults, catalogue } = context;
  const settings = resolveSettings(records.get(channelSettings.at(place)) ?? new Map(), defaults, catalogue);
  return { ...context, settings };
}

/** The game and its house rule are the keeper's business. */
export function isForKeepers({ key }: Setting, { systems }: Catalogue): boolean {
  return key === GAME_KEY || systems.some(({ card }) => card.houseRules?.setting === key);
}

/** What the table should know about how far a change reaches. */
function reach(context: Context, { key }: Setting, value: string | undefined, server: boolean): Phrase[] {
  const { scopes, place, channel, records } = context;
  if (place === channel) return [];
  if (!server) {
    const isOffered = value !== undefined && (key === GAME_KEY || key === dieSetting.key);
    return isOffered ? [phrase(settingsText.channelOnly, { value })] : [];
  }
  const overridden = scopes.some((scope) => scope !== place && records.get(channelSettings.at(scope))?.has(key));
  return [phrase(settingsText.serverWide), ...(overridden ? [phrase(settingsText.keepsOwn, { key })] : [])];
}

/** Changes a setting of the channel or its server, and says what follows from it, in the language that then holds. */
export function applySetting(context: Context, setting: Setting, value: string | undefined, server: boolean): Outcome {
  const { key, notInPrivate } = setting;
  if (notInPrivate !== undefined && context.isPrivate) throw refusal(notInPrivate);
  if (server && !context.placeAdmin) throw refusal(settingsText.serverAdminOnly);
  const { change, settings } = changeSetting(context, key, value, server ? context.place : context.channel);
  const { lang = context.voice.locale, chosen, die } = settings;
  const voice = lang === context.voice.locale ? context.voice : voiceOf(lang);
  const unset = voice.say(settingsText.unset);
  const before = currentValue(setting, server ? seenFromPlace(context) : context) ?? unset;
  const lines = [voice.say(settingsText.changed, { key, before, after: settings.text(setting) ?? unset })];
  if (key === GAME_KEY) lines.push(chosen.effects?.(settings)(voice) ?? voice.say(settingsText.defaultDie, { die }));
  if (!settings.botOn && key === botSetting.key) lines.push(voice.say(settingsText.botOff));
  lines.push(...reach(context, setting, value, server).map((line) => line(voice)));
  return { reply: lines.join("\n"), changes: [change] };
}
