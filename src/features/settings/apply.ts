import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { changeSetting, ownSettings } from "../../core/settings/change.ts";
import { valueInForce } from "../../core/settings/table.ts";
import { DEFAULT_HOUSE_RULE } from "../../systems/percentile/rules/house-rule.ts";
import { nameKey } from "../../text/fold.ts";
import { settingsText } from "./messages.ts";

export function isReset(typed: string): boolean {
  return ["reset", "default", "clr", "重置", "默认"].includes(nameKey(typed));
}

/** Changes a setting, and says what follows from it, in the language that the channel then has. */
export function applySetting(context: Context, key: string, value: string | undefined): Outcome {
  if (key === "rule" && context.isPrivate) throw refusal(settingsText.privateRule);
  const { change, own, settings } = changeSetting(context, key, value);
  const voice = voiceOf(settings.lang ?? context.voice.locale);
  const before =
    valueInForce(key, ownSettings(context), context.defaults) ??
    (key === "lang" ? context.voice.locale : voice.say(settingsText.unset));
  const lines = [
    voice.say(settingsText.changed, {
      key,
      before,
      after: valueInForce(key, own, context.defaults) ?? voice.say(settingsText.unset),
    }),
  ];
  if (key === "game") {
    const { game, die, rule = DEFAULT_HOUSE_RULE } = settings;
    lines.push(
      game === "dnd" ? voice.say(settingsText.d20Effects, { die }) : voice.say(settingsText.gameEffects, { die, rule }),
    );
  }
  if (!settings.botOn) lines.push(voice.say(settingsText.botOff));
  return { reply: lines.join("\n"), changes: [change] };
}
