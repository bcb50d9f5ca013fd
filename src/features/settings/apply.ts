import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { GAME_KEY, langSetting } from "../../core/settings/built-in.ts";
import { changeSetting } from "../../core/settings/change.ts";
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

/** Changes a setting, and says what follows from it, in the language that the channel then has. */
export function applySetting(context: Context, setting: Setting, value: string | undefined): Outcome {
  const { key, notInPrivate } = setting;
  if (notInPrivate !== undefined && context.isPrivate) throw refusal(notInPrivate);
  const { change, settings } = changeSetting(context, key, value);
  const { lang = context.voice.locale, chosen, die } = settings;
  const voice = lang === context.voice.locale ? context.voice : voiceOf(lang);
  const unset = voice.say(settingsText.unset);
  const before = currentValue(setting, context) ?? unset;
  const lines = [voice.say(settingsText.changed, { key, before, after: settings.text(setting) ?? unset })];
  if (key === GAME_KEY) lines.push(chosen.effects?.(settings)(voice) ?? voice.say(settingsText.defaultDie, { die }));
  if (!settings.botOn) lines.push(voice.say(settingsText.botOff));
  return { reply: lines.join("\n"), changes: [change] };
}
