import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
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
  if (key === "rule" && context.isPrivate) throw refusal(settingsText, (say) => say.privateRule);
  const { change, own, settings } = changeSetting(context, key, value);
  const say = settingsText[settings.lang ?? context.locale];
  const before =
    valueInForce(key, ownSettings(context), context.defaults) ?? (key === "lang" ? context.locale : say.unset);
  const lines = [say.changed(key, before, valueInForce(key, own, context.defaults) ?? say.unset)];
  if (key === "game") {
    const { game, die, rule = DEFAULT_HOUSE_RULE } = settings;
    lines.push(game === "dnd" ? say.d20Effects(die) : say.gameEffects(die, rule));
  }
  if (!settings.botOn) lines.push(say.botOff);
  return { reply: lines.join("\n"), changes: [change] };
}
